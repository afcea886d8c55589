package org.headnote.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "headnote bench",
        mixinStandardHelpOptions = true,
        description = "Times Headnote on a corpus, beside bare Lucene on the same text in the same run.")
public final class Bench implements Callable<Integer> {
    enum Part {
        CITATIONS,
        INGEST,
        TOOLS,
        LOAD,
        OCR,
        CLUSTER,
        DRILL
    }

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Anything that ingest reads.")
    private List<Path> paths = List.of();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description =
                    "Some of: ${COMPLETION-CANDIDATES}. The last four run only if named: LOAD takes minutes, OCR needs PDFs and the tesseract command, and the others start servers.")
    private Set<Part> parts = EnumSet.of(Part.CITATIONS, Part.INGEST, Part.TOOLS);

    @Option(names = "--seed", description = "Chooses the questions; a new one each run by default.")
    private long seed = new Random().nextInt(1_000_000);

    @Option(names = "--calls", description = "Timed calls of each tool; 200 by default.")
    private int calls = 200;

    @Option(
            names = "--grow",
            paramLabel = "TIMES",
            description = "Measures again on so many copies, with their citations rewritten; up to "
                    + Growth.MOST_COPIES + ".")
    private int copies = 1;

    @Option(
            names = "--keep",
            paramLabel = "FOLDER",
            description = "A new folder to work in and leave, so that its indexes can be profiled.")
    private @Nullable Path kept;

    @Option(names = "--duration", paramLabel = "SECONDS", description = "How long the load lasts; 300 by default.")
    private int duration = 300;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (copies < 1 || copies > Growth.MOST_COPIES) {
            throw new CommandLine.ParameterException(new CommandLine(this), "--grow takes 1 to " + Growth.MOST_COPIES);
        }
        Path scratch = kept == null ? Files.createTempDirectory("headnote-bench") : Files.createDirectory(kept);
        var report = new Report(System.out);
        try {
            if (parts.contains(Part.OCR)) {
                new OcrSpeed(paths, seed, report).measure(scratch);
            }
            return parts.equals(Set.of(Part.OCR)) || corpus(scratch, report) ? 0 : 1;
        } finally {
            if (kept == null) {
                PathUtils.deleteDirectory(scratch);
            }
        }
    }

    private boolean corpus(Path scratch, Report report) throws IOException, InterruptedException {
        Sample sample = Sample.of(paths);
        report.heading("%,d documents, %.1f MB of text; %d cores; seed %d"
                .formatted(
                        sample.documents().size(),
                        sample.megabytes(),
                        Runtime.getRuntime().availableProcessors(),
                        seed));
        if (parts.contains(Part.CITATIONS)) {
            new CitationSpeed(sample, report).measure();
        }
        if (parts.equals(Set.of(Part.CITATIONS))) {
            return true;
        }
        var one = new OneMachine(sample, scratch, report);
        OneMachine.Built built = one.ingest("data", paths, 1);
        tools(built, Questions.of(sample, seed, calls), report);
        if (copies > 1) {
            tools(one.grow(copies), Questions.ofCopies(sample, seed, calls, copies), report);
        }
        Product machine = built.product();
        boolean borne = !parts.contains(Part.LOAD)
                || new Load(machine, Questions.of(sample, seed, Load.QUESTIONS), report)
                        .run(Duration.ofSeconds(duration));
        return (Collections.disjoint(parts, Set.of(Part.CLUSTER, Part.DRILL)) || cluster(sample, machine, report))
                && borne;
    }

    private void tools(OneMachine.Built built, Questions questions, Report report)
            throws IOException, InterruptedException {
        if (parts.contains(Part.TOOLS)) {
            new ToolLatency(built.product(), questions, report)
                    .measure(built.bare().search(questions.searches()));
        }
    }

    /** Returns whether the cluster gave the answers that it must. */
    private boolean cluster(Sample sample, Product machine, Report report) throws IOException, InterruptedException {
        Questions questions = Questions.of(sample, seed, calls);
        boolean sound = true;
        try (var cluster = new OwnCluster()) {
            cluster.servers("start");
            Client local = cluster.client(machine);
            if (parts.contains(Part.CLUSTER)) {
                var ingest = new ClusterIngest(cluster, sample, paths, report);
                ingest.measure();
                if (parts.contains(Part.TOOLS)) {
                    new ToolLatency(cluster.product(ClusterIngest.PREFIX), questions, report)
                            .measure(ingest.search(questions.searches()));
                }
                sound = new Agreement(local, cluster.client(cluster.product(ClusterIngest.PREFIX)), questions, report)
                        .measure();
            }
            if (parts.contains(Part.DRILL)) {
                sound &= new Drill(cluster, sample, paths, report).run();
                sound &= new Agreement(local, cluster.client(cluster.product(Drill.PREFIX)), questions, report)
                        .measure();
            }
        }
        return sound;
    }
}
