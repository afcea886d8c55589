package org.headnote.indexer.cluster;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.headnote.indexer.Meters;
import org.headnote.indexer.Pipeline;
import org.headnote.ocr.OcrSettings;
import org.headnote.ocr.StoredPages;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.headnote.schemas.Page;
import org.headnote.schemas.Topic;
import org.headnote.store.Records;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;

/**
 * Fans a scan's pages out over their topic, and joins them again. The original waits in the shared folder, and a record
 * counts its pages as they are done. Only a few of its pages are on the topic at once, so a long scan takes turns with others.
 */
final class ScanJoin {
    private static final String KIND = "scan";
    static final Avro<Job> JOB = Avro.passing(Job.class);

    /** One page to read: the one at {@code place} in its scan's list. */
    record Job(Failure.Stamp original, Origin origin, int place) {}

    /** No page is left once the scan has been handed on, whole or as a failure. */
    record Tally(long version, int window, List<Integer> pages, Set<Integer> left) {}

    private final ClusterStore store;
    private final ClusterSettings settings;
    private final OcrSettings ocr;

    ScanJoin(ClusterStore store, ClusterSettings settings, OcrSettings ocr) {
        this.store = store;
        this.settings = settings;
        this.ocr = ocr;
    }

    /** Empty if the original has pages still to be read, and has been left to the OCR workers. */
    Optional<Pipeline.Outcome> process(Original original) {
        var unread = new ArrayList<Integer>();
        Pipeline.Outcome outcome = Pipeline.process(original, (pdf, pages) -> {
            Map<Integer, Page> held = new StoredPages(store, ocr, original.key()).held(pdf, pages);
            pages.stream().filter(page -> !held.containsKey(page)).forEach(unread::add);
            return unread.isEmpty()
                    ? pages.stream().map(page -> requireNonNull(held.get(page))).toList()
                    : Transcriber.BLANK.transcribe(pdf, pages);
        });
        if (unread.isEmpty()) {
            return Optional.of(outcome);
        }
        store.parcels().keep(Topic.PAGES, original.key(), original.version(), Avro.ORIGINAL.write(original));
        var fresh = new Tally(original.version(), 2 * settings.partitions(), unread, Set.copyOf(unread));
        Tally tally = store.records()
                .update(
                        KIND,
                        original.key(),
                        Tally.class,
                        held -> held.filter(other -> other.version() > fresh.version())
                                .orElse(fresh));
        if (tally.equals(fresh)) {
            send(IntStream.range(0, Math.min(tally.window(), unread.size()))
                    .mapToObj(place -> new Job(original.stamp(), original.origin(), place))
                    .toList());
        }
        return Optional.empty();
    }

    private void send(List<Job> jobs) {
        // Dealt round the partitions, since hashing a few keys would leave some workers idle.
        store.broker()
                .deal(
                        Topic.PAGES,
                        jobs.stream()
                                .map(job -> Map.entry(
                                        job.original().key().hashCode() + job.place(),
                                        new Broker.Message(
                                                Failure.idOf(job.original().key() + "#"
                                                        + job.original().version() + "#" + job.place()),
                                                JOB.write(job))))
                                .toList());
    }

    /** Reads one page, and hands the document on if that was its last. Doing a job again does no harm. */
    void work(byte[] message) {
        Job job = JOB.read(message);
        String key = job.original().key();
        Tally tally = store.records().find(KIND, key, Tally.class).orElse(null);
        if (tally == null
                || tally.version() != job.original().version()
                || tally.left().isEmpty()
                || job.place() >= tally.pages().size()) {
            return;
        }
        int page = tally.pages().get(job.place());
        Original original;
        try {
            original = Avro.ORIGINAL.read(store.parcels().kept(Topic.PAGES, key, tally.version()));
        } catch (UncheckedIOException e) {
            finish(
                    job,
                    new Pipeline.Failed(Failure.of(
                            job.original(), job.origin(), Failure.Stage.READ, Messages.UNSHARED + Causes.of(e))));
            return;
        }
        try {
            new StoredPages(store, ocr, key).transcribe(original.content(), List.of(page));
            Meters.document("ocr", key);
        } catch (IllegalArgumentException | OutOfMemoryError | StackOverflowError e) {
            finish(job, Pipeline.failed(original, e));
            return;
        }
        if (job.place() + tally.window() < tally.pages().size()) {
            send(List.of(new Job(job.original(), job.origin(), job.place() + tally.window())));
        }
        // The last page stays on the tally until the document is safely on its way, so that a crash repeats this.
        if (strike(job, left -> left.size() == 1 ? left : Sets.difference(left, Set.of(page)))
                .left()
                .equals(Set.of(page))) {
            finish(job, Pipeline.process(original, new StoredPages(store, OcrSettings.USUAL, key)));
        }
    }

    private void finish(Job job, Pipeline.Outcome outcome) {
        String key = job.original().key();
        store.broker().send(Topic.ENRICHED, List.of(new Broker.Message(key, new Messages(store).write(key, outcome))));
        strike(job, _ -> Set.of());
        store.parcels().discard(Topic.PAGES, key, job.original().version());
    }

    private Tally strike(Job job, UnaryOperator<Set<Integer>> left) {
        return store.records().update(KIND, job.original().key(), Tally.class, held -> {
            Tally tally = held.orElseThrow();
            return tally.version() == job.original().version()
                    ? new Tally(tally.version(), tally.window(), tally.pages(), left.apply(tally.left()))
                    : tally;
        });
    }

    /** How many pages of these originals are still to be read. */
    static long pagesLeft(Records records, Collection<String> originals) {
        return Streams.stream(Iterables.partition(originals, 1000))
                .flatMap(some -> records.get(KIND, some).values().stream())
                .mapToLong(stored ->
                        Json.MAPPER.readValue(stored.json(), Tally.class).left().size())
                .sum();
    }
}
