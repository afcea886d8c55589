package org.headnote.mcp.pages;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.headnote.mcp.Desk;

/** A page and its path. It answers GET and POST, and refuses a bad request with an {@link IllegalArgumentException}. */
public record Route(String path, View view) {
    /** Makes the page for one request. */
    public interface View {
        Page of(HttpServletRequest request, Desk desk) throws IOException;
    }
}
