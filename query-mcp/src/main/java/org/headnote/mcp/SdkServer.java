package org.headnote.mcp;

import java.util.function.Function;
import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessSyncServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.util.Map;
import org.headnote.schemas.Json;
import org.headnote.schemas.Version;
import tools.jackson.core.type.TypeReference;

/** Adapts the tools to the SDK's stateless server, for the protocol revisions up to 2025-11-25. */
final class SdkServer {
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(Json.MAPPER);
    static final int LARGEST_MESSAGE = 1 << 20;
    private static final TypeReference<Map<String, Object>> MAP = new TypeReference<>() {};

    private SdkServer() {}

    static McpStatelessSyncServer start(McpStatelessServerTransport transport, ToolSet set, Function<io.modelcontextprotocol.common.McpTransportContext, Desk> desk) {
        return McpServer.sync(transport)
                .serverInfo("headnote", Version.CURRENT)
                .instructions(Tools.INSTRUCTIONS)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(JSON)
                // Tools check their own arguments, with better messages, and an answer is the record that its schema
                // came from.
                .validateToolInputs(false)
                .jsonSchemaValidator((_, _) -> JsonSchemaValidator.ValidationResponse.asValid(""))
                .immediateExecution(true)
                .tools(set.tools().stream().map(tool -> specification(tool, desk)).toList())
                .build();
    }

    private static SyncToolSpecification specification(Tool<?, ?> tool, Function<io.modelcontextprotocol.common.McpTransportContext, Desk> desk) {
        McpSchema.Tool described = McpSchema.Tool.builder(
                        tool.name(), Json.MAPPER.convertValue(Schemas.ofRequest(tool.request()), MAP))
                .title(tool.title())
                .description(tool.description())
                .outputSchema(Json.MAPPER.convertValue(Schemas.ofAnswer(tool.answer()), MAP))
                .annotations(McpSchema.ToolAnnotations.builder()
                        .title(tool.title())
                        .readOnlyHint(true)
                        .destructiveHint(false)
                        .idempotentHint(true)
                        .openWorldHint(tool.effect() != Tool.Effect.READS)
                        .build())
                .build();
        return new SyncToolSpecification(
                described,
                (context, request) -> result(tool.call(desk.apply(context), Json.MAPPER.valueToTree(requireNonNullElse(request.arguments(), Map.of())))));
    }

    private static McpSchema.CallToolResult result(Tool.Outcome outcome) {
        McpSchema.CallToolResult.Builder result = McpSchema.CallToolResult.builder();
        return switch (outcome) {
            case Tool.Answered answer ->
                result.isError(false)
                        .structuredContent(answer.result())
                        .addTextContent(answer.text())
                        .build();
            case Tool.Refused(String message) ->
                result.isError(true).addTextContent(message).build();
            // No structured content: clients would check it against the schema of an answer.
            case Tool.Unchecked unchecked ->
                result.isError(true)
                        .addTextContent(Json.MAPPER.writeValueAsString(unchecked.result()))
                        .build();
        };
    }
}
