package org.headnote.mcp;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What both revisions ask for in the same words: tools, resources and prompts. A refusal is an {@link McpException}. */
final class Methods {
    static final String CALL = "tools/call";
    static final String READ = "resources/read";
    static final String PROMPT = "prompts/get";
    static final Set<String> NAMES =
            Set.of("tools/list", CALL, "resources/list", "resources/templates/list", READ, "prompts/list", PROMPT);

    private final ToolSet set;

    Methods(ToolSet set) {
        this.set = set;
    }

    String instructions() {
        return Guidance.instructions(set);
    }

    ObjectNode answer(String method, JsonNode params, Desk desk) {
        if (method.endsWith("/list") && params.hasNonNull("cursor")) {
            throw McpException.invalidParams("This list has one page, so it takes no cursor");
        }
        return switch (method) {
            case "tools/list" ->
                listing(
                        "tools",
                        set.toolsFor(desk.caller()).stream()
                                .map(Definitions::of)
                                .toList());
            case CALL ->
                result(Budget.call(
                        tool(params, desk.caller()),
                        desk,
                        params.hasNonNull("arguments") ? params.path("arguments") : Json.MAPPER.createObjectNode()));
            case "resources/list" -> listing("resources", Resources.LISTED);
            case "resources/templates/list" -> listing("resourceTemplates", Resources.TEMPLATES);
            case READ -> listing("contents", List.of(Resources.read(named(params, "uri"), desk)));
            case "prompts/list" -> listing("prompts", Prompts.listed());
            case PROMPT ->
                listing(
                        "messages",
                        List.of(Map.of(
                                "role",
                                "user",
                                "content",
                                text(Prompts.write(named(params, "name"), params.path("arguments"), set)))));
            default -> throw new McpException(ErrorCodes.METHOD_NOT_FOUND, "There is no such method");
        };
    }

    Tool<?, ?> tool(JsonNode params, Caller caller) {
        String name = named(params, "name");
        List<Tool<?, ?>> offered = set.toolsFor(caller);
        return offered.stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow(() -> McpException.invalidParams("There is no tool \"%s\" here: use %s"
                        .formatted(
                                Ascii.truncate(name, 60, "..."),
                                offered.stream().map(Tool::name).collect(joining(", ")))));
    }

    private static String named(JsonNode params, String field) {
        return params.path(field)
                .stringValueOpt()
                .orElseThrow(() -> McpException.invalidParams("The request needs a \"%s\"".formatted(field)));
    }

    private static ObjectNode result(Tool.Outcome outcome) {
        return switch (outcome) {
            case Tool.Answered answer -> content(answer.text(), false).set("structuredContent", answer.result());
            case Tool.Refused(String message) -> content(Ascii.truncate(message, Budget.USUAL, "..."), true);
            // No structured content: clients would check it against the schema of an answer.
            case Tool.Unchecked unchecked -> content(Json.MAPPER.writeValueAsString(unchecked.result()), true);
        };
    }

    private static ObjectNode content(String text, boolean error) {
        return listing("content", List.of(text(text))).put("isError", error);
    }

    private static ObjectNode text(String text) {
        return Json.MAPPER.createObjectNode().put("type", "text").put("text", text);
    }

    private static ObjectNode listing(String name, List<?> items) {
        return Json.MAPPER.createObjectNode().set(name, Json.MAPPER.valueToTree(items));
    }
}
