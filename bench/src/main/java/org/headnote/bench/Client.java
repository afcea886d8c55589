package org.headnote.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;

/** An MCP client that adds as little as it can to what it times. */
interface Client {
    String exchange(String request) throws IOException, InterruptedException;

    static Client overStdio(Process server) {
        return request -> {
            server.outputWriter(UTF_8).append(request).append('\n').flush();
            return requireNonNull(server.inputReader(UTF_8).readLine(), "the server stopped");
        };
    }

    default void initialize() throws IOException, InterruptedException {
        exchange(request(
                "initialize",
                Map.of(
                        "protocolVersion",
                        "2025-11-25",
                        "capabilities",
                        Map.of(),
                        "clientInfo",
                        Map.of("name", "bench", "version", "1"))));
    }

    default String call(String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        return exchange(request("tools/call", Map.of("name", tool, "arguments", arguments)));
    }

    default void succeed(String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        String reply = call(tool, arguments);
        if (!reply.contains("\"isError\":false")) {
            throw new IOException("%s failed for %s: %s".formatted(tool, arguments, reply));
        }
    }

    /** The result's text, parsed: an answer, or the verdict {@code unchecked}. */
    default JsonNode answer(String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        return Json.MAPPER.readTree(Json.MAPPER
                .readTree(call(tool, arguments))
                .at("/result/content/0/text")
                .asString());
    }

    private static String request(String method, Map<String, Object> parameters) {
        return Json.MAPPER.writeValueAsString(
                Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", parameters));
    }
}
