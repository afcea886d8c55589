package org.headnote.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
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

    record Listed(
            List<Removal> removals,
            @Nullable Set<String> withdrawn,
            @Nullable Map<String, Set<String>> restricted) {}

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
                held.withdrawn(),
                held.restricted()));
    }

    /** A withdrawn original is only hidden, so that this can be undone. */
    public void withdraw(Set<String> originals) {
        change(held -> new Listed(held.list(), Sets.union(held.withdrawn(), originals), held.restricted()));
    }

    /** Withdraws each original, held or not, and hides every other that has one of its citation keys or addresses. */
    public void restrict(Map<String, Set<String>> marksByOriginal) {
        change(held -> new Listed(
                held.list(),
                Sets.union(held.withdrawn(), marksByOriginal.keySet()),
                ImmutableMap.<String, Set<String>>builder()
                        .putAll(held.restricted())
                        .putAll(marksByOriginal)
                        .buildKeepingLast()));
    }

    /** Shows these originals again. Other copies of a restricted one stay hidden: they may have the names that it has since lost. */
    public void republish(Set<String> originals) {
        change(held -> new Listed(held.list(), Sets.difference(held.withdrawn(), originals), held.restricted()));
    }

    /** Shows these originals again, with every other copy of them. */
    public void restore(Set<String> originals) {
        change(held -> new Listed(
                held.list(),
                Sets.difference(held.withdrawn(), originals),
                Maps.filterKeys(held.restricted(), original -> !originals.contains(original))));
    }

    private void change(Function<Removed, Listed> change) {
        records.update(
                KIND,
                KEY,
                Listed.class,
                held -> change.apply(held.map(Removals::removed).orElse(Removed.NOTHING)));
    }

    private static Removed removed(Listed listed) {
        return new Removed(
                listed.removals(),
                requireNonNullElse(listed.withdrawn(), Set.of()),
                requireNonNullElse(listed.restricted(), Map.of()));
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
