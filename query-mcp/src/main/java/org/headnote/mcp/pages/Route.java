package org.headnote.mcp.pages;

import org.headnote.mcp.Desk;
import java.io.IOException;
import jakarta.servlet.http.HttpServletRequest;
/** A page and its path. It answers GET and POST, and refuses a bad request with an {@link IllegalArgumentException}. */
public record Route(String path, View view) {
/** Makes the page for one request. */
public interface View { Page of(HttpServletRequest request, Desk desk) throws IOException; }
}
