package org.headnote.mcp;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;
import org.headnote.schemas.Coded;

/** The tools that a client sees, chosen by {@code serve --tools SET} or the path {@code /mcp/SET}. */
public enum ToolSet implements Coded {
    DEFAULT(
            "search_cases search_legislation find_cases citation_lookup citation_read citation_mentions grep_opinion read_subsection citation_check format_citation cite bibliography corpus_coverage"),
    JURISD(
            "search_cases search_legislation fetch_document_text format_citation resolve_citation jade_lookup search_citing_cases cite bibliography cache_cited_by get_provision get_act_structure find_citing list_data_modules"),
    INDIA(
            "indiankanoon_search indiankanoon_get_document indiankanoon_get_citations indiankanoon_list_doctypes indiankanoon_save_answer indiacode_search indiacode_get_document"),
    CITATOR(
            "citation_lookup find_statutes citation_mentions find_case_text find_cases grep_opinion read_subsection citation_read citation_check"),
    CHATGPT("search fetch");

    private final ImmutableList<String> names;

    ToolSet(String names) {
        this.names = ImmutableList.copyOf(Splitter.on(' ').split(names));
    }

    public List<Tool<?, ?>> tools() {
        return names.stream()
                .<Tool<?, ?>>map(name -> Tools.named(name).orElseThrow())
                .toList();
    }

    boolean has(String tool) {
        return names.contains(tool);
    }

    /** A stranger has no bibliography, and may write nothing. */
    List<Tool<?, ?>> toolsFor(Caller caller) {
        return tools().stream()
                .filter(tool -> caller.user() != null || !tool.effect().writes())
                .toList();
    }
}
