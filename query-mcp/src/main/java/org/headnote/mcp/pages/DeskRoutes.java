package org.headnote.mcp.pages;

import java.util.List;
import org.headnote.mcp.pages.coverage.CoveragePage;
import org.headnote.mcp.pages.draft.DraftPage;

/** The pages that are about a draft or the whole corpus, and not about one authority. */
final class DeskRoutes {
    static final List<Route> ALL =
            List.of(new Route("/check", DraftPage::of), new Route("/coverage", CoveragePage::of));

    private DeskRoutes() {}
}
