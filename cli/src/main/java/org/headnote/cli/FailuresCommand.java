package org.headnote.cli;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.headnote.indexer.Retry;
import org.headnote.indexer.Runner;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.store.Failures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "failures", description = "Lists what could not be ingested, with the cause, and tries it again.")
final class FailuresCommand implements Callable<Integer> {
    static final class Action {
        @Option(names = "--retry", description = "Try again, from the file if it is still there.")
        boolean retry;

        @Option(names = "--show", description = "Print the records that were kept.")
        boolean show;

        @Option(names = "--discard", description = "Forget the failures named, and what was kept of them.")
        boolean discard;
    }

    record Listed(String id, String stage, String file, long line, String cause, String failedAt) {}

    @CommandLine.ArgGroup
    private Action action = new Action();

    @Parameters(paramLabel = "ID", description = "Only these failures.")
    private List<String> ids = List.of();

    @Option(names = "--json", description = "List as JSON.")
    private boolean json;

    private final Session session;

    FailuresCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Deployment deployment = session.deployment();
        Failures kept = deployment.store().failures();
        List<Failure> failures = kept.list().stream()
                .filter(failure -> ids.isEmpty() || ids.contains(failure.id()))
                .toList();
        if (failures.size() < Set.copyOf(ids).size() || (action.discard && ids.isEmpty())) {
            throw new IllegalArgumentException("give the ids of failures, as `headnote failures` lists them");
        }
        if (action.retry) {
            return retry(failures);
        }
        if (action.discard) {
            kept.remove(ids);
            return 0;
        }
        if (action.show) {
            for (Failure failure : failures) {
                session.rawOut().write(kept.get(failure.id()).orElse(failure).content());
                session.rawOut().write('\n');
            }
        } else {
            list(failures);
        }
        return 0;
    }

    private int retry(List<Failure> failures) throws IOException {
        List<Failure> still;
        try (TerminalProgress progress = session.progress();
                Runner runner = session.runner(progress)) {
            still = Retry.run(failures, runner, progress);
        }
        still.forEach(session::report);
        session.print("Retried %,d: %,d mended, %,d still failing."
                .formatted(failures.size(), failures.size() - still.size(), still.size()));
        return still.isEmpty() ? 0 : Main.FAILURES;
    }

    private void list(List<Failure> failures) {
        if (json) {
            session.print(Json.MAPPER.writeValueAsString(Map.of(
                    "failures",
                    failures.stream()
                            .map(failure -> new Listed(
                                    failure.id(),
                                    failure.stage().name().toLowerCase(Locale.ROOT),
                                    failure.origin().file(),
                                    failure.origin().line(),
                                    failure.cause(),
                                    Instant.ofEpochMilli(failure.failedAt()).toString()))
                            .toList())));
        } else if (failures.isEmpty()) {
            session.print("No failures.");
        } else {
            failures.forEach(failure -> session.print(
                    "%s  %s: %s".formatted(failure.id(), failure.origin().text(), failure.cause())));
        }
    }
}
