package org.headnote.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.headnote.mcp.Caller;
import org.headnote.mcp.HttpServer;
import org.headnote.mcp.StdioServer;
import org.headnote.mcp.WebHost;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the tools over MCP: on stdio, or with --http on loopback.")
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--http", description = "Serve Streamable HTTP at /mcp, on port 8080 by default.")
    private boolean http;

    @Mixin
    private final Listening listening = new Listening();

    private final Session session;

    ServeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (listening.given() && !http) {
            throw new IllegalArgumentException("--port and --host go with --http");
        }

        if (http) {
            try (WebHost web =
                    HttpServer.start(session.desk(new Caller(Caller.OWNER, true)), listening.address(8080))) {
                session.say("Serving MCP at " + web.url() + "/mcp");
                Listening.untilStopped();
            }
        } else {
            StdioServer.serve(session.desk(Caller.AT_THE_MACHINE), org.headnote.mcp.ToolSet.DEFAULT, session.in(), session.rawOut());
        }
        return 0;
    }
}
