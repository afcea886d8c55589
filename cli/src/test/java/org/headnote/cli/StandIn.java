package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.crawler.web.Site;
import org.headnote.schemas.Json;

/** A loopback server that plays one source, and logs what it was asked. A source's other hosts appear as the first step of the path. */
final class StandIn implements AutoCloseable {
    /** The path and the query's values are decoded. */
    record Call(
            String method,
            String path,
            Map<String, String> query,
            com.sun.net.httpserver.Headers headers,
            String body,
            long nanos) {
        String header(String name) {
            return headers.getFirst(name);
        }
    }

    /** The connection is dropped after {@code cutAt} bytes of the body. */
    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
    record Answer(int status, Map<String, String> headers, byte[] body, int cutAt) {
        static Answer of(String contentType, byte[] body) {
            return new Answer(200, Map.of("Content-Type", contentType), body, Integer.MAX_VALUE);
        }

        static Answer html(String page) {
            return of("text/html; charset=utf-8", page.getBytes(UTF_8));
        }

        static Answer xml(String text) {
            return of("application/xml", text.getBytes(UTF_8));
        }

        /** A string is sent as it is. */
        static Answer json(Object value) {
            return of(
                    "application/json",
                    value instanceof String text ? text.getBytes(UTF_8) : Json.MAPPER.writeValueAsBytes(value));
        }

        static Answer file(byte[] bytes) {
            return of("application/octet-stream", bytes);
        }

        static Answer empty(int status) {
            return html("").status(status);
        }

        static Answer challenge() {
            return html("<html><head><title>Just a moment...</title></head><body><script>window._cf_chl_opt={}</script></body></html>")
                    .status(403);
        }

        Answer status(int code) {
            return new Answer(code, headers, body, cutAt);
        }

        Answer header(String name, String value) {
            return new Answer(
                    status,
                    ImmutableMap.<String, String>builder()
                            .putAll(headers)
                            .put(name, value)
                            .buildKeepingLast(),
                    body,
                    cutAt);
        }

        Answer cutAt(int bytes) {
            return new Answer(status, headers, body, bytes);
        }
    }

    interface Handler {
        Answer answer(Call call) throws Exception;
    }

    private final String source;
    private final HttpServer server;
    private final Deque<Map.Entry<Pattern, Handler>> routes = new ConcurrentLinkedDeque<>();
    private final List<Call> calls = new CopyOnWriteArrayList<>();

    StandIn(String source) {
        this.source = source;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::serve);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
    }

    /** The latest route whose pattern matches the whole path answers. Anything else is a 404. */
    StandIn on(String path, Handler handler) {
        routes.push(Map.entry(Pattern.compile(path), handler));
        return this;
    }

    StandIn on(String path, Answer answer) {
        return on(path, _ -> answer);
    }

    List<Call> calls(String path) {
        return calls.stream().filter(call -> call.path().matches(path)).toList();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Switches on just these sources, pointed at their stand-ins, with no waiting between requests. */
    static Headnote serving(Headnote headnote, StandIn... standIns) {
        var settings = new HashMap<>(Map.of(
                "HEADNOTE_OFFLINE", "false",
                "HEADNOTE_BACKOFF_SECONDS", "0.002",
                "HEADNOTE_SOURCES",
                        Stream.of(standIns).map(standIn -> standIn.source).collect(joining(","))));
        for (StandIn standIn : standIns) {
            Site site = Site.api(standIn.source);
            settings.putAll(Map.of(
                    site.setting("URL"),
                    standIn.url(),
                    site.setting("PACE_SECONDS"),
                    "0",
                    site.setting("LIMITS"),
                    "100000/1d"));
        }
        return headnote.with(settings);
    }

    private void serve(HttpExchange exchange) throws IOException {
        var query = new HashMap<String, String>();
        for (String pair : Splitter.on('&')
                .omitEmptyStrings()
                .split(Objects.toString(exchange.getRequestURI().getRawQuery(), ""))) {
            String[] parts = (pair.contains("=") ? pair : pair + "=").split("=", 2);
            query.merge(
                    URLDecoder.decode(parts[0], UTF_8),
                    URLDecoder.decode(parts[1], UTF_8),
                    (first, next) -> first + " " + next);
        }
        var call = new Call(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                query,
                exchange.getRequestHeaders(),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                System.nanoTime());
        calls.add(call);
        Answer answer;
        try {
            answer = conditional(
                    call,
                    routes.stream()
                            .filter(route -> route.getKey().matcher(call.path()).matches())
                            .map(Map.Entry::getValue)
                            .findFirst()
                            .orElse(_ -> Answer.empty(404))
                            .answer(call));
        } catch (Exception | AssertionError e) {
            answer = Answer.html(Throwables.getStackTraceAsString(e)).status(500);
        }
        answer.headers().forEach(exchange.getResponseHeaders()::set);
        boolean bare = call.method().equals("HEAD") || answer.body().length == 0;
        if (call.method().equals("HEAD")) {
            exchange.getResponseHeaders().set("Content-Length", String.valueOf(answer.body().length));
        }
        exchange.sendResponseHeaders(answer.status(), bare ? -1 : answer.body().length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(answer.body(), 0, bare ? 0 : Math.min(answer.cutAt(), answer.body().length));
            out.flush();
        }
    }

    /** Tags every success, and honours If-None-Match and Range, as file servers do. */
    private static Answer conditional(Call call, Answer answer) {
        if (answer.status() != 200) {
            return answer;
        }
        String tag = answer.headers().getOrDefault("ETag", "\"" + Arrays.hashCode(answer.body()) + "\"");
        if (tag.equals(call.header("If-None-Match"))) {
            return Answer.empty(304);
        }
        if (call.header("Range") == null) {
            return answer.header("ETag", tag);
        }
        int from = Integer.parseInt(call.header("Range").replaceAll("bytes=|-.*", ""));
        int length = answer.body().length;
        return from >= length
                ? Answer.empty(416)
                : new Answer(206, answer.headers(), Arrays.copyOfRange(answer.body(), from, length), answer.cutAt())
                        .header("ETag", tag)
                        .header("Content-Range", "bytes %d-%d/%d".formatted(from, length - 1, length));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
