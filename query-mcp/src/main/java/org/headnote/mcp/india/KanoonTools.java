package org.headnote.mcp.india;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.CharMatcher;
import org.headnote.mcp.Tool;
import org.headnote.research.CitedBy;
import org.headnote.research.WholeText;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** The tools that go by IndiaKanoon's name. They answer from the index first. */
final class KanoonTools {
    public enum Order implements Coded {
        RELEVANCE,
        MOSTRECENT,
        LEASTRECENT
    }

    public enum Direction implements Coded {
        CITEDBY,
        CITES
    }

    public record SearchRequest(
            @JsonPropertyDescription(
                    "Words that must all appear, \"a phrase\", ANDD, ORR, NOTT, a case name or a citation; also title:, cites:, citedby:, author: and bench:")
            String query,

            @JsonPropertyDescription(Page.LIMIT) @Nullable Integer limit,

            @JsonPropertyDescription(
                    "Slugs or categories, separated by commas; or judgments, laws, highcourts, tribunals")
            @Nullable
            String doctypes,

            @JsonPropertyDescription("DD-MM-YYYY") @Nullable String fromdate,
            @JsonPropertyDescription("DD-MM-YYYY") @Nullable String todate,
            @Nullable Order sortby,
            @JsonPropertyDescription(Page.CURSOR) @Nullable String cursor,
            @JsonPropertyDescription(Page.LIVE) @Nullable Boolean live) {
        String withOperators() {
            return (query
                            + operator("doctypes", doctypes)
                            + operator("fromdate", fromdate)
                            + operator("todate", todate)
                            + operator("sortby", sortby == null || sortby == Order.RELEVANCE ? null : sortby.code()))
                    .strip();
        }

        private static String operator(String name, @Nullable String value) {
            return value == null || value.isBlank()
                    ? ""
                    : " " + name + ":" + CharMatcher.whitespace().removeFrom(value);
        }
    }

    public record DocumentRequest(
            @JsonPropertyDescription("A doc_id, an IndiaKanoon number or URL, a citation or a case name")
            String url_or_id,

            @JsonPropertyDescription(Slice.OFFSET) @Nullable Integer offset,
            @JsonPropertyDescription(Slice.CHARS) @Nullable Integer chars) {}

    public record CitationsRequest(
            @JsonPropertyDescription("A doc_id, an IndiaKanoon number or URL, a citation or a case name")
            String doc_id,

            @JsonPropertyDescription("citedby by default") @Nullable
            Direction direction,

            @JsonPropertyDescription(Page.LIMIT) @Nullable Integer limit,
            @JsonPropertyDescription(Page.CURSOR) @Nullable String cursor,

            @JsonPropertyDescription("Also asks IndiaKanoon for its list; false by default") @Nullable
            Boolean live) {}

    static final Tool<SearchRequest, KanoonResults> SEARCH = Tool.asking(
            "indiankanoon_search",
            "Search Indian law",
            "Searches the Indian judgments, legislation and reports held, in IndiaKanoon's query language. A named or cited document comes first. With live: true it also searches IndiaKanoon.",
            SearchRequest.class,
            KanoonResults.class,
            Tool.Effect.READS_LIVE,
            (research, request) -> {
                Page page = Page.of(request.limit());
                return KanoonResults.of(
                        research.india()
                                .search(
                                        request.withOperators(),
                                        page.size(),
                                        request.cursor(),
                                        Boolean.TRUE.equals(request.live())),
                        page);
            });

    static final Tool<DocumentRequest, KanoonDocument> DOCUMENT = Tool.asking(
            "indiankanoon_get_document",
            "Read an Indian document",
            "Returns a document's title, court, bench and citations, its key excerpts, and up to 50,000 characters of its text. One that is not held is sought at the enabled sources.",
            DocumentRequest.class,
            KanoonDocument.class,
            Tool.Effect.READS_LIVE,
            (research, request) -> {
                WholeText text = research.india().text(request.url_or_id());
                return KanoonDocument.of(text, Slice.of(text.text(), request.offset(), request.chars()));
            });

    static final Tool<CitationsRequest, KanoonResults> CITATIONS = Tool.asking(
            "indiankanoon_get_citations",
            "List citing or cited cases",
            "Lists the held cases that cite a document, or the authorities that it cites, each with its treatment. The snippet is from the citing judgment.",
            CitationsRequest.class,
            KanoonResults.class,
            Tool.Effect.READS_LIVE,
            (research, request) -> {
                Page page = Page.of(request.limit());
                return KanoonResults.of(
                        research.india()
                                .citations(
                                        request.doc_id(),
                                        request.direction() == Direction.CITES
                                                ? CitedBy.Direction.CITES
                                                : CitedBy.Direction.CITED_BY,
                                        page.size(),
                                        request.cursor(),
                                        Boolean.TRUE.equals(request.live())),
                        page);
            });

    private KanoonTools() {}
}
