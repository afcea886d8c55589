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
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.headnote.mcp.Bugs;
import org.headnote.mcp.Caller;
import org.headnote.mcp.WebHost;
import org.headnote.store.Records;

/** Stands before every path but the probes, so that a servlet added later is closed whenever the tools are. */
public final class Gate implements Filter, AutoCloseable {

    private final Admission admission;
    private final Map<String, String> notices;
    private final Rations rations;
    private final Seats seats;
    private final Usage usage;

    public Gate(Admission admission, Supplier<Records> records) {
        this.admission = admission;
        notices = admission.door.notices();
        rations = new Rations(admission.limits);
        seats = new Seats(admission.atOnce);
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
            if (WebHost.PROBES.contains(path(request))) {
                chain.doFilter(request, response);
            } else if (!answered(request, response)) {
                String account = admit(request);
                try {
                    chain.doFilter(request, response);
                } finally {
                    seats.freeAfter(request, account);
                }
            }
        } catch (Refusal refusal) {
            Metrics.counter("headnote.refusals", "status", String.valueOf(refusal.status()))
                    .increment();
            refusal.send(response);
        } catch (RuntimeException e) {
            String told = Bugs.logged("A request", e);
            if (!response.isCommitted()) {
                response.reset();
                new Refusal(500, "server_error", told).send(response);
            }
        }
    }

    /** Answers what needs no token, if this is such a request. */
    private boolean answered(HttpServletRequest request, HttpServletResponse response) throws Refusal, IOException {
        admission.neighbours.check(request, response);
        // A browser asks leave to send a token before it sends one.
        if (request.getMethod().equals("OPTIONS") && request.getHeader("Access-Control-Request-Method") != null) {
            response.setStatus(204);
            return true;
        }
        String notice = notices.get(path(request));
        if (notice != null) {
            response.setContentType("application/json");
            response.getOutputStream().write(notice.getBytes(UTF_8));
        }
        return notice != null;
    }

    /** Returns the account whose seat the request has taken. */
    private String admit(HttpServletRequest request) throws Refusal {
        Door.Visitor visitor = admission.door.admit(request);
        if (path(request).equals(WebHost.METRICS) && !visitor.monitor()) {
            throw new Refusal(
                    admission.isPublic() ? 404 : 403, "forbidden", "The metrics are not shown to this caller.");
        }
        OptionalLong wait = rations.take(visitor.account());
        boolean seated = wait.isEmpty() && seats.take(visitor.account());
        if (!(admission.door instanceof OwnersDoor)) {
            usage.count(visitor.caller(), !seated);
        }
        if (!seated) {
            throw new Refusal(
                    429,
                    "rate_limited",
                    "Too many requests%s: try again in %d s."
                            .formatted(wait.isEmpty() ? " at once" : "", wait.orElse(1)),
                    Map.of("Retry-After", String.valueOf(wait.orElse(1))));
        }
        request.setAttribute(Caller.class.getName(), visitor.caller());
        return visitor.account();
    }

    @Override
    public void close() {
        usage.close();
    }
}
