package org.headnote.mcp;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.headnote.mcp.hosting.Gate;

/** Stateless Streamable HTTP at {@code /mcp} and {@code /mcp/SET}, and any other servlets, all behind one gate. */
public final class HttpServer {
    private final Function<Caller, Desk> desks;
    private final Map<String, HttpServlet> servlets = new HashMap<>();

    public HttpServer(ToolSet usual, Function<Caller, Desk> desks) {
        this.desks = desks;
        for (ToolSet set : ToolSet.values()) {
            servlets.put("/mcp/" + set.code(), new McpServlet(set, this::desk));
        }
        servlets.put("/mcp", new McpServlet(usual, this::desk));
    }

    /** Adds a servlet, which is given the way to each request's desk. */
    public HttpServer with(String mapping, Function<Function<HttpServletRequest, Desk>, HttpServlet> servlet) {
        servlets.put(mapping, servlet.apply(this::desk));
        return this;
    }

    private Desk desk(HttpServletRequest request) {
        return desks.apply(Gate.caller(request));
    }

    public WebHost start(InetSocketAddress address, Gate gate, BooleanSupplier ready) throws IOException {
        return new WebHost(address, () -> true, ready, servlets, gate);
    }
}
