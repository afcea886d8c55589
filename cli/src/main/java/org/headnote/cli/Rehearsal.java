package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Runs the common commands once, so that the JDK's start-up cache holds the classes that they load. */
public final class Rehearsal {
    private static final String CONVERSATION = """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"rehearsal","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            {"jsonrpc":"2.0","id":2,"method":"tools/list"}
            {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"search_cases","arguments":{"query":"ferry"}}}
            {"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":"citation_mentions","arguments":{"citation":"Wren"}}}
            {"jsonrpc":"2.0","id":5,"method":"server/discover","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}}
            """;

    private Rehearsal() {}

    public static void main(String[] arguments) {
        String folder = arguments[0];
        var session = new Session(
                Map.of("HEADNOTE_DATA", folder, "HEADNOTE_OFFLINE", "true"),
                new ByteArrayInputStream(CONVERSATION.getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                System.err);
        List<List<String>> commands = List.of(
                List.of("demo", "--folder", folder),
                List.of("serve"),
                List.of("coverage"),
                List.of("search", "ferry", "--json"),
                List.of("call", "citation_read", "{\"citation\":\"901 U.S. 101\"}"),
                List.of("extract", folder + "/fictional.jsonl"));
        System.exit(commands.stream()
                .mapToInt(command -> Main.run(session, command.toArray(String[]::new)))
                .max()
                .orElseThrow());
    }
}
