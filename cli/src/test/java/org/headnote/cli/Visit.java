package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;

/** A client of a server that a test has started, with the headers that it sends each time. */
record Visit(String url, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static Running serve(Headnote headnote, String... options) {
        return Running.start(
                headnote,
                Stream.concat(Stream.of("serve", "--http", "--port", "0"), Stream.of(options))
                        .toArray(String[]::new));
    }

    static Visit to(Running server) {
        return new Visit(server.url(), Map.of());
    }

    Visit with(String header, String value) {
        return new Visit(
                url,
                ImmutableMap.<String, String>builder()
                        .putAll(headers)
                        .put(header, value)
                        .buildKeepingLast());
    }

    Visit bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    HttpResponse<String> get(String path) {
        return send("GET", path, "");
    }

    HttpResponse<String> post(String path, String method, Map<String, ?> parameters) {
        return send(
                "POST",
                path,
                Json.MAPPER.writeValueAsString(
                        Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", parameters)));
    }

    HttpResponse<String> list() {
        return post("/mcp", "tools/list", Map.of());
    }

    List<String> tools(String path) {
        return Json.MAPPER
                .readTree(post(path, "tools/list", Map.of()).body())
                .at("/result/tools")
                .valueStream()
                .map(tool -> tool.path("name").asString())
                .toList();
    }

    /** The whole reply. */
    JsonNode call(String tool, Map<String, ?> arguments) {
        return Json.MAPPER.readTree(post("/mcp", "tools/call", Map.of("name", tool, "arguments", arguments))
                .body());
    }

    HttpResponse<String> send(String method, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .headers("Content-Type", "application/json", "Accept", "application/json, text/event-stream")
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.body()).doesNotContain("Exception", "stackTrace", ".java", "Tomcat");
        return response;
    }

    /** Java's client will not send another Host. */
    String statusAs(String host, String path) throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort())) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.0\r\nHost: %s\r\n\r\n"
                            .formatted(path, host)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8).substring(9, 12);
        }
    }
}
