package org.headnote.cli;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.headnote.indexer.cluster.Worker;
import org.headnote.mcp.WebHost;
import org.headnote.store.cluster.ClusterSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "worker", description = "Runs a cluster worker until it is stopped. Start more to go faster.")
final class WorkerCommand implements Callable<Integer> {

    @Parameters(paramLabel = "ROLE", description = "ocr, indexer, or all.")
    private Worker.Role role = Worker.Role.ALL;

    @Mixin
    private final Listening listening = new Listening();

    private final Session session;

    WorkerCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        ClusterSettings settings = session.cluster()
                .orElseThrow(() -> new IllegalArgumentException(
                        "workers need a cluster: set HEADNOTE_KAFKA and HEADNOTE_ELASTICSEARCH"));
        try (var worker = new Worker(settings, session.ocr(), role);
                var web = new WebHost(listening.address(0), worker::isAlive, worker::isReady, Map.of())) {
            session.say("Working as %s; health and metrics are at %s".formatted(role.code(), web.url()));
            Listening.untilStopped();
        }
        return 0;
    }
}
