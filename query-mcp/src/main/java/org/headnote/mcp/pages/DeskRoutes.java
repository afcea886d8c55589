package org.headnote.mcp.pages;

import java.util.List;
/** The pages that are about a draft or the whole corpus, and not about one authority. */
final class DeskRoutes {
static final List<Route> ALL = List.of();
private DeskRoutes() {}
}
