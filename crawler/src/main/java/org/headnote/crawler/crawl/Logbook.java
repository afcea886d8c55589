package org.headnote.crawler.crawl;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.headnote.crawler.sources.Selection;
import org.headnote.schemas.Coded;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;

/** What is remembered of one source between runs. */
public record Logbook(Records records, String source) {
    private static final String KIND = "logbook-v1";
    private static final int RUNS_KEPT = 60;

    public enum Result implements Coded {
        /** It has not ended, or was killed. */
        STARTED,
        SUCCEEDED,
        /** Another run has the source. */
        BUSY,
        OFF,
        BLOCKED,
        RATE_LIMITED,
        FAILED,
        NEEDS_CONFIRMATION
    }

    /** Times are ISO 8601. */
    public record Run(
            String source,
            String selection,
            String started,
            @Nullable String ended,
            Result result,
            @Nullable String cause,
            long fetched,
            long failed,
            long withdrawn) {
        public static Run begun(String source, Selection selection) {
            return new Run(source, selection.text(), Instant.now().toString(), null, Result.STARTED, null, 0, 0, 0);
        }

        public Run end(Result how, @Nullable String why) {
            return new Run(source, selection, started, Instant.now().toString(), how, why, fetched, failed, withdrawn);
        }

        public Run counting(long taken, long lost, long hidden) {
            return new Run(source, selection, started, ended, result, cause, taken, lost, hidden);
        }
    }

    /**
     * The source's record.
     *
     * @param selections those that have been run, which later crawls keep current
     * @param documents how many it has given, against which withdrawals are weighed
     * @param unconfirmed withdrawals that wait for the operator
     */
    public record Entries(
            List<Run> runs,
            @Nullable String lastSuccess,
            List<Selection> selections,
            long documents,
            Set<String> unconfirmed) {
        private static final Entries NONE = new Entries(List.of(), null, List.of(), 0, Set.of());
    }

    public Entries read() {
        return records.find(KIND, source, Entries.class).orElse(Entries.NONE);
    }

    /** Replaces the entry for a run that started at the same time. */
    public void enter(Run run, Selection selection) {
        change(held -> new Entries(
                Stream.concat(
                                Stream.of(run),
                                held.runs().stream()
                                        .filter(other -> !other.started().equals(run.started())))
                        .limit(RUNS_KEPT)
                        .toList(),
                run.result() == Result.SUCCEEDED ? run.ended() : held.lastSuccess(),
                Stream.concat(held.selections().stream(), Stream.of(selection))
                        .distinct()
                        .toList(),
                held.documents(),
                held.unconfirmed()));
    }

    public void forget(Selection selection) {
        change(held -> new Entries(
                held.runs(),
                held.lastSuccess(),
                held.selections().stream()
                        .filter(other -> !other.equals(selection))
                        .toList(),
                held.documents(),
                held.unconfirmed()));
    }

    public void count(long more) {
        change(held -> new Entries(
                held.runs(), held.lastSuccess(), held.selections(), held.documents() + more, held.unconfirmed()));
    }

    void awaitConfirmation(Set<String> originals) {
        change(held -> new Entries(held.runs(), held.lastSuccess(), held.selections(), held.documents(), originals));
    }

    private void change(UnaryOperator<Entries> change) {
        records.update(KIND, source, Entries.class, held -> change.apply(held.orElse(Entries.NONE)));
    }
}
