package org.headnote.indexer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.headnote.crawler.crawl.Crawl;
import org.headnote.crawler.crawl.Lease;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.crawl.Withdrawing;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Causes;
import org.headnote.store.Store;
import org.jspecify.annotations.Nullable;

/** Runs sources one after another. Each run has the source to itself, and leaves a record. */
public record Crawler(
        Store store, Opener opener, Function<String, Optional<String>> settings, Path downloads, Progress progress) {
    /** A runner is opened for each source, so that on one machine other writers get a turn between them. */
    public interface Opener {
        Runner open() throws IOException;
    }

    /** The {@code summary} is of the documents, and is absent if the run never began. */
    public record Outcome(Logbook.Run run, Ingest.@Nullable Summary summary) {}

    /** What a crawl covers for a source: everything that has been asked of it before, or else all of an incremental one. */
    public List<Selection> selections(Crawled publisher) {
        List<Selection> asked =
                new Logbook(store.records(), publisher.name()).read().selections();
        return asked.isEmpty() && !publisher.isBulk() ? List.of(Selection.ALL) : asked;
    }

    public Outcome run(Crawl.Order order, boolean detach) throws IOException {
        String source = order.publisher().name();
        var terms = new Terms(order.publisher().site(), settings);
        var begun = Logbook.Run.begun(source, order.selection());
        Optional<String> off = terms.whyOff();
        if (off.isPresent()) {
            return new Outcome(begun.end(Logbook.Result.OFF, off.get()), null);
        }
        Optional<Lease> free = Lease.take(store.records(), source);
        if (free.isEmpty()) {
            return new Outcome(begun.end(Logbook.Result.BUSY, "another run of it is under way"), null);
        }
        var logbook = new Logbook(store.records(), source);
        try (Lease lease = free.get();
                Runner runner = opener.open()) {
            var withdrawing = new Withdrawing(logbook);
            var crawl = new Crawl(
                    order,
                    Web.crawling(terms, store.records()),
                    runner.store(),
                    lease,
                    withdrawing,
                    (what, bytes) -> announce(source, what, bytes),
                    downloads);
            enter(order, logbook, begun);
            Ingest.Summary summary;
            try {
                summary = Ingest.run(List.of(crawl), runner, detach, progress);
            } catch (Selection.Unknown e) {
                enter(order, logbook, begun.end(Logbook.Result.FAILED, Causes.of(e)));
                logbook.forget(order.selection());
                throw e;
            }
            logbook.count(summary.indexed() - summary.replaced());
            int withdrawn = order.dryRun() ? 0 : withdrawing.apply(false);
            IOException fault =
                    crawl.fault().filter(e -> !(e instanceof Crawl.Rehearsed)).orElse(null);
            Logbook.Run run = begun.end(result(fault, withdrawing), cause(fault, withdrawing, source))
                    .counting(summary.indexed(), summary.failures().size(), withdrawn);
            enter(order, logbook, run);
            return new Outcome(run, summary);
        }
    }

    private static void enter(Crawl.Order order, Logbook logbook, Logbook.Run run) {
        if (!order.dryRun()) {
            logbook.enter(run, order.selection());
        }
    }

    private void announce(String source, String what, long bytes) {
        progress.say("%s: %s to download for %s."
                .formatted(
                        source,
                        bytes < 0
                                ? "an unknown amount"
                                : bytes < 1e9 ? "%.1f MB".formatted(bytes / 1e6) : "%,.1f GB".formatted(bytes / 1e9),
                        what));
        progress.begin("Downloading", Math.max(0, bytes));
    }

    private static Logbook.Result result(@Nullable IOException fault, Withdrawing withdrawing) {
        if (fault instanceof Trouble trouble) {
            return Logbook.Result.valueOf(trouble.kind().name());
        }
        return fault != null
                ? Logbook.Result.FAILED
                : withdrawing.waiting() > 0 ? Logbook.Result.NEEDS_CONFIRMATION : Logbook.Result.SUCCEEDED;
    }

    private static @Nullable String cause(@Nullable IOException fault, Withdrawing withdrawing, String source) {
        if (fault != null) {
            return Causes.of(fault)
                    + (fault instanceof Trouble trouble && trouble.until() != null
                            ? ", until " + requireNonNull(trouble.until()).truncatedTo(ChronoUnit.SECONDS)
                            : "");
        }
        return withdrawing.waiting() == 0
                ? null
                : "%,d documents seem withdrawn, which is over 1%% of it, so none was hidden: see `headnote sources %s`"
                        .formatted(withdrawing.waiting(), source);
    }
}
