package org.headnote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.headnote.indexer.local.Backups;
import org.headnote.mcp.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Saves the originals and records to one file, even while a server or an ingest runs.")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A new file.")
    private Path file;

    private final Session session;

    BackupCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        long originals = Backups.take(folderOf(session), file);
        session.print("Saved %s to %s.".formatted(Wording.count(originals, "original"), file));
        return 0;
    }

    static Path folderOf(Session session) {
        if (session.cluster().isPresent()) {
            throw new IllegalArgumentException(
                    "a cluster is backed up and restored with its servers' own tools: see docs/operations.md");
        }
        return session.dataFolder();
    }
}
