package org.headnote.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import org.headnote.schemas.Removal;
import org.jspecify.annotations.Nullable;

/** What is removed for good, and what its publisher has withdrawn. A question checks all of it with one read. */
public final class Removals {
    private static final String KIND = "removals";
    private static final String KEY = "all";

    record Listed(List<Removal> removals, @Nullable Set<String> withdrawn) {}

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
        change(held -> new Listed(
                Stream.concat(held.list().stream(), Stream.of(removal))
                        .distinct()
                        .toList(),
                held.withdrawn()));
    }

    /** A withdrawn original is only hidden, so that this can be undone. */
    public void withdraw(Set<String> originals) {
        change(held -> new Listed(held.list(), Sets.union(held.withdrawn(), originals)));
    }

    public void restore(Set<String> originals) {
        change(held -> new Listed(held.list(), Sets.difference(held.withdrawn(), originals)));
    }

    private void change(Function<Removed, Listed> change) {
        records.update(
                KIND,
                KEY,
                Listed.class,
                held -> change.apply(held.map(Removals::removed).orElse(Removed.NOTHING)));
    }

    private static Removed removed(Listed listed) {
        return new Removed(listed.removals(), requireNonNullElse(listed.withdrawn(), Set.of()));
    }

    private Parsed read() {
        Records.Stored stored = records.get(KIND, List.of(KEY)).get(KEY);
        Parsed parsed = latest;
        if (stored == null) {
            return new Parsed(0, Removed.NOTHING);
        }
        if (stored.revision() != parsed.revision()) {
            parsed = new Parsed(stored.revision(), removed(Json.MAPPER.readValue(stored.json(), Listed.class)));
            latest = parsed;
        }
        return parsed;
    }
}
