package org.headnote.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpFeature;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.headnote.schemas.Json;
import org.headnote.schemas.Version;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Revision 2026-07-28. The SDK checks each request's metadata and headers, and answers {@code server/discover}. */
final class Modern {
    private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(Json.MAPPER);
    private static final String CALL = "call";
    private static final long LISTS_KEEP_MILLIS = Duration.ofMinutes(10).toMillis();

    private final McpServer server;

    Modern(Methods methods) {
        server = McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder("headnote", Version.CURRENT)
                        .build())
                .instructions(methods.instructions())
                .jsonMapper(JSON)
                .feature(new Feature(methods))
                .discoverCache(LISTS_KEEP_MILLIS, McpSchema.CacheScope.PUBLIC)
                .build();
    }

    /** Gives the client any progress that it asked for, and then the reply. */
    void answer(Message request, Call call, Consumer<Object> client) {
        var asked = new JsonRpc.JSONRPCRequest(
                request.method(),
                Json.MAPPER.treeToValue(request.id(), Object.class),
                request.params().isObject() ? Json.MAPPER.treeToValue(request.params(), Object.class) : Map.of());
        McpTransportResponse response =
                requireNonNull(server.handleBlocking(context(call), asked).block());
        if (response instanceof McpTransportResponse.Streaming stream) {
            stream.messages().doOnNext(client).blockLast();
        } else {
            client.accept(
                    response instanceof McpTransportResponse.Result result
                            ? result.response()
                            : ((McpTransportResponse.Error) response).response());
        }
    }

    HttpServlet servlet(Function<HttpServletRequest, Desk> desks) {
        return HttpServletMcpTransport.builder(server)
                .jsonMapper(JSON)
                .endpoint(Reread.PATH)
                .maxRequestSize(Message.LARGEST)
                .httpHeaderValidator(_ -> {})
                // A client cancels by hanging up, which shows only when something is written.
                .keepAliveInterval(Duration.ofSeconds(1))
                .contextExtractor(request -> context(new Call(desks.apply(request))))
                .build();
    }

    private static McpTransportContext context(Call call) {
        return McpTransportContext.create(Map.of(CALL, call));
    }

    private record Complete(@JsonValue ObjectNode json) implements McpSchema.Result {
        Complete {
            json.put("resultType", "complete");
        }

        @Override
        public String resultType() {
            return json.path("resultType").asString();
        }

        @Override
        public Map<String, Object> meta() {
            return Map.of();
        }
    }

    private record Feature(Methods served) implements McpFeature {
        @Override
        public Set<String> methods() {
            return Methods.NAMES;
        }

        @Override
        public void capabilities(McpSchema.ServerCapabilities.Builder capabilities) {
            capabilities.tools(false).resources(false, false).prompts(false);
        }

        @Override
        public Mono<McpAsyncResponse<Complete>> handle(McpRequestContext context, Object written) {
            var call = (Call) context.transportContext().get(CALL);
            JsonNode params = Json.MAPPER.valueToTree(written);
            if (context.method().equals(Methods.CALL)) {
                // An unknown tool is refused before the stream opens, while the HTTP status can still say so.
                served.tool(params, call.desk().caller());
                return Mono.just(McpAsyncResponse.streaming(client -> Mono.fromCallable(() ->
                                new Complete(served.answer(
                                        Methods.CALL,
                                        params,
                                        call.reportingTo(
                                                (done, total) -> client.progress((double) done, (double) total, null)
                                                        .subscribe()))))
                        .doOnCancel(call::cancel)));
            }
            ObjectNode result = served.answer(context.method(), params, call.desk());
            if (!context.method().equals(Methods.PROMPT)) {
                // A document may be taken down at any moment, and the tools listed depend on who asks.
                result.put("ttlMs", context.method().equals(Methods.READ) ? 0 : LISTS_KEEP_MILLIS)
                        .put("cacheScope", "private");
            }
            return Mono.just(McpAsyncResponse.result(new Complete(result)));
        }
    }
}
