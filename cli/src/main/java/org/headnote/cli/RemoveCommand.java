package org.headnote.cli;

import com.google.common.primitives.Booleans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.headnote.indexer.Runner;
import org.headnote.indexer.Takedown;
import org.headnote.research.Research;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Removal;
import org.headnote.store.LocalStore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Takes a suppressed judgment down for good, from every source that holds it.")
final class RemoveCommand implements Callable<Integer> {
    @Parameters(paramLabel = "CITATION", description = "Its citation, id or URL. A citation need not be held yet.")
    private List<String> words = List.of();

    @Option(names = "--list", description = "List what has been removed.")
    private boolean list;

    @Option(names = "--export", description = "Print every removal as JSON, to apply again after a restore.")
    private boolean export;

    @Option(names = "--import", paramLabel = "FILE", description = "Apply the removals that --export printed.")
    private @Nullable Path imported;

    private final Session session;

    RemoveCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (Booleans.countTrue(!words.isEmpty(), list, export, imported != null) != 1) {
            throw new IllegalArgumentException("give a citation, id or URL, or --list, --export or --import");
        }
        Deployment deployment = session.deployment();
        if (imported != null) {
            return reapply(RemovalsFile.read(imported));
        }
        if (export) {
            // An empty export from the wrong folder would pass for proof that nothing was removed.
            if (session.cluster().isEmpty() && !Files.exists(LocalStore.file(session.dataFolder()))) {
                throw new IllegalArgumentException(session.dataFolder() + " holds no data");
            }
            session.print(
                    RemovalsFile.write(deployment.store().removals().current().list()));
            return 0;
        }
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
        apply(List.of(removal));
        session.print("Removed %s. Copies that were held: %d. It will not be taken in again."
                .formatted(describe(removal), removal.originals().size()));
        return 0;
    }

    private int reapply(List<Removal> removals) throws IOException {
        Research research = session.deployment().research();
        var all = new ArrayList<>(removals);
        int exit = 0;
        for (Removal removal : removals) {
            // Here the judgment may be held from another source, under a key that the removal does not list.
            var copies = new TreeSet<String>();
            for (String citation : Cite.texts(removal.citations())) {
                try {
                    copies.addAll(research.removalOf(citation).originals());
                } catch (IllegalArgumentException e) {
                    if (removal.spared().isEmpty()) {
                        session.say(citation
                                + " is not clearly one judgment here: run `headnote reindex` to erase any other copy.");
                        exit = Main.FAILURES;
                    }
                }
            }
            removal.originals().forEach(copies::remove);
            removal.spared().forEach(copies::remove);
            if (!copies.isEmpty()) {
                all.add(new Removal(
                        List.copyOf(copies), removal.citations(), removal.urls(), removal.spared(), removal.date()));
            }
        }
        apply(all);
        session.print("Removals applied: %,d.".formatted(removals.size()));
        return exit;
    }

    private void apply(List<Removal> removals) throws IOException {
        // Recorded first, so that they are hidden even while another process holds the write lock.
        removals.forEach(session.deployment().store().removals()::add);
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            purge(removals, runner, session);
        }
    }

    static void purge(List<Removal> removals, Runner runner, Session session) {
        removals.stream()
                .flatMap(removal -> Takedown.purge(removal, runner).stream())
                .forEach(failure -> session.say("%s: this failed record mentions it, so only its cause is now kept"
                        .formatted(failure.origin().text())));
    }

    private static String describe(Removal removal) {
        return String.join("; ", removal.citations().isEmpty() ? removal.originals() : Cite.texts(removal.citations()));
    }
}
