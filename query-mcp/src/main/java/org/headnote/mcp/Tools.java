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

    static final String INSTRUCTIONS =
            "Headnote answers from an index of judgments and legislation that may be incomplete; corpus_coverage shows its extent. "
                    + "A citation, URL or case name that it lacks is sought at the enabled sources; other words go out only with live: true. "
                    + "Only the verdict not_found is evidence that a citation does not exist. Each answer's notes and problems qualify it. This is legal research, not legal advice.";

    private Tools() {}

    public static Optional<Tool<?, ?>> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }
}
