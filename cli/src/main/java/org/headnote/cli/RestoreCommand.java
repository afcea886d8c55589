package org.headnote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.headnote.indexer.Runner;
import org.headnote.indexer.local.Backups;
import org.headnote.mcp.Wording;
import org.headnote.schemas.Removal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Fills an empty data folder from a backup, and indexes it.")
final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file from `headnote backup`.")
    private Path file;

    @Option(
            names = "--removals",
            paramLabel = "FILE",
            description = "Removals from `headnote remove --export`, applied before anything can be found.")
    private @Nullable Path removals;

    private final Session session;

    RestoreCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Path folder = BackupCommand.folderOf(session);
        List<Removal> since = removals == null ? List.of() : RemovalsFile.read(removals);
        Backups.restore(file, folder);
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            since.forEach(runner.store().removals()::add);
            Runner.Rebuilt rebuilt = runner.reindex(false, progress);
            RemoveCommand.purge(since, runner, session);
            session.print("Restored to %s: %s read, %,d failed, and %s in force."
                    .formatted(
                            folder,
                            Wording.count(rebuilt.documents(), "original"),
                            rebuilt.failed(),
                            Wording.count(
                                    runner.store().removals().current().list().size(), "removal")));
            return rebuilt.failed() == 0 ? 0 : Main.FAILURES;
        }
    }
}
