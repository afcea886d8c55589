package org.headnote.indexer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Filing;
import org.headnote.corpus.Filings;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.store.Removed;
import org.headnote.store.Store;

/** The last stage, for every runner: writes what was enriched, keeps what failed, and drops what has been removed. */
public final class Filer {
    private final Engine.Writer writer;
    private final Store store;

    public Filer(Engine.Writer writer, Store store) {
        this.writer = writer;
        this.store = store;
    }

    /** Returns the failures that it recorded. Filing the same outcomes again changes nothing. */
    public List<Failure> file(List<Pipeline.Outcome> outcomes) {
        Removed removed = store.removals().current();
        var barred = new HashSet<String>();
        var enriched = new ArrayList<Pipeline.Enriched>();
        var failures = new ArrayList<Failure>();
        for (Pipeline.Outcome outcome : outcomes) {
            switch (outcome) {
                case Pipeline.Enriched one
                when removed.covers(one.document().key(), one.document().particulars()) ->
                    barred.add(one.document().key());
                case Pipeline.Enriched one -> enriched.add(one);
                case Pipeline.Failed(Failure failure)
                when failure.original() != null && Takedown.covers(removed, failure) ->
                    barred.add(requireNonNull(failure.original()).key());
                case Pipeline.Failed(Failure failure) -> failures.add(removed.screen(failure));
            }
        }
        if (!barred.isEmpty()) {
            store.erase(barred);
            writer.erase(barred);
        }
        forgetFailures(write(enriched, failures));
        return keep(failures);
    }

    /** Returns the version written for each original. */
    private Map<String, Long> write(List<Pipeline.Enriched> enriched, List<Failure> failures) {
        var rejected = new HashMap<String, String>();
        var filings = new ArrayList<Filing>();
        for (Pipeline.Enriched one : enriched) {
            try {
                filings.add(Filings.of(one.document()));
            } catch (RuntimeException | OutOfMemoryError e) {
                rejected.put(one.document().key(), Causes.of(e));
            }
        }
        if (!filings.isEmpty()) {
            rejected.putAll(writer.replace(filings));
        }
        var written = new HashMap<String, Long>();
        for (Pipeline.Enriched one : enriched) {
            String cause = rejected.get(one.document().key());
            if (cause == null) {
                written.merge(one.document().key(), one.document().version(), Math::max);
                Meters.document("index", one.document().key());
            } else {
                failures.add(Failure.of(one.stamp(), one.origin(), Failure.Stage.INDEX, cause));
            }
        }
        return written;
    }

    private void forgetFailures(Map<String, Long> written) {
        if (!written.isEmpty()) {
            store.failures()
                    .remove(store
                            .failures()
                            .among(written.keySet().stream().map(Failure::idOf).toList())
                            .stream()
                            .filter(failure -> isOvertaken(failure, written))
                            .map(Failure::id)
                            .toList());
        }
    }

    private List<Failure> keep(List<Failure> failures) {
        if (failures.isEmpty()) {
            return failures;
        }
        // A message can be delivered again after its document, or a newer one, has been indexed.
        Map<String, Long> held = writer.versions(failures.stream()
                .flatMap(failure -> Stream.ofNullable(failure.original()))
                .map(Failure.Stamp::key)
                .toList());
        List<Failure> standing =
                failures.stream().filter(failure -> !isOvertaken(failure, held)).toList();
        standing.forEach(store.failures()::add);
        standing.forEach(Meters::failure);
        return standing;
    }

    private static boolean isOvertaken(Failure failure, Map<String, Long> indexed) {
        Failure.Stamp stamp = failure.original();
        return stamp != null && stamp.version() <= indexed.getOrDefault(stamp.key(), Long.MIN_VALUE);
    }
}
