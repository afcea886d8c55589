package org.headnote.crawler;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.hash.Hashing;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import org.headnote.schemas.Original;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;

/** Gives each document its key and version, and holds back what is not new. It remembers in a ledger among the records. */
public final class Intake {
    private static final String LEDGER = "ledger";
    private static final int MOST_NAMESAKES = 200;
    private static final int REMEMBERED_VERSIONS = 16;

    public enum Outcome {
        NEW,
        CHANGED,
        UNCHANGED,
        /** An earlier version of a document that has since been replaced. */
        OUTDATED,
        /** Too many unrelated records share its id. */
        CROWDED,
        /** It has been taken down. */
        REMOVED
    }

    /** @param digests of its contents, the current one last */
    record Held(
            String key,
            long version,
            long publishedAt,
            List<String> digests,
            @Nullable Likeness likeness) {
        /** Whether this other content is an earlier version. */
        boolean supersedes(Found found, String digest) {
            // Old content in a file written since is a deliberate return to it; in an old file, it is a replay.
            boolean replayed = digests.contains(digest) && found.savedAt() * 1000 <= version;
            return replayed || (found.publishedAt() != 0 && found.publishedAt() < publishedAt);
        }

        Held seenAgain(Found found) {
            return new Held(key, version, Math.max(publishedAt, found.publishedAt()), digests, likeness);
        }

        Held revised(Found found, String digest) {
            Stream<String> earlier = digests.stream()
                    .skip(Math.max(0, digests.size() - REMEMBERED_VERSIONS))
                    .filter(other -> !other.equals(digest));
            return new Held(
                    key,
                    Math.max(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()), version + 1),
                    Math.max(publishedAt, found.publishedAt()),
                    Stream.concat(earlier, Stream.of(digest)).toList(),
                    found.likeness());
        }
    }

    /** The originals that share one source's id: nearly always one. */
    record Namesakes(List<Held> held) {}

    private final Records records;
    private final Predicate<String> failedBefore;

    /** An unchanged document whose key is {@code failedBefore} is published again, to give it another try. */
    public Intake(Records records, Predicate<String> failedBefore) {
        this.records = records;
        this.failedBefore = failedBefore;
    }

    /** Publishes what is new, and returns each document's outcome in order. {@code publish} must be durable when it returns. */
    public List<Outcome> admit(
            List<Found> batch, BiPredicate<String, Found> removed, Consumer<List<Original>> publish) {
        var outcomes = new ArrayList<>(Collections.nCopies(batch.size(), Outcome.UNCHANGED));
        Set<String> pending = batch.stream().map(Found::name).collect(toSet());
        while (!pending.isEmpty()) {
            Map<String, Records.Stored> stored = records.get(LEDGER, pending);
            var ledger = new HashMap<String, List<Held>>();
            var originals = new LinkedHashMap<String, Original>();
            for (int i = 0; i < batch.size(); i++) {
                Found found = batch.get(i);
                if (pending.contains(found.name())) {
                    outcomes.set(
                            i,
                            judge(
                                    found,
                                    ledger.computeIfAbsent(found.name(), name -> namesakes(stored.get(name))),
                                    removed,
                                    originals));
                }
            }
            // Published first: a crash before the ledger is written costs a repeat, never a document.
            if (!originals.isEmpty()) {
                publish.accept(List.copyOf(originals.values()));
            }
            var updates = new ArrayList<Records.Update>();
            ledger.forEach((name, held) -> {
                Records.Stored before = stored.get(name);
                String json = Json.MAPPER.writeValueAsString(new Namesakes(held));
                if (before == null || !before.json().equals(json)) {
                    updates.add(new Records.Update(name, json, before == null ? 0 : before.revision()));
                }
            });
            pending = updates.isEmpty() ? Set.of() : records.compareAndSet(LEDGER, updates);
        }
        return outcomes;
    }

    /** Those of these names under which something has been taken in. */
    public static Set<String> held(Records records, Collection<String> names) {
        return records.get(LEDGER, names).keySet();
    }

    private static List<Held> namesakes(Records.@Nullable Stored stored) {
        return stored == null
                ? new ArrayList<>()
                : new ArrayList<>(
                        Json.MAPPER.readValue(stored.json(), Namesakes.class).held());
    }

    private Outcome judge(
            Found found, List<Held> namesakes, BiPredicate<String, Found> removed, Map<String, Original> originals) {
        String digest = Hashing.sha256().hashBytes(found.content()).toString().substring(0, 20);
        Held held = earlierSelf(found, digest, namesakes)
                .orElseGet(() -> new Held(
                        found.name() + (found.likeness() == null ? "" : "~" + digest.substring(0, 8)),
                        0,
                        0,
                        List.of(),
                        null));
        if (removed.test(held.key(), found)) {
            return Outcome.REMOVED;
        }
        if (held.digests().isEmpty()) {
            if (namesakes.size() == MOST_NAMESAKES) {
                return Outcome.CROWDED;
            }
        } else if (held.digests().getLast().equals(digest)) {
            if (!failedBefore.test(held.key())) {
                namesakes.set(namesakes.indexOf(held), held.seenAgain(found));
                return Outcome.UNCHANGED;
            }
        } else if (held.supersedes(found, digest)) {
            return Outcome.OUTDATED;
        }
        Held revised = held.revised(found, digest);
        namesakes.remove(held);
        namesakes.add(revised);
        originals.put(
                held.key(),
                new Original(held.key(), revised.version(), found.format(), found.origin(), found.content()));
        return revised.digests().size() == 1 ? Outcome.NEW : Outcome.CHANGED;
    }

    private static Optional<Held> earlierSelf(Found found, String digest, List<Held> namesakes) {
        Likeness likeness = found.likeness();
        return namesakes.stream()
                .filter(other -> other.digests().contains(digest))
                .findFirst()
                .or(() -> namesakes.stream()
                        .filter(other -> likeness == null || likeness.isRevisionOf(requireNonNull(other.likeness())))
                        .findFirst());
    }
}
