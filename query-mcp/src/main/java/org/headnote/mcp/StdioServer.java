package org.headnote.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.headnote.schemas.Json;
import org.headnote.schemas.Lines;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** MCP over stdio. The SDK's own transport stops for good at a line that is not JSON; this one answers it and reads on. */
public final class StdioServer implements McpStatelessServerTransport {
    private static final int CALLS_IN_FLIGHT = 64;

    private final OutputStream out;
    private @Nullable McpStatelessServerHandler handler;

    private StdioServer(OutputStream out) {
        this.out = out;
    }

    /** Serves until the input ends and every reply has been written. */
    public static void serve(Desk desk, ToolSet set, InputStream in, OutputStream out) throws IOException {
        var server = new StdioServer(out);
        SdkServer.start(server, set, _ -> desk);
        var room = new Semaphore(CALLS_IN_FLIGHT);
        var lines = new Lines(in, SdkServer.LARGEST_MESSAGE);
        try (ExecutorService calls = Executors.newCachedThreadPool()) {
            for (Lines.Line next = lines.next(); next != null; next = lines.next()) {
                Lines.Line line = next;
                room.acquireUninterruptibly();
                calls.execute(() -> {
                    try {
                        server.handle(line);
                    } finally {
                        room.release();
                    }
                });
            }
        }
    }

    private void handle(Lines.Line line) {
        if (line.tooLong()) {
            refuse(null, McpSchema.ErrorCodes.INVALID_REQUEST, "The message is larger than 1 MB");
            return;
        }
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(SdkServer.JSON, new String(line.content(), UTF_8));
        } catch (IOException | RuntimeException e) {
            refuse(null, McpSchema.ErrorCodes.PARSE_ERROR, "The line is not a JSON-RPC message");
            return;
        }
        // A stateless server has no use for notifications, and asks nothing that could be answered.
        if (message instanceof McpSchema.JSONRPCRequest request) {
            try {
                send(requireNonNull(requireNonNull(handler)
                        .handleRequest(McpTransportContext.EMPTY, request)
                        .block()));
            } catch (RuntimeException e) {
                refuse(request.id(), McpSchema.ErrorCodes.INVALID_PARAMS, "The request's parameters could not be read");
            }
        }
    }

    private void refuse(@Nullable Object id, int code, String message) {
        send(Json.MAPPER
                .createObjectNode()
                .put("jsonrpc", McpSchema.JSONRPC_VERSION)
                .putPOJO("id", id)
                .putPOJO("error", Map.of("code", code, "message", message)));
    }

    private void send(Object reply) {
        byte[] json = Json.MAPPER.writeValueAsBytes(reply);
        synchronized (this) {
            try {
                out.write(json);
                out.write('\n');
                out.flush();
            } catch (IOException e) {
                LoggerFactory.getLogger(StdioServer.class).debug("The client has gone", e);
            }
        }
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }
}
