package org.headnote.mcp.pages;

import j2html.tags.DomContent;
import java.util.List;

/** What a route shows inside the frame. {@code assets} names any style sheets and scripts of its own, among this package's resources. */
public record Page(String title, DomContent content, List<String> assets) {
    public Page(String title, DomContent content) {
        this(title, content, List.of());
    }
}
