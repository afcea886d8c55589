package org.headnote.mcp;

import com.google.common.base.Throwables;
import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.catalina.valves.ErrorReportValve;
import org.headnote.schemas.Causes;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.Shutdown;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.server.WebServerException;

/** The HTTP side of any long-running process: {@code /healthz}, {@code /readyz}, {@code /metrics}, and its own servlets. */
public final class WebHost implements AutoCloseable {
    public static final Set<String> PROBES = Set.of("/healthz", "/health", "/readyz");
    public static final String METRICS = "/metrics";
    private static final Duration DRAIN = Duration.ofSeconds(30);

    private final WebServer server;
    private final String host;
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    /** Port 0 takes any that is free. */
    public WebHost(
            InetSocketAddress address, BooleanSupplier alive, BooleanSupplier ready, Map<String, HttpServlet> servlets)
            throws IOException {
        this(address, alive, ready, servlets, (request, response, chain) -> chain.doFilter(request, response));
    }

    WebHost(
            InetSocketAddress address,
            BooleanSupplier alive,
            BooleanSupplier ready,
            Map<String, HttpServlet> servlets,
            Filter gate)
            throws IOException {
        host = InetAddresses.toUriString(address.getAddress());
        new JvmMemoryMetrics().bindTo(meters);
        Metrics.addRegistry(meters);
        var all = new HashMap<>(servlets);
        PROBES.forEach(path -> all.put(path, probe(path.equals("/readyz") ? ready : alive)));
        all.put(METRICS, page("text/plain; version=0.0.4; charset=utf-8", _ -> meters.scrape()));
        // Filters see only the paths that some servlet takes.
        all.putIfAbsent("/", new HttpServlet() {
            @Override
            protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
                response.sendError(404);
            }
        });
        var factory = new TomcatServletWebServerFactory(address.getPort());
        factory.setAddress(address.getAddress());
        factory.setShutdown(Shutdown.GRACEFUL);
        // A browser sends these as they are typed, as in "?cite=[2011] NSWCA 40".
        factory.addConnectorCustomizers(connector -> connector.setProperty("relaxedQueryChars", "[]{}|^`\\"));
        factory.addContextCustomizers(context -> {
            var errors = new ErrorReportValve();
            errors.setShowReport(false);
            errors.setShowServerInfo(false);
            context.getParent().getPipeline().addValve(errors);
        });
        server = factory.getWebServer(context -> {
            var filter = context.addFilter("gate", gate);
            filter.setAsyncSupported(true);
            filter.addMappingForUrlPatterns(null, false, "/*");
            all.forEach((path, servlet) -> {
                var registration = context.addServlet(path, servlet);
                registration.setAsyncSupported(true);
                registration.addMapping(path);
            });
        });
        try {
            server.start();
        } catch (WebServerException e) {
            throw new IOException(
                    "cannot listen on port %d (%s): choose another with --port"
                            .formatted(address.getPort(), Causes.of(Throwables.getRootCause(e))),
                    e);
        }
    }

    private static HttpServlet probe(BooleanSupplier sound) {
        return page("application/json", response -> {
            boolean ok = sound.getAsBoolean();
            response.setStatus(ok ? 200 : 503);
            return ok ? "{\"status\":\"ok\"}" : "{\"status\":\"unavailable\"}";
        });
    }

    private static HttpServlet page(String type, Function<HttpServletResponse, String> body) {
        return new HttpServlet() {
            @Override
            protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
                response.setContentType(type);
                response.getWriter().write(body.apply(response));
            }
        };
    }

    public String url() {
        return "http://%s:%d".formatted(host, server.getPort());
    }

    /** Takes no more requests, and gives those in flight time to finish. */
    @Override
    public void close() {
        var drained = new CountDownLatch(1);
        server.shutDownGracefully(_ -> drained.countDown());
        var _ = Uninterruptibles.awaitUninterruptibly(drained, DRAIN);
        server.destroy();
        Metrics.removeRegistry(meters);
    }
}
