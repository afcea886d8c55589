package org.headnote.mcp;

import com.google.common.base.Throwables;
import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.apache.catalina.valves.ErrorReportValve;
import org.headnote.research.Research;
import org.headnote.schemas.Causes;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.server.WebServerException;

/** Stateless Streamable HTTP at {@code /mcp}, and {@code /healthz}, on loopback. */
public final class HttpServer implements AutoCloseable {
    private static final List<String> LOOPBACK = List.of("localhost:*", "127.0.0.1:*", "[::1]:*");

    private final WebServer server;

    /** Port 0 takes any that is free. */
    public HttpServer(Research research, int port) throws IOException {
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
        SdkServer.start(transport, research);
        var factory = new TomcatServletWebServerFactory(port);
        factory.setAddress(InetAddress.getLoopbackAddress());
        factory.addContextCustomizers(context -> {
            var errors = new ErrorReportValve();
            errors.setShowReport(false);
            errors.setShowServerInfo(false);
            context.getParent().getPipeline().addValve(errors);
        });
        server = factory.getWebServer(context -> {
            context.addServlet("mcp", transport).addMapping("/mcp");
            context.addServlet("health", new HttpServlet() {
                        @Override
                        protected void doGet(HttpServletRequest request, HttpServletResponse response)
                                throws IOException {
                            response.setContentType("application/json");
                            response.getWriter().write("{\"status\":\"ok\"}");
                        }
                    })
                    .addMapping("/healthz");
        });
        try {
            server.start();
        } catch (WebServerException e) {
            throw new IOException(
                    "cannot listen on port %d (%s): choose another with --port"
                            .formatted(port, Causes.of(Throwables.getRootCause(e))),
                    e);
        }
    }

    public String url() {
        return "http://127.0.0.1:%d/mcp".formatted(server.getPort());
    }

    @Override
    public void close() {
        server.destroy();
    }
}
