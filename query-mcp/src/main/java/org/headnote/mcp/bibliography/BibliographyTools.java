package org.headnote.mcp.bibliography;

import java.util.List;
import org.headnote.mcp.Tool;

public final class BibliographyTools {
    public static final List<Tool<?, ?>> ALL = List.of();

    private BibliographyTools() {}
}
