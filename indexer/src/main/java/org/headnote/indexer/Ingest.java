package org.headnote.indexer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.Intake;
import org.headnote.crawler.Source;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.headnote.store.Removed;

/** Takes sources through intake to a runner, and accounts for every document. */
public final class Ingest {
    private static final String READ_SOURCES = "source";
    private static final int BATCH_BYTES = 2 << 20;
    private static final int BATCH_DOCUMENTS = 500;

    /** Every record is counted once: {@code indexed + unchanged + outdated + removed + failures}. Some of the indexed {@code replaced} an earlier self. */
    public record Summary(
            long indexed,
            long replaced,
            long unchanged,
            long outdated,
            long removed,
            List<Failure> failures,
            List<String> skipped,
            boolean detached) {
        public long records() {
            return indexed + unchanged + outdated + removed + failures.size();
        }
    }

    /** A source that was read to its end with no failure. */
    record Completed(String fingerprint, long documents) {}

    private final Runner runner;
    private final Progress progress;

    private final Map<String, List<Failure>> earlierFailures;
    private final Intake intake;
    private final Map<Intake.Outcome, Long> counts = new EnumMap<>(Intake.Outcome.class);
    private final Map<String, Failure> sourceFailures = new LinkedHashMap<>();
    private final List<String> skipped = new ArrayList<>();
    private final Set<String> inputs = new HashSet<>();

    private Ingest(Runner runner, Progress progress) {
        this.runner = runner;
        this.progress = progress;
        List<Failure> failures = runner.store().failures().list();
        earlierFailures =
                failures.stream().collect(groupingBy(failure -> failure.origin().input()));
        intake = new Intake(
                runner.store().records(),
                failures.stream()
                        .map(Failure::original)
                        .filter(Objects::nonNull)
                        .map(Failure.Stamp::key)
                        .collect(toSet())::contains);
    }

    public static Summary run(List<Source> sources, Runner runner, boolean detach, Progress progress)
            throws IOException {
        var ingest = new Ingest(runner, progress);
        progress.begin("Reading", Source.size(sources));
        for (Source source : sources) {
            ingest.read(source);
        }
        boolean detached = detach && runner.detach(progress);
        if (!detached) {
            runner.await(progress);
        }
        return ingest.summary(detached);
    }

    private void read(Source source) {
        String input = source.input();
        inputs.add(input);
        var sink = new Batches();
        try {
            // After a removal, what was unchanged may have to be counted as removed.
            String fingerprint = source.fingerprint()
                    .map(own -> own + "/"
                            + runner.store().removals().current().list().size())
                    .orElse(null);
            Records.Stored stored = runner.store()
                    .records()
                    .get(READ_SOURCES, List.of(Failure.idOf(input)))
                    .get(Failure.idOf(input));
            Completed before = stored == null ? null : Json.MAPPER.readValue(stored.json(), Completed.class);
            if (before != null && before.fingerprint().equals(fingerprint) && !earlierFailures.containsKey(input)) {
                counts.merge(Intake.Outcome.UNCHANGED, before.documents(), Long::sum);
                progress.advance(source.size());
                return;
            }
            try {
                source.read(sink);
            } finally {
                sink.flush();
            }
            if (fingerprint == null) {
                return;
            }
            // What failed in this source before, and did not fail now, has been mended.
            runner.store()
                    .failures()
                    .remove(earlierFailures.getOrDefault(input, List.of()).stream()
                            .filter(failure -> failure.original() == null && !sourceFailures.containsKey(failure.id()))
                            .map(Failure::id)
                            .toList());
            if (sink.clean) {
                runner.store()
                        .records()
                        .put(
                                READ_SOURCES,
                                Failure.idOf(input),
                                Json.MAPPER.writeValueAsString(new Completed(fingerprint, sink.documents)));
            }
        } catch (IOException e) {
            sink.failed(source.failure(e));
        }
    }

    private final class Batches implements Source.Sink {
        private final List<Found> batch = new ArrayList<>();
        private long bytes;
        private long documents;
        private boolean clean = true;

        @Override
        public void found(Found found) {
            batch.add(found);
            documents++;
            bytes += found.content().length;
            if (bytes >= BATCH_BYTES || batch.size() >= BATCH_DOCUMENTS) {
                flush();
            }
        }

        @Override
        public void failed(Failure failure) {
            clean = false;
            runner.store().failures().add(runner.store().removals().current().screen(failure));
            sourceFailures.put(failure.id(), failure.withoutContent());
        }

        @Override
        public void skipped(String file) {
            clean = false;
            skipped.add(file);
        }

        @Override
        public void advanced(long amount) {
            progress.advance(amount);
        }

        @Override
        public void flush() {
            if (batch.isEmpty()) {
                return;
            }
            List<Found> admitted = List.copyOf(batch);
            batch.clear();
            bytes = 0;
            Removed removed = runner.store().removals().current();
            List<Intake.Outcome> outcomes = intake.admit(
                    admitted,
                    (key, found) -> Takedown.covers(removed, key, found.format(), found.content(), found.origin()),
                    runner::publish);
            clean &= !outcomes.contains(Intake.Outcome.REMOVED);
            for (int i = 0; i < admitted.size(); i++) {
                counts.merge(outcomes.get(i), 1L, Long::sum);
                if (outcomes.get(i) == Intake.Outcome.CROWDED) {
                    failed(Failure.inSource(
                            admitted.get(i).origin(),
                            "too many unrelated records share this id: give each record its own",
                            admitted.get(i).content()));
                }
            }
        }
    }

    private Summary summary(boolean detached) {
        List<Failure> later = runner.store().failures().list().stream()
                .filter(failure -> failure.original() != null
                        && inputs.contains(failure.origin().input())
                        && isNew(failure))
                .toList();
        long indexed = Math.max(0, count(Intake.Outcome.NEW) + count(Intake.Outcome.CHANGED) - later.size());
        return new Summary(
                indexed,
                Math.min(indexed, count(Intake.Outcome.CHANGED)),
                count(Intake.Outcome.UNCHANGED),
                count(Intake.Outcome.OUTDATED),
                count(Intake.Outcome.REMOVED),
                Stream.concat(sourceFailures.values().stream(), later.stream()).toList(),
                skipped,
                detached);
    }

    /** Compared with what was listed at the start, not with a clock, since workers may keep another time. */
    private boolean isNew(Failure failure) {
        return earlierFailures.getOrDefault(failure.origin().input(), List.of()).stream()
                .noneMatch(old -> old.id().equals(failure.id()) && old.failedAt() == failure.failedAt());
    }

    private long count(Intake.Outcome outcome) {
        return counts.getOrDefault(outcome, 0L);
    }
}
