package org.headnote.mcp.hosting;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The names by which the server may be called, and the sites whose pages may call it. Without them, any page could reach a local server by rebinding its own name. */
record Neighbours(Set<String> hosts, Set<String> origins) {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127\\.0\\.0\\.1|\\[::1]");
    private static final Pattern LOCAL_PAGE = Pattern.compile("http://(?:%s)(?::\\d+)?".formatted(LOOPBACK));

    static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    void check(HttpServletRequest request, HttpServletResponse response) throws Refusal {
        String origin = request.getHeader("Origin");
        if (origin != null && origins.contains(origin)) {
            response.setHeader("Access-Control-Allow-Origin", origin);
            response.setHeader(
                    "Access-Control-Allow-Headers",
                    requireNonNullElse(request.getHeader("Access-Control-Request-Headers"), "Authorization"));
            response.setHeader("Access-Control-Expose-Headers", "WWW-Authenticate, Retry-After");
            response.addHeader("Vary", "Origin");
        } else if (origin != null
                && !LOCAL_PAGE.matcher(origin).matches()
                && !origin.replaceFirst("^https?://", "").equals(request.getHeader("Host"))) {
            throw new Refusal(403, "forbidden", "That Origin is not in MCP_ALLOWED_ORIGINS.");
        }
        String host = request.getServerName().toLowerCase(Locale.ROOT);
        // An address in figures cannot be rebound.
        if (!isLoopback(host) && !hosts.contains(host) && !InetAddresses.isUriInetAddress(host)) {
            throw new Refusal(421, "misdirected", "That Host is neither HEADNOTE_URL's nor in HEADNOTE_ALLOWED_HOSTS.");
        }
    }
}
