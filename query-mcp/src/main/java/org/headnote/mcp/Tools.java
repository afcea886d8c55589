package org.headnote.mcp;

import java.util.List;
import java.util.Optional;
import org.headnote.research.CitedBy;
import org.headnote.research.Coverage;
import org.headnote.research.FormatRequest;
import org.headnote.research.Formatting;
import org.headnote.research.Lookup;
import org.headnote.research.Read;
import org.headnote.research.Research;
import org.headnote.research.Search;

/** Every tool, in the order in which clients list them. */
public final class Tools {
    public static final Tool<Search.Request, Search.Answer> SEARCH_CASES = new Tool<>(
            "search_cases",
            "Search cases",
            "Searches the judgments held, by words, case name or citation. Returns each with its citation, source URL, and best paragraph with a pinpoint. A named or cited case comes first.",
            Search.Request.class,
            Search.Answer.class,
            Research::search);
    public static final Tool<Lookup.Request, Lookup.Answer> CITATION_LOOKUP = new Tool<>(
            "citation_lookup",
            "Look up a citation",
            "Identifies one authority, and reports a name or year that does not match its citation. The verdict is verified (held), corroborated (not held, but cited by at least two judgments), "
                    + "ambiguous, not_found (absent from near-complete holdings) or outside_coverage (too little is held to say).",
            Lookup.Request.class,
            Lookup.Answer.class,
            Research::lookup);
    public static final Tool<Read.Request, Read.Answer> CITATION_READ = new Tool<>(
            "citation_read",
            "Read a judgment",
            "Returns the text of a held document: from the start, or chosen paragraphs or pages. Long text is cut at a paragraph, with a cursor to go on.",
            Read.Request.class,
            Read.Answer.class,
            Research::read);
    public static final Tool<CitedBy.Request, CitedBy.Answer> CITATION_MENTIONS = new Tool<>(
            "citation_mentions",
            "List citing cases",
            "Lists the held cases that cite an authority, or one paragraph of it, each with the citing passage and its pinpoint. The authority itself need not be held.",
            CitedBy.Request.class,
            CitedBy.Answer.class,
            Research::citedBy);
    public static final Tool<Coverage.Request, Coverage.Answer> CORPUS_COVERAGE = new Tool<>(
            "corpus_coverage",
            "Show coverage",
            "Lists the courts, years and sources that the index holds, which bound what any other answer can show.",
            Coverage.Request.class,
            Coverage.Answer.class,
            Research::coverage);

    public static final Tool<FormatRequest, Formatting.Answer> FORMAT_CITATION = new Tool<>(
            "format_citation",
            "Format a citation",
            "Writes a case or provision in AGLC4, New Zealand, Bluebook or Indian style, or as courts write. Given only a citation, it fills in the rest. Given footnotes, it chooses full forms, Ibid and short titles. Read the warnings.",
            FormatRequest.class,
            Formatting.Answer.class,
            Research::format);

    public static final List<Tool<?, ?>> ALL =
            List.of(SEARCH_CASES, CITATION_LOOKUP, CITATION_READ, CITATION_MENTIONS, FORMAT_CITATION, CORPUS_COVERAGE);

    static final String INSTRUCTIONS =
            "Headnote answers from an index of judgments that may be incomplete; corpus_coverage shows its extent. "
                    + "Only the verdict not_found is evidence that a citation does not exist. Each answer's notes and problems qualify it. This is legal research, not legal advice.";

    private Tools() {}

    public static Optional<Tool<?, ?>> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }
}
