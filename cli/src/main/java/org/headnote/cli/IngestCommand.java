package org.headnote.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.headnote.crawler.crawl.Crawl;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.indexer.Crawler;
import org.headnote.indexer.Ingest;
import org.headnote.indexer.Runner;
import org.headnote.mcp.Wording;
import org.headnote.schemas.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ingest", description = "Reads documents into the index, and returns when they are searchable.")
final class IngestCommand implements Callable<Integer> {
    static final int MOST_LISTED = 20;

    @Mixin
    private final Inputs inputs = new Inputs();

    @Mixin
    private final Choosing choosing = new Choosing();

    @Option(names = "--json", description = "Print the summary as JSON.")
    private boolean json;

    @Option(names = "--detach", description = "In a cluster, return once the documents are safely in Kafka.")
    private boolean detach;

    private final Session session;

    IngestCommand(Session session) {
        this.session = session;
    }

    record Counts(
            long records,
            long indexed,
            long replaced,
            long unchanged,
            long outdated,
            long removed,
            int failed,
            int skippedFiles,
            double seconds,
            boolean detached) {}

    @Override
    public Integer call() throws IOException {
        List<Crawl.Order> orders = inputs.sources().stream()
                .map(source -> choosing.order(source, choosing.selection()))
                .toList();
        if (choosing.isUsed() && !inputs.isEmpty()) {
            throw new IllegalArgumentException(
                    "--court, --part, --year, --since and --dry-run choose part of a source, and do not apply to files");
        }
        int exit = inputs.isEmpty() ? 0 : files(inputs.files());
        for (Crawl.Order order : orders) {
            exit = Math.max(exit, source(order));
        }
        return exit;
    }

    private int files(LocalFiles files) throws IOException {
        var stopwatch = Stopwatch.createStarted();
        Ingest.Summary summary;
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            summary = Ingest.run(files.sources(), runner, detach, progress);
        }
        return report(summary, files.skipped(), stopwatch);
    }

    private int source(Crawl.Order order) throws IOException {
        var stopwatch = Stopwatch.createStarted();
        Crawler.Outcome outcome;
        try (TerminalProgress progress = session.progress()) {
            outcome = session.crawler(progress).run(order, detach);
        }
        if (outcome.run().result() != Logbook.Result.SUCCEEDED || outcome.run().withdrawn() > 0) {
            session.say(SourceReports.of(outcome.run()));
        }
        if (outcome.run().result() == Logbook.Result.SUCCEEDED
                && !order.dryRun()
                && requireNonNull(outcome.summary()).records() == 0) {
            session.say("%s has nothing new%s."
                    .formatted(
                            order.publisher().name(),
                            order.selection().isAll()
                                    ? ""
                                    : " for " + order.selection().text()));
        }
        if (outcome.summary() != null && !order.dryRun()) {
            report(requireNonNull(outcome.summary()), List.of(), stopwatch);
        }
        return CrawlCommand.exitCode(List.of(outcome.run()));
    }

    private int report(Ingest.Summary summary, List<Path> passedOver, Stopwatch stopwatch) {
        List<String> skipped = Stream.concat(passedOver.stream().map(Path::toString), summary.skipped().stream())
                .toList();
        skipped.stream()
                .limit(MOST_LISTED)
                .forEach(file -> session.say(file + ": skipped, as it is in no format that Headnote reads"));
        summary.failures().stream().limit(MOST_LISTED).forEach(session::report);
        var counts = new Counts(
                summary.records(),
                summary.indexed(),
                summary.replaced(),
                summary.unchanged(),
                summary.outdated(),
                summary.removed(),
                summary.failures().size(),
                skipped.size(),
                stopwatch.elapsed().toMillis() / 1000.0,
                summary.detached());
        session.print(json ? Json.MAPPER.writeValueAsString(counts) : inWords(counts));
        return counts.failed() == 0 ? 0 : Main.FAILURES;
    }

    private static String inWords(Counts counts) {
        return "Read %s in %.1f s: %,d %s"
                        .formatted(
                                Wording.count(counts.records(), "record"),
                                counts.seconds(),
                                counts.indexed(),
                                counts.detached() ? "handed to the workers" : "indexed")
                + unlessNone(" (%,d replacing an earlier version)", counts.replaced())
                + ", %,d unchanged".formatted(counts.unchanged())
                + unlessNone(", %,d older than the version held", counts.outdated())
                + unlessNone(", %,d kept out by a removal", counts.removed())
                + ", %,d failed.".formatted(counts.failed())
                + unlessNone(" Files skipped: %,d.", counts.skippedFiles())
                + (counts.failed() == 0 ? "" : " `headnote failures` lists what failed.");
    }

    private static String unlessNone(String phrase, long count) {
        return count == 0 ? "" : phrase.formatted(count);
    }
}
