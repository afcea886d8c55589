package org.headnote.mcp;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.mcp.bibliography.BibliographyTools;
import org.headnote.mcp.chatgpt.ChatGptTools;
import org.headnote.mcp.india.IndiaTools;
import org.headnote.mcp.jurisd.JurisdTools;

/** Every tool, each defined once. */
public final class Tools {
    public static final List<Tool<?, ?>> ALL = Stream.of(
                    ResearchTools.ALL, BibliographyTools.ALL, JurisdTools.ALL, IndiaTools.ALL, ChatGptTools.ALL)
            .flatMap(List::stream)
            .toList();

    private Tools() {}

    public static Optional<Tool<?, ?>> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }
}
