package org.headnote.mcp.jurisd;

import java.util.List;
import org.headnote.mcp.Tool;

public final class JurisdTools {
    public static final List<Tool<?, ?>> ALL = List.of();

    private JurisdTools() {}
}
