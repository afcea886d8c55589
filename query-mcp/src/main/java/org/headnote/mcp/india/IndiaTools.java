package org.headnote.mcp.india;

import java.util.List;
import org.headnote.mcp.Tool;

public final class IndiaTools {
    public static final List<Tool<?, ?>> ALL = List.of();

    private IndiaTools() {}
}
