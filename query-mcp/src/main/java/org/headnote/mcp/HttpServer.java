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
        // Without these checks, any web page could reach a local server by rebinding its own name.
        var transport = HttpServletStatelessServerTransport.builder()
                .jsonMapper(SdkServer.JSON)
                .messageEndpoint("/mcp")
                .maxRequestSize(SdkServer.LARGEST_MESSAGE)
                .httpHeaderValidator(DefaultServerTransportSecurityValidator.builder()
                        .allowedHosts(LOOPBACK)
                        .allowedOrigins(
                                LOOPBACK.stream().map(host -> "http://" + host).toList())
                        .build())
                .build();
        SdkServer.start(transport, desk);
        return new WebHost(address, () -> true, desk.research()::isAnswering, Map.of("/mcp", transport));
    }
}
