package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.headnote.corpus.Engine;
import org.headnote.mcp.HttpServer;
import org.headnote.mcp.StdioServer;
import org.headnote.research.Research;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the tools over MCP: on stdio, or with --http on loopback.")
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--http", description = "Serve Streamable HTTP at /mcp.")
    private boolean http;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port for --http; 8080 by default, and 0 for any that is free.")
    private @Nullable Integer port;

    private final Session session;

    ServeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port != null && (!http || port < 0 || port > 65_535)) {
            throw new IllegalArgumentException("--port goes with --http, and takes a number up to 65535");
        }
        try (Engine engine = session.deployment().engine()) {
            if (http) {
                var server = new HttpServer(new Research(engine), requireNonNullElse(port, 8080));
                Runtime.getRuntime().addShutdownHook(new Thread(server::close));
                session.say("Serving MCP at " + server.url());
                Thread.currentThread().join();
            } else {
                StdioServer.serve(new Research(engine), session.in(), session.rawOut());
            }
        }
        return 0;
    }
}
