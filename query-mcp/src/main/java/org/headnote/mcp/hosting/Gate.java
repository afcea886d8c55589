package org.headnote.mcp.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Metrics;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.headnote.mcp.Caller;
import org.headnote.mcp.WebHost;
import org.headnote.store.Records;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands before every path but the probes, so that a servlet added later is closed whenever the tools are. */
public final class Gate implements Filter, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Gate.class);

    private final Admission admission;
    private final Map<String, String> notices;
    private final Rations rations;
    private final Usage usage;

    public Gate(Admission admission, Supplier<Records> records) {
        this.admission = admission;
        notices = admission.door.notices();
        rations = new Rations(admission.limits);
        usage = new Usage(records);
    }

    /** Who was let in. */
    public static Caller caller(HttpServletRequest request) {
        return (Caller) requireNonNull(
                request.getAttribute(Caller.class.getName()), "the request did not come through the gate");
    }

    /** Decoded and normalised, as it is when a servlet is chosen. */
    static String path(HttpServletRequest request) {
        return request.getServletPath() + requireNonNullElse(request.getPathInfo(), "");
    }

    @Override
    public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain)
            throws IOException, ServletException {
        var request = (HttpServletRequest) in;
        var response = (HttpServletResponse) out;
        try {
            if (WebHost.PROBES.contains(path(request)) || passes(request, response)) {
                chain.doFilter(request, response);
            }
        } catch (Refusal refusal) {
            Metrics.counter("headnote.refusals", "status", String.valueOf(refusal.status()))
                    .increment();
            refusal.send(response);
        } catch (RuntimeException e) {
            // The message could quote a token or a query.
            LOG.error(
                    "A request failed with {} at {}",
                    e.getClass().getName(),
                    Arrays.stream(e.getStackTrace()).limit(8).toList());
            if (!response.isCommitted()) {
                response.reset();
                new Refusal(500, "server_error", "An internal error occurred, which the server has logged.")
                        .send(response);
            }
        }
    }

    /** False if the request has been answered here. */
    private boolean passes(HttpServletRequest request, HttpServletResponse response) throws Refusal, IOException {
        String path = path(request);
        admission.neighbours.check(request, response);
        // A browser asks leave to send a token before it sends one.
        if (request.getMethod().equals("OPTIONS") && request.getHeader("Access-Control-Request-Method") != null) {
            response.setStatus(204);
            return false;
        }
        String notice = notices.get(path);
        if (notice != null) {
            response.setContentType("application/json");
            response.getOutputStream().write(notice.getBytes(UTF_8));
            return false;
        }
        Door.Visitor visitor = admission.door.admit(request);
        if (path.equals(WebHost.METRICS) && !visitor.monitor()) {
            throw new Refusal(
                    admission.isPublic() ? 404 : 403, "forbidden", "The metrics are not shown to this caller.");
        }
        ration(visitor);
        request.setAttribute(Caller.class.getName(), visitor.caller());
        return true;
    }

    private void ration(Door.Visitor visitor) throws Refusal {
        OptionalLong wait = rations.take(visitor.account());
        if (!(admission.door instanceof OwnersDoor)) {
            usage.count(visitor.caller(), wait.isPresent());
        }
        if (wait.isPresent()) {
            throw new Refusal(
                    429,
                    "rate_limited",
                    "Too many requests: try again in %d s.".formatted(wait.getAsLong()),
                    Map.of("Retry-After", String.valueOf(wait.getAsLong())));
        }
    }

    @Override
    public void close() {
        usage.close();
    }
}
