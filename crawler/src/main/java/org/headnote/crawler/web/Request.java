package org.headnote.crawler.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call. It always names the service's real address.
 *
 * @param accepted statuses besides success that the caller understands; any other is a {@link Trouble}
 * @param quirk finds trouble that this service reports in its own way, before the usual meanings of a status apply
 */
public record Request(
        String method,
        URI url,
        Map<String, String> headers,
        @Nullable String body,
        double cost,
        Set<Integer> accepted,
        Function<Reply, Optional<Trouble>> quirk) {
    public static Request get(String url) {
        return new Request(
                "GET", URI.create(url.strip().replace(" ", "%20")), Map.of(), null, 0, Set.of(), _ -> Optional.empty());
    }

    public static Request post(String url, String contentType, String body) {
        return get(url).header("Content-Type", contentType).as("POST", body);
    }

    Request as(String verb, @Nullable String content) {
        return new Request(verb, url, headers, content, cost, accepted, quirk);
    }

    Request at(URI other) {
        return new Request(method, other, headers, body, cost, accepted, quirk);
    }

    /** Adds to the query, with the value escaped. */
    public Request query(String name, Object value) {
        Function<String, String> escape = text -> URLEncoder.encode(text, UTF_8).replace("+", "%20");
        return at(URI.create(url + (url.getRawQuery() == null ? "?" : "&")
                + escape.apply(name).replace("%24", "$") + "=" + escape.apply(value.toString())));
    }

    public Request header(String name, String value) {
        return new Request(
                method,
                url,
                ImmutableMap.<String, String>builder()
                        .putAll(headers)
                        .put(name, value)
                        .buildKeepingLast(),
                body,
                cost,
                accepted,
                quirk);
    }

    public Request costing(double price) {
        return new Request(method, url, headers, body, price, accepted, quirk);
    }

    public Request accepting(Integer... statuses) {
        return new Request(method, url, headers, body, cost, Set.copyOf(Sets.union(accepted, Set.of(statuses))), quirk);
    }

    public Request minding(Function<Reply, Optional<Trouble>> other) {
        return new Request(method, url, headers, body, cost, accepted, other);
    }

    /** For messages. A query can hold a user's words, and a signed link a secret. */
    String place() {
        return url.getHost() + url.getRawPath();
    }
}
