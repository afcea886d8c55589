package org.headnote.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.indexer.Ingest;
import org.headnote.indexer.Runner;
import org.headnote.ocr.OcrSettings;
import org.headnote.research.CitedBy;
import org.headnote.research.DraftCheck;
import org.headnote.research.Lookup;
import org.headnote.research.Read;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.store.LocalStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Shows Headnote at work on a small fictional corpus, kept apart from your data.")
final class DemoCommand implements Callable<Integer> {
    private static final String CORPUS = "fictional.jsonl";
    private static final String DRAFT = """
  The duty is settled: Wren v Saltmarsh Ferries Pty Ltd [2091] HCA 7 at [40].
  See also Harlow v Quill [2093] FCAFC 31, and Pipit v Lark (2080) 850 CLR 301.""";

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Where to keep the demo; your cache folder by default.")
    private @Nullable Path folder;

    private final Session session;

    DemoCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path home = (folder == null ? Path.of(Session.directories().cacheDir, "demo") : folder).toAbsolutePath();
        Path corpus = Files.createDirectories(home).resolve(CORPUS);
        if (!Files.exists(corpus) && Files.exists(LocalStore.file(home))) {
            throw new IllegalArgumentException(
                    home + " holds real data, which fictional cases must not join: give the demo another folder");
        }
        try (InputStream in = requireNonNull(DemoCommand.class.getResourceAsStream(CORPUS))) {
            Files.write(corpus, in.readAllBytes());
        }
        try (var demo = new Deployment.OneMachine(home);
                TerminalProgress progress = session.progress();
                Runner runner = demo.runner(OcrSettings.USUAL, progress)) {
            Ingest.Summary summary =
                    Ingest.run(LocalFiles.under(List.of(corpus)).sources(), runner, false, progress);

            session.print("The demo has %d FICTIONAL documents, in %s. None of them may be cited."
                    .formatted(summary.records(), home));
            show(demo.research());
        }
        session.print(connecting(home));
        return 0;
    }

    private void show(Research research) {
        String query = "ferry warning sign duty of care";
        show("search '" + query + "' --limit 3", Reports.of(research.search(Search.Request.of(query, 3)), 0));
        String leading = "[2091] HCA 7";
        show(
                "read '" + leading + "' --paragraphs 3-4",
                Reports.of(research.read(new Read.Request(leading, "3-4", null, null))));
        show(
                "cited-by '" + leading + "' --limit 3",
                Reports.of(research.citedBy(
                        new CitedBy.Request(leading, null, null, null, null, null, null, null, null, 3, null, null))));
        show("lookup '" + leading + "'", Reports.of(research.lookup(new Lookup.Request(leading))));
        session.print("\ndraft.txt:\n" + DRAFT);
        show("check draft.txt", Reports.of(research.check(new DraftCheck.Request(DRAFT, null))));
    }

    private void show(String command, String report) {
        session.print("\n$ headnote " + command + "\n\n" + report);
    }

    private static String connecting(Path home) {
        return """

                To try the commands above:  export HEADNOTE_DATA=%s
                To use real judgments:      unset HEADNOTE_DATA, then: headnote ingest PATH

                %s""".formatted(Clients.quoted(home.toString()), Clients.configuration(Map.of()));
    }
}
