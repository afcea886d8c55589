package org.headnote.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.headnote.indexer.Runner;
import org.headnote.indexer.Takedown;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Removal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Takes a suppressed judgment down for good, from every source that holds it.")
final class RemoveCommand implements Callable<Integer> {
    @Parameters(paramLabel = "CITATION", description = "Its citation, id or URL. A citation need not be held yet.")
    private List<String> words = List.of();

    @Option(names = "--list", description = "List what has been removed.")
    private boolean list;

    private final Session session;

    RemoveCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (list != words.isEmpty()) {
            throw new IllegalArgumentException("give a citation, id or URL, or --list");
        }
        Deployment deployment = session.deployment();
        if (list) {
            deployment
                    .store()
                    .removals()
                    .current()
                    .list()
                    .forEach(removal -> session.print(removal.date() + "  " + describe(removal)));
            return 0;
        }
        Removal removal = deployment.research().removalOf(String.join(" ", words));
        // Recorded first, so that it is hidden even while another process holds the write lock.
        deployment.store().removals().add(removal);
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            Takedown.purge(removal, runner)
                    .forEach(failure -> session.say("%s: this failed record mentions it, so only its cause is now kept"
                            .formatted(failure.origin().text())));
        }
        session.print("Removed %s. Copies that were held: %d. It will not be taken in again."
                .formatted(describe(removal), removal.originals().size()));
        return 0;
    }

    private static String describe(Removal removal) {
        return String.join("; ", removal.citations().isEmpty() ? removal.originals() : Cite.texts(removal.citations()));
    }
}
