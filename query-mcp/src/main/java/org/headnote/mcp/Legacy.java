package org.headnote.mcp;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.util.Map;
import java.util.function.Consumer;
import org.headnote.schemas.Json;
import org.headnote.schemas.Version;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The revisions up to 2025-11-25. The SDK's stateless server makes the handshake. It is not given the tools, since it wants every
 * schema before it starts and cannot report progress.
 */
final class Legacy implements McpStatelessServerTransport {
    static final String LAST_REVISION = "2025-11-25";
    private final Methods methods;
    private @Nullable McpStatelessServerHandler handshake;

    private Legacy(Methods methods) {
        this.methods = methods;
    }

    static Legacy serving(Methods methods) {
        var legacy = new Legacy(methods);
        McpServer.sync(legacy)
                .serverInfo("headnote", Version.CURRENT)
                .instructions(methods.instructions())
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .tools(false)
                        .resources(false, false)
                        .prompts(false)
                        .build())
                .jsonMapper(new JacksonMcpJsonMapper(Json.MAPPER))
                .jsonSchemaValidator((_, _) -> JsonSchemaValidator.ValidationResponse.asValid(""))
                .immediateExecution(true)
                .build();
        return legacy;
    }

    /** Gives the client any progress that it asked for, and then the reply. */
    void answer(Message request, Call call, Consumer<Object> client) {
        Desk desk = call.reportingTo((done, total) ->
                request.progressToken().ifPresent(token -> client.accept(progress(token, done, total))));
        try {
            client.accept(
                    Methods.NAMES.contains(request.method())
                            ? Message.envelope()
                                    .set("id", request.id())
                                    .set("result", methods.answer(request.method(), request.params(), desk))
                            : lifecycle(request));
        } catch (Resources.Missing e) {
            client.accept(Message.failure(
                    request.id(),
                    new McpException(
                            McpSchema.ErrorCodes.RESOURCE_NOT_FOUND,
                            e.error().message(),
                            e.error().data())));
        } catch (McpException e) {
            client.accept(Message.failure(request.id(), e));
        }
    }

    private static ObjectNode progress(JsonNode token, long done, long total) {
        ObjectNode notice = Message.envelope().put("method", McpSchema.METHOD_NOTIFICATION_PROGRESS);
        notice.putObject("params")
                .set("progressToken", token)
                .put("progress", done)
                .put("total", total);
        return notice;
    }

    private McpSchema.JSONRPCResponse lifecycle(Message request) {
        var asked = new McpSchema.JSONRPCRequest(
                McpSchema.JSONRPC_VERSION,
                Ascii.truncate(request.method(), 100, "..."),
                Json.MAPPER.treeToValue(request.id(), Object.class),
                request.params().isObject() ? request.params() : Map.of());
        // The SDK's own account of unreadable parameters names its classes.
        return Mono.defer(() -> requireNonNull(handshake).handleRequest(McpTransportContext.EMPTY, asked))
                .filter(reply -> reply.error() == null || reply.error().code() == McpSchema.ErrorCodes.METHOD_NOT_FOUND)
                .onErrorComplete()
                .blockOptional()
                .orElseThrow(() -> McpException.invalidParams("The request's parameters could not be read"));
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        handshake = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }
}
