package org.headnote.mcp.india;

import java.util.List;
import org.headnote.mcp.Tool;

/** The tools of scratchbrief-ind, under its names. */
public final class IndiaTools {
    public static final List<Tool<?, ?>> ALL = List.of(
            KanoonTools.SEARCH,
            KanoonTools.DOCUMENT,
            KanoonTools.CITATIONS,
            DoctypeList.TOOL,
            IndiaCodeTools.SEARCH,
            IndiaCodeTools.DOCUMENT);

    private IndiaTools() {}
}
