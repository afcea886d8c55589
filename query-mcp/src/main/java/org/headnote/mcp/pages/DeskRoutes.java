package org.headnote.mcp.pages;

import org.headnote.mcp.pages.draft.DraftPage;
import org.headnote.mcp.pages.coverage.CoveragePage;
import java.util.List;
/** The pages that are about a draft or the whole corpus, and not about one authority. */
final class DeskRoutes {
static final List<Route> ALL = List.of(new Route("/check", DraftPage::of), new Route("/coverage", CoveragePage::of));
private DeskRoutes() {}
}
