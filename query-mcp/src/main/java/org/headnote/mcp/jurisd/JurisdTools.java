package org.headnote.mcp.jurisd;

import java.util.List;
import org.headnote.mcp.Tool;

/** The tools that only jurisd's clients use. */
public final class JurisdTools {
    public static final List<Tool<?, ?>> ALL = List.of(
            FetchDocument.TOOL,
            ResolveCitation.TOOL,
            JadeLookup.TOOL,
            CitingCases.TOOL,
            GetProvision.TOOL,
            ActStructure.TOOL,
            FindCiting.TOOL,
            DataModules.TOOL);

    private JurisdTools() {}
}
