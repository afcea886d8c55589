package org.headnote.store;

import java.util.LinkedHashSet;
import java.util.List;
import org.headnote.schemas.Json;
import org.headnote.schemas.Removal;

/** The list of removals, kept as one record so that a question can check all of it with one read. */
public final class Removals {
    private static final String KIND = "removals";
    private static final String KEY = "all";

    record Listed(List<Removal> removals) {}

    private record Parsed(long revision, Removed removed) {}

    private final Records records;
    private volatile Parsed latest = new Parsed(0, Removed.NOTHING);

    public Removals(Records records) {
        this.records = records;
    }

    public Removed current() {
        return read().removed();
    }

    public void add(Removal removal) {
        while (true) {
            Parsed held = read();
            var all = new LinkedHashSet<>(held.removed().list());
            all.add(removal);
            String json = Json.MAPPER.writeValueAsString(new Listed(List.copyOf(all)));
            if (records.compareAndSet(KIND, List.of(new Records.Update(KEY, json, held.revision())))
                    .isEmpty()) {
                return;
            }
        }
    }

    private Parsed read() {
        Records.Stored stored = records.get(KIND, List.of(KEY)).get(KEY);
        Parsed parsed = latest;
        if (stored == null) {
            return new Parsed(0, Removed.NOTHING);
        }
        if (stored.revision() != parsed.revision()) {
            parsed = new Parsed(
                    stored.revision(),
                    new Removed(
                            Json.MAPPER.readValue(stored.json(), Listed.class).removals()));
            latest = parsed;
        }
        return parsed;
    }
}
