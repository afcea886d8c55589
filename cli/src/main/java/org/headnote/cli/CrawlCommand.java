package org.headnote.cli;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.headnote.crawler.crawl.Crawl;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Selection;
import org.headnote.indexer.Crawler;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "crawl", description = "Fetches what has changed at each source since its last run.")
final class CrawlCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SOURCE",
            description =
                    "By default, every incremental source that is on, and the bulk sources that have been ingested.")
    private List<String> names = List.of();

    @Mixin
    private final Choosing choosing = new Choosing();

    @Option(
            names = "--schedule",
            arity = "0..1",
            fallbackValue = "02:00",
            paramLabel = "TIME",
            description = "Crawl now, and then every night at this local time; 02:00 by default.")
    private @Nullable LocalTime schedule;

    @Option(names = "--json", description = "Print each run's record as a line of JSON.")
    private boolean json;

    private final Session session;

    CrawlCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        List<Crawled> named = names.stream().map(Choosing::crawled).toList();
        if (choosing.isUsed()
                && (schedule != null
                        || (named.isEmpty() && !choosing.selection().isAll()))) {
            throw new IllegalArgumentException(
                    "choose part of a source by naming it, once and without --schedule; later crawls keep that part current");
        }
        if (schedule == null) {
            return crawl(named);
        }
        do {
            try {
                crawl(named);
            } catch (RuntimeException e) {
                session.say("headnote: " + Causes.of(e));
            }
            session.say("The next crawl is at "
                    + next(ZonedDateTime.now(ZoneId.systemDefault()), schedule).toLocalDateTime() + ".");
        } while (sleepUntil(next(ZonedDateTime.now(ZoneId.systemDefault()), schedule)));
        return 0;
    }

    static ZonedDateTime next(ZonedDateTime now, LocalTime time) {
        return now.with(time).isAfter(now) ? now.with(time) : now.plusDays(1).with(time);
    }

    /** By the clock, and not by a span, which a sleeping laptop would stretch. */
    private static boolean sleepUntil(ZonedDateTime time) {
        try {
            while (Instant.now().isBefore(time.toInstant())) {
                Thread.sleep(Comparators.min(Duration.ofMinutes(1), Duration.between(Instant.now(), time.toInstant())));
            }
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    private int crawl(List<Crawled> named) {
        var results = new ArrayList<Logbook.Run>();
        try (TerminalProgress progress = session.progress()) {
            Crawler crawler = session.crawler(progress);
            for (Crawled publisher : named.isEmpty() ? enabled() : named) {
                List<Selection> selections =
                        choosing.selection().isAll() ? crawler.selections(publisher) : List.of(choosing.selection());
                if (selections.isEmpty() && !named.isEmpty()) {
                    throw new IllegalArgumentException("%s is a bulk source: take it first with `headnote ingest %<s`"
                            .formatted(publisher.name()));
                }
                for (Selection selection : selections) {
                    results.add(run(crawler, choosing.order(publisher, selection), !named.isEmpty()));
                }
            }
        }
        if (results.isEmpty()) {
            session.say("No source is on: `headnote sources` says why.");
        }
        return exitCode(results);
    }

    private List<Crawled> enabled() {
        return session.sourcesOn().stream()
                .flatMap(publisher -> publisher instanceof Crawled crawled ? Stream.of(crawled) : Stream.empty())
                .toList();
    }

    private Logbook.Run run(Crawler crawler, Crawl.Order order, boolean named) {
        Logbook.Run run;
        try {
            Crawler.Outcome outcome = crawler.run(order, false);
            Stream.ofNullable(outcome.summary())
                    .flatMap(summary -> summary.failures().stream())
                    .limit(IngestCommand.MOST_LISTED)
                    .forEach(session::report);
            run = outcome.run();
        } catch (IOException | RuntimeException e) {
            if (named && e instanceof IllegalArgumentException wrong) {
                throw wrong;
            }
            String now = Instant.now().toString();
            run = new Logbook.Run(
                    order.publisher().name(),
                    order.selection().text(),
                    now,
                    now,
                    Logbook.Result.FAILED,
                    Causes.of(e),
                    0,
                    0,
                    0);
        }
        session.print(json ? Json.MAPPER.writeValueAsString(run) : SourceReports.of(run));
        session.out().flush();
        return run;
    }

    /** 3 if no source could run at all. */
    static int exitCode(List<Logbook.Run> runs) {
        if (runs.stream()
                .allMatch(run -> run.fetched() == 0
                        && !EnumSet.of(Logbook.Result.SUCCEEDED, Logbook.Result.NEEDS_CONFIRMATION)
                                .contains(run.result()))) {
            return Main.COULD_NOT_RUN;
        }
        return runs.stream().allMatch(run -> run.result() == Logbook.Result.SUCCEEDED && run.failed() == 0)
                ? 0
                : Main.FAILURES;
    }
}
