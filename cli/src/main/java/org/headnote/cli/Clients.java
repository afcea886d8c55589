package org.headnote.cli;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.schemas.Json;

/** How to connect an assistant to this copy of Headnote. */
final class Clients {
    private Clients() {}

    static String configuration(Map<String, String> settings) {
        String command = System.getProperty("headnote.command", "headnote");
        var sorted = new TreeMap<>(settings);
        var server = new LinkedHashMap<String, Object>();
        server.put("command", command);
        server.put("args", List.of("serve"));
        if (!sorted.isEmpty()) {
            server.put("env", sorted);
        }
        return """
        Connect Claude Code:
          claude mcp add headnote %s-- %s serve
        Connect Claude Desktop, in claude_desktop_config.json:
          %s""".formatted(
                        sorted.entrySet().stream()
                                .map(one -> "--env " + quoted(one.getKey() + "=" + one.getValue()) + " ")
                                .collect(joining()),
                        quoted(command),
                        Json.MAPPER.writeValueAsString(Map.of("mcpServers", Map.of("headnote", server))));
    }

    static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
