package org.headnote.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import org.headnote.mcp.Caller;
import org.headnote.mcp.HttpServer;
import org.headnote.mcp.StdioServer;
import org.headnote.mcp.ToolSet;
import org.headnote.mcp.WebHost;
import org.headnote.mcp.hosting.Admission;
import org.headnote.mcp.hosting.Gate;
import org.headnote.mcp.hosting.Usage;
import org.headnote.mcp.pages.Pages;
import org.headnote.research.Research;
import org.headnote.schemas.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serves the tools over MCP: on stdio, or with --http on loopback unless told otherwise.")
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--http", description = "Serve Streamable HTTP at /mcp, on PORT or 8080 by default.")
    private boolean http;

    @Option(
            names = "--tools",
            paramLabel = "SET",
            description = "The set of tools: default, jurisd, india, citator or chatgpt.")
    private ToolSet tools = ToolSet.DEFAULT;

    @Option(
            names = "--public",
            description =
                    "Let anyone read, at a limited rate. Nothing is written, and no key is spent. Serving beyond loopback needs this or OAuth.")
    private boolean open;

    @Mixin
    private final Listening listening = new Listening();

    private final Session session;

    ServeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (http || isHttpBySetting()) {
            overHttp();
        } else if (listening.given() || open) {
            throw new IllegalArgumentException("--port, --host and --public go with --http");
        } else {
            StdioServer.serve(session.desk(Caller.AT_THE_MACHINE), tools, session.in(), session.rawOut());
        }
        return 0;
    }

    private boolean isHttpBySetting() {
        String transport = session.setting("MCP_TRANSPORT").map(String::strip).orElse("stdio");
        if (!transport.matches("(?i)stdio|http")) {
            throw new IllegalArgumentException("MCP_TRANSPORT is stdio or http, not \"%s\"".formatted(transport));
        }
        return transport.equalsIgnoreCase("http");
    }

    private void overHttp() throws IOException {
        // Whoever sets MCP_TRANSPORT comes from jurisd, whose port is 3000.
        InetSocketAddress address = listening.address(
                () -> session.setting("PORT").map(ServeCommand::port).orElse(http ? 8080 : 3000));
        var admission = new Admission(session::setting, address.getAddress(), open);
        Research research = session.desk(admission.isPublic() ? Caller.STRANGER : Caller.AT_THE_MACHINE)
                .research();
        try (var gate = new Gate(admission, session.deployment()::records);
                WebHost web = new HttpServer(tools, session::desk)
                        .with("/", Pages::new)
                        .start(address, gate, research::isAnswering)) {
            session.say("Serving MCP at " + web.url() + "/mcp");
            session.say("The web pages are at " + web.url() + "/");
            Listening.untilStopped();
        }
    }

    private static int port(String written) {
        if (!written.strip().matches("\\d{1,5}")) {
            throw new IllegalArgumentException("PORT takes a number, not \"%s\"".formatted(written));
        }
        return Integer.parseInt(written.strip());
    }

    @Command(name = "usage", description = "Shows how many requests each user has made over HTTP, to all servers.")
    void usage(
            @Option(
                            names = "--days",
                            paramLabel = "N",
                            defaultValue = "30",
                            description = "Over this many days, ending today; 30 by default.")
                    int days,
            @Option(names = "--json", description = "Print JSON.") boolean json) {
        if (days < 1 || days > 3660) {
            throw new IllegalArgumentException("--days must be from 1 to 3660, not " + days);
        }
        Usage.Tally tally = Usage.over(days, session.deployment().records());
        if (json) {
            session.print(Json.MAPPER.writeValueAsString(tally));
        } else {
            session.print("  Requests    Limited  User");
            tally.users()
                    .forEach((user, count) ->
                            session.print("%,10d %,10d  %s".formatted(count.requests(), count.limited(), user)));
        }
    }
}
