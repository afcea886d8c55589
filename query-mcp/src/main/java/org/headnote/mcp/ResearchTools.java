package org.headnote.mcp;

import java.util.List;
import org.headnote.mcp.jurisd.SearchTools;
import org.headnote.research.CitedBy;
import org.headnote.research.Coverage;
import org.headnote.research.DraftCheck;
import org.headnote.research.FindStatutes;
import org.headnote.research.FormatRequest;
import org.headnote.research.Formatting;
import org.headnote.research.Grep;
import org.headnote.research.Lookup;
import org.headnote.research.Propositions;
import org.headnote.research.Read;
import org.headnote.research.ReadProvision;
import org.headnote.research.Research;
import org.headnote.research.Search;

/** Headnote's own tools, each one question to research. */
public final class ResearchTools {

    public static final Tool<Lookup.Request, Lookup.Answer> CITATION_LOOKUP = Tool.asking(
            "citation_lookup",
            "Look up a citation",
            "Identifies one authority, gives its negative treatment and how it has been cited, and reports a name or year that does not match its citation. The verdict is verified (held), corroborated (not held, but cited by at least two judgments), "
                    + "ambiguous, not_found (absent from near-complete holdings) or outside_coverage (too little is held to say).",
            Lookup.Request.class,
            Lookup.Answer.class,
            Tool.Effect.READS_LIVE,
            Research::lookup);
    public static final Tool<Read.Request, Read.Answer> CITATION_READ = Tool.asking(
            "citation_read",
            "Read a judgment",
            "Returns the text of a held document: from the start, or chosen paragraphs or pages. Long text is cut at a paragraph, with a cursor to go on.",
            Read.Request.class,
            Read.Answer.class,
            Tool.Effect.READS_LIVE,
            Research::read);
    public static final Tool<CitedBy.Request, CitedBy.Answer> CITATION_MENTIONS = Tool.asking(
            "citation_mentions",
            "List citing cases",
            "Lists the held cases that cite an authority, or one paragraph of it, each with its treatment and the citing passage; or those that it cites. The authority itself need not be held.",
            CitedBy.Request.class,
            CitedBy.Answer.class,
            Tool.Effect.READS_LIVE,
            Research::citedBy);
    public static final Tool<Coverage.Request, Coverage.Answer> CORPUS_COVERAGE = Tool.asking(
            "corpus_coverage",
            "Show coverage",
            "Lists the courts, years and sources that the index holds, which bound what any other answer can show.",
            Coverage.Request.class,
            Coverage.Answer.class,
            Tool.Effect.READS,
            Research::coverage);

    public static final Tool<FormatRequest, Formatting.Answer> FORMAT_CITATION = Tool.asking(
            "format_citation",
            "Format a citation",
            "Writes a case or provision in AGLC4, New Zealand, Bluebook or Indian style, or as courts write. Given only a citation, it fills in the rest. Given footnotes, it chooses full forms, Ibid and short titles. Read the warnings.",
            FormatRequest.class,
            Formatting.Answer.class,
            Tool.Effect.READS,
            Research::format);

    public static final Tool<Propositions.Request, Propositions.Answer> FIND_CASES = Tool.asking(
            "find_cases",
            "Find authority for a proposition",
            "Returns the authorities that courts cite for a point of law, held or not, with the passages that cite them.",
            Propositions.Request.class,
            Propositions.Answer.class,
            Tool.Effect.READS,
            Research::findCases);

    public static final Tool<Search.Exact, Search.Answer> FIND_CASE_TEXT = Tool.asking(
            "find_case_text",
            "Boolean search",
            "Searches the text of judgments with terms and connectors, or with AustLII's or IndiaKanoon's operators.",
            Search.Exact.class,
            Search.Answer.class,
            Tool.Effect.READS,
            Research::searchExactly);

    public static final Tool<Grep.Request, Grep.Answer> GREP_OPINION = Tool.asking(
            "grep_opinion",
            "Search inside a judgment",
            "Finds words, a quotation or a pinpoint inside one held authority, and says whether the match is exact.",
            Grep.Request.class,
            Grep.Answer.class,
            Tool.Effect.READS_LIVE,
            Research::grep);

    public static final Tool<DraftCheck.Request, DraftCheck.Answer> CITATION_CHECK = Tool.of(
            "citation_check",
            "Check a draft",
            "For each authority in a draft: does it exist, do the name and year match, does the pinpoint exist, is each quotation there, and has it been treated negatively. Suggests corrections. The draft is not stored, and only citations that are not held go out.",
            DraftCheck.Request.class,
            DraftCheck.Answer.class,
            Tool.Effect.READS_LIVE,
            (desk, request) -> desk.research().check(request, desk.headway()::reached));

    public static final Tool<FindStatutes.Request, FindStatutes.Answer> FIND_STATUTES = Tool.asking(
            "find_statutes",
            "Find provisions on a topic",
            "Returns the provisions of Acts and regulations on a topic, merging several phrasings.",
            FindStatutes.Request.class,
            FindStatutes.Answer.class,
            Tool.Effect.READS,
            Research::findStatutes);

    public static final Tool<ReadProvision.Request, ReadProvision.Answer> READ_SUBSECTION = Tool.asking(
            "read_subsection",
            "Read a provision",
            "Returns one provision with its lead-in words, breadcrumb, version, force and count of citing cases.",
            ReadProvision.Request.class,
            ReadProvision.Answer.class,
            Tool.Effect.READS_LIVE,
            Research::readProvision);

    public static final List<Tool<?, ?>> ALL = List.of(
            SearchTools.CASES,
            SearchTools.LEGISLATION,
            FIND_CASES,
            FIND_STATUTES,
            FIND_CASE_TEXT,
            CITATION_LOOKUP,
            CITATION_READ,
            CITATION_MENTIONS,
            GREP_OPINION,
            READ_SUBSECTION,
            CITATION_CHECK,
            FORMAT_CITATION,
            CORPUS_COVERAGE);

    private ResearchTools() {}
}
