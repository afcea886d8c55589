package org.headnote.mcp;

import com.google.common.base.Suppliers;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.headnote.schemas.Json;
import org.headnote.schemas.Lines;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** MCP over stdio, in either revision. Each of the SDK's transports knows only one, and the older stops for good at a line that is not JSON. */
public final class StdioServer {
    private static final int CALLS_IN_FLIGHT = 64;
    private final Desk desk;
    private final OutputStream out;
    private final Supplier<Legacy> legacy;
    private final Supplier<Modern> modern;
    private final Semaphore room = new Semaphore(CALLS_IN_FLIGHT);
    private final Map<JsonNode, Call> inFlight = new ConcurrentHashMap<>();

    private StdioServer(Desk desk, Methods methods, OutputStream out) {
        this.desk = desk;
        this.out = out;
        legacy = Suppliers.memoize(() -> Legacy.serving(methods));
        modern = Suppliers.memoize(() -> new Modern(methods));
    }

    /** Serves until the input ends and every reply has been written. */
    public static void serve(Desk desk, ToolSet set, InputStream in, OutputStream out) throws IOException {
        var server = new StdioServer(desk, new Methods(set), out);
        var lines = new Lines(in, Message.LARGEST);
        try (ExecutorService calls = Executors.newCachedThreadPool()) {
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                try {
                    if (line.tooLong()) {
                        throw new McpException(ErrorCodes.INVALID_REQUEST, Message.TOO_LARGE);
                    }
                    server.receive(Message.read(line.content()), calls);
                } catch (McpException e) {
                    server.send(Message.failure(null, e));
                }
            }
        }
    }

    private void receive(Message message, ExecutorService calls) {
        JsonNode id = message.id();
        if (id == null) {
            message.cancels().map(inFlight::get).ifPresent(Call::cancel);
            return;
        }
        var call = new Call(desk);
        room.acquireUninterruptibly();
        inFlight.put(id, call);
        calls.execute(() -> {
            try {
                answer(message, call);
            } finally {
                inFlight.remove(id, call);
                room.release();
            }
        });
    }

    private void answer(Message request, Call call) {
        Consumer<Object> client = reply -> {
            if (!call.isCancelled()) {
                send(reply);
            }
        };
        try {
            if (request.isModern()) {
                modern.get().answer(request, call, client);
            } else {
                legacy.get().answer(request, call, client);
            }
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            // Without a reply the client would wait for ever.
            client.accept(Message.failure(request.id(), ErrorCodes.INTERNAL_ERROR, Bugs.logged("A request", e)));
        }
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
}
