package org.headnote.mcp;

import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;

/** Stateless Streamable HTTP at {@code /mcp}. */
public final class HttpServer {
    private static final List<String> LOOPBACK = List.of("localhost:*", "127.0.0.1:*", "[::1]:*");

    private HttpServer() {}

    public static WebHost start(Desk desk, InetSocketAddress address) throws IOException {
        var transport = new McpServlet(ToolSet.DEFAULT, _ -> desk);
return new WebHost(address, () -> true, desk.research()::isAnswering, Map.of("/mcp", transport));
    }
}
