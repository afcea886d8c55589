package org.headnote.mcp;

import java.util.function.Function;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import java.io.IOException;
import java.util.Map;
import io.modelcontextprotocol.common.McpTransportContext;
import jakarta.servlet.ServletException;
/** One set of tools over Streamable HTTP, at any path. Origin, Host and tokens are for the filters before it to check. */
public final class McpServlet extends HttpServlet {
  private static final long serialVersionUID = 1;
  private final transient HttpServletStatelessServerTransport transport;
  public McpServlet(ToolSet set, Function<HttpServletRequest, Desk> desks) {
    transport = HttpServletStatelessServerTransport.builder().jsonMapper(SdkServer.JSON).messageEndpoint("").maxRequestSize(SdkServer.LARGEST_MESSAGE)
      .contextExtractor(request -> McpTransportContext.create(Map.of("desk", desks.apply(request)))).build();
    SdkServer.start(transport, set, context -> (Desk) context.get("desk"));
  }
  @Override protected void service(HttpServletRequest request, HttpServletResponse response) throws ServletException, IOException { transport.service(request, response); }
}
