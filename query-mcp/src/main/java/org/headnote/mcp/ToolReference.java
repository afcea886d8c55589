package org.headnote.mcp;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The reference page for the tools, in Markdown, from the definitions that clients are given. */
public final class ToolReference {
    public static final String COMMAND = "./headnote call --reference > docs/tool-reference.md";

    private ToolReference() {}

    public static String page() {
        var page = new StringJoiner("\n");
        page.add(
                "# Tool reference\n\nGenerated from the definitions by `%s`. [Tools](tools.md) explains verdicts and limits.\n"
                        .formatted(COMMAND));
        page.add("| Set | Tools |\n|---|---|");
        for (ToolSet set : ToolSet.values()) {
            page.add("| `%s` | %s |"
                    .formatted(
                            set.code(),
                            set.tools().stream()
                                    .map(tool -> "[`%1$s`](#%1$s)".formatted(tool.name()))
                                    .collect(joining(", "))));
        }
        Tools.ALL.forEach(tool -> page.add(section(tool)));
        return page + "\n";
    }

    private static String section(Tool<?, ?> tool) {
        JsonNode definition = Definitions.of(tool);
        JsonNode input = definition.path("inputSchema");
        String effect = switch (tool.effect()) {
            case READS -> "Reads only.";
            case READS_LIVE -> "Reads only, and may ask outside sources.";
            case WRITES -> "Writes to the caller's own records.";
            case WRITES_OUTSIDE -> "Writes to an outside service.";
        };
        Set<String> required =
                input.path("required").valueStream().map(JsonNode::asString).collect(toSet());
        String rows = input.path("properties")
                .propertyStream()
                .map(argument -> "| `%s`%s | %s | %s |\n"
                        .formatted(
                                argument.getKey(),
                                required.contains(argument.getKey()) ? " (required)" : "",
                                type(argument.getValue()),
                                argument.getValue()
                                        .path("description")
                                        .asString("")
                                        .replace("|", "\\|")
                                        .replace('\n', ' ')))
                .collect(joining());
        return "\n## %s\n\n**%s.** %s %s\n\n%sResult: %s."
                .formatted(
                        tool.name(),
                        tool.title(),
                        tool.description(),
                        effect,
                        rows.isEmpty() ? "" : "| Argument | Type | Meaning |\n|---|---|---|\n" + rows + "\n",
                        quoted(definition.at("/outputSchema/properties").propertyNames().stream()));
    }

    private static String type(JsonNode schema) {
        if (schema.has("enum")) {
            return quoted(schema.path("enum").valueStream().map(JsonNode::asString));
        }
        if (schema.has("items")) {
            return "list of " + type(schema.path("items"));
        }
        return schema.has("properties")
                ? "{" + quoted(schema.path("properties").propertyNames().stream()) + "}"
                : schema.path("type").asString("any");
    }

    private static String quoted(Stream<String> names) {
        return names.map(name -> "`" + name + "`").collect(joining(", "));
    }
}
