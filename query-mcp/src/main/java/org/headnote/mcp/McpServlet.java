package org.headnote.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One set of tools over Streamable HTTP, in either revision, at any path. Origin, Host and tokens are for the filters before it to check. */
public final class McpServlet extends HttpServlet {
    private static final long serialVersionUID = 1;
    private static final String SESSION = "Mcp-Session-Id";
    private static final String JSON = "application/json";

    /** Every client counts its requests from 1, so a session's only use is to say whose request is being cancelled. No server remembers it. */
    private record Ticket(Caller caller, String session, JsonNode id) {}

    private final transient Function<HttpServletRequest, Desk> desks;
    private final transient Supplier<Legacy> legacy;
    private final transient Supplier<HttpServlet> modern;
    private final transient Map<Ticket, Call> inFlight = new ConcurrentHashMap<>();

    public McpServlet(ToolSet set, Function<HttpServletRequest, Desk> desks) {
        this.desks = desks;
        var methods = new Methods(set);
        legacy = Suppliers.memoize(() -> Legacy.serving(methods));
        modern = Suppliers.memoize(() -> new Modern(methods).servlet(desks));
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        response.setCharacterEncoding(UTF_8);
        if (!request.getMethod().equals("POST")) {
            response.setHeader("Allow", "POST");
            refuse(response, HttpServletResponse.SC_METHOD_NOT_ALLOWED, "This endpoint takes MCP messages by POST");
            return;
        }
        // A web page can post a form to any address without asking, but not JSON.
        if (!Strings.nullToEmpty(request.getContentType())
                .split(";", 2)[0]
                .strip()
                .equalsIgnoreCase(JSON)) {
            refuse(response, HttpServletResponse.SC_UNSUPPORTED_MEDIA_TYPE, "The Content-Type must be " + JSON);
            return;
        }
        byte[] body = request.getInputStream().readNBytes(Message.LARGEST + 1);
        if (body.length > Message.LARGEST) {
            refuse(response, HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE, Message.TOO_LARGE);
            return;
        }
        Message message;
        try {
            message = Message.read(body);
        } catch (McpException e) {
            write(response, HttpServletResponse.SC_BAD_REQUEST, Message.failure(null, e));
            return;
        }
        String revision = requireNonNullElse(request.getHeader("MCP-Protocol-Version"), Legacy.LAST_REVISION);
        if (message.isModern()
                || (revision.compareTo(Legacy.LAST_REVISION) > 0
                        && !message.method().equals("initialize"))) {
            modern.get().service(new Reread(request, body), response);
        } else {
            serveLegacy(message, desks.apply(request), request.getHeader(SESSION), response);
        }
    }

    private void serveLegacy(Message message, Desk desk, @Nullable String given, HttpServletResponse response)
            throws IOException {
        String session = given == null ? UUID.randomUUID().toString() : given;
        JsonNode id = message.id();
        if (id == null) {
            message.cancels()
                    .map(other -> inFlight.get(new Ticket(desk.caller(), session, other)))
                    .ifPresent(Call::cancel);
            response.setStatus(HttpServletResponse.SC_ACCEPTED);
            return;
        }
        if (message.method().equals("initialize")) {
            response.setHeader(SESSION, UUID.randomUUID().toString());
        }
        boolean streamed = message.progressToken().isPresent();
        response.setContentType(streamed ? "text/event-stream" : JSON);
        response.setHeader("X-Accel-Buffering", "no");
        PrintWriter writer = response.getWriter();
        var call = new Call(desk);
        var ticket = new Ticket(desk.caller(), session, id);
        inFlight.put(ticket, call);
        try {
            legacy.get().answer(message, call, reply -> {
                if (call.isCancelled()) {
                    response.setContentType("text/event-stream");
                    return;
                }
                String json = Json.MAPPER.writeValueAsString(reply);
                writer.write(streamed ? "event: message\ndata: " + json + "\n\n" : json);
                // This flushes. A stream cannot be resumed, so a client that has left it will never see the result.
                if (streamed && writer.checkError()) {
                    call.cancel();
                }
            });
        } finally {
            inFlight.remove(ticket, call);
        }
    }

    private static void refuse(HttpServletResponse response, int status, String why) throws IOException {
        write(response, status, Message.failure(null, ErrorCodes.INVALID_REQUEST, why));
    }

    private static void write(HttpServletResponse response, int status, ObjectNode reply) throws IOException {
        response.setStatus(status);
        response.setContentType(JSON);
        response.getWriter().write(Json.MAPPER.writeValueAsString(reply));
    }
}
