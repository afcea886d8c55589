package org.headnote.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.headnote.indexer.Runner;
import org.headnote.mcp.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "reindex",
        description = "Rebuilds the index from the originals, beside the old one, while servers go on answering.")
final class ReindexCommand implements Callable<Integer> {
    @Option(names = "--accept-loss", description = "Switch even if the new index lacks documents that the old one has.")
    private boolean acceptLoss;

    private final Session session;

    ReindexCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Runner.Rebuilt rebuilt;
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            rebuilt = runner.reindex(acceptLoss, progress);
        }
        session.print(
                rebuilt.switched()
                        ? "Reindexed %s; %,d failed."
                                .formatted(Wording.count(rebuilt.documents(), "document"), rebuilt.failed())
                        : "The old index stays, since the new one lacks %,d of its documents. See `headnote failures`, or switch anyway with --accept-loss."
                                .formatted(rebuilt.missing()));
        return rebuilt.switched() && rebuilt.failed() == 0 ? 0 : Main.FAILURES;
    }
}
