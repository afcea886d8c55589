package org.headnote.mcp;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.headnote.schemas.Json;
import tools.jackson.databind.node.ObjectNode;

/** Tools as {@code tools/list} describes them. Each is worked out when first asked for. */
final class Definitions {
    private static final Map<String, ObjectNode> MADE = new ConcurrentHashMap<>();

    private Definitions() {}

    static ObjectNode of(Tool<?, ?> tool) {
        return MADE.computeIfAbsent(tool.name(), _ -> describe(tool));
    }

    private static ObjectNode describe(Tool<?, ?> tool) {
        ObjectNode input = Schemas.ofRequest(tool.request());
        ObjectNode output = Schemas.ofAnswer(tool.answer());
        if (Budget.lendsOffset(tool)) {
            input.withObjectProperty("properties")
                    .putObject("offset")
                    .put("type", "integer")
                    .put("description", "A nextOffset");
        }
        if (input.path("properties").has("offset")) {
            output.withObjectProperty("properties")
                    .withObjectProperty("nextOffset")
                    .putIfAbsent("description", Json.MAPPER.stringNode("Present if the list was cut short"));
        }
        ObjectNode definition = Json.MAPPER
                .createObjectNode()
                .put("name", tool.name())
                .put("title", tool.title())
                .put("description", tool.description())
                .set("inputSchema", input)
                .set("outputSchema", output);
        definition
                .putObject("annotations")
                .put("title", tool.title())
                .put("readOnlyHint", !tool.effect().writes())
                .put("destructiveHint", false)
                .put("idempotentHint", tool.effect() != Tool.Effect.WRITES_OUTSIDE)
                .put("openWorldHint", tool.effect() != Tool.Effect.READS);
        return definition;
    }
}
