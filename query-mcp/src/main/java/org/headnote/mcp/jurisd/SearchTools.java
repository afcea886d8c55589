package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.Currency;
import org.headnote.research.Dialect;
import org.headnote.research.Excerpt;
import org.headnote.research.FindStatutes;
import org.headnote.research.Gaps;
import org.headnote.research.Provenance;
import org.headnote.research.Search;
import org.headnote.research.SearchLegislation;
import org.headnote.schemas.Coded;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.jspecify.annotations.Nullable;

/** The two searches, which serve both Headnote's clients and jurisd's. */
public final class SearchTools {
    private static final String LIVE = "Also sends the query to outside sources; false by default";

    public record CaseQuery(
            @JsonPropertyDescription(
                    "Words, \"a phrase\", a case name, a citation or a statement of facts; up to 20,000 characters")
            String query,

            @JsonPropertyDescription("au, nz, in or us, or one within them such as cth or nsw") @Nullable
            String jurisdiction,

            @JsonPropertyDescription("A court's code or name, such as HCA or scotus") @Nullable
            String court,

            @JsonPropertyDescription("The earliest date: YYYY or YYYY-MM-DD") @Nullable
            String dateFrom,

            @JsonPropertyDescription("The latest date: YYYY or YYYY-MM-DD") @Nullable
            String dateTo,

            @JsonPropertyDescription("case by default") @Nullable
            DocumentType type,

            @JsonPropertyDescription(
                    "relevance weighs words and authority; date is newest first; auto is relevance unless the query asks for recent cases")
            Search.@Nullable SortBy sortBy,

            @JsonPropertyDescription("auto by default; boolean is AustLII's SINO syntax")
            Search.@Nullable Method method,

            @JsonPropertyDescription("Reads the query as a boolean search in this syntax") @Nullable
            Dialect syntax,

            @JsonPropertyDescription("From 1 to 50; 10 by default") @Nullable
            Integer limit,

            @JsonPropertyDescription("Results to pass over, up to 500") @Nullable
            Integer offset,

            @JsonPropertyDescription(LIVE) @Nullable Boolean live,
            @Nullable Format format) {}

    public enum LawMethod implements Coded {
        AUTO,
        TITLE,
        PHRASE,
        ALL,
        ANY,
        NEAR,
        BOOLEAN,
        LEGIS
    }

    public record LawQuery(
            @JsonPropertyDescription("A title, a citation or words")
            String query,

            @Nullable String jurisdiction,

            @JsonPropertyDescription("As at YYYY-MM-DD; the newest version by default") @Nullable
            String date,

            @Nullable LawMethod method,
            Search.@Nullable SortBy sortBy,
            @Nullable Integer limit,
            @Nullable Integer offset,
            @JsonPropertyDescription(LIVE) @Nullable Boolean live,
            @Nullable Format format) {}

    public record Case(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Excerpt excerpt,
            @JsonUnwrapped Listed listed) {
        String line(Format format) {
            return listed.line(document, format)
                    + Prose.detail(
                            "%s%s: %s"
                                    .formatted(
                                            excerpt.pinpoint(),
                                            excerpt.opinion() == Opinion.Kind.UNSTATED
                                                    ? ""
                                                    : " (" + excerpt.opinion().code() + ")",
                                            excerpt.snippet()),
                            format);
        }
    }

    public record Law(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Currency currency,
            FindStatutes.@Nullable Match provision,
            @JsonUnwrapped Listed listed) {
        String line(Format format) {
            return listed.line(document, format)
                    + Prose.detail(currency.summary(), format)
                    + (provision == null
                            ? ""
                            : Prose.detail(provision.pinpoint() + ": " + provision.snippet(), format));
        }
    }

    public record Cases(
            Gaps coverage,

            @JsonPropertyDescription("Best first, each once")
            List<Case> results,

            @JsonUnwrapped Degradation degradation,
            @JsonUnwrapped Provenance provenance,
            @JsonIgnore Format format) {}

    public record Laws(
            @JsonPropertyDescription("Best first, each enactment once")
            List<Law> results,

            @JsonUnwrapped Degradation degradation,
            @JsonUnwrapped Provenance provenance,
            @JsonIgnore Format format) {}

    public static final Tool<CaseQuery, Cases> CASES = Tool.of(
                    "search_cases",
                    "Search cases",
                    "Searches the judgments held, by words, case name or citation. Returns each with its citation, source URL, and best paragraph with a pinpoint. A named or cited case comes first.",
                    CaseQuery.class,
                    Cases.class,
                    Tool.Effect.READS_LIVE,
                    SearchTools::cases)
            .written((asked, answer) -> listed(
                    answer.format(),
                    Lists.transform(answer.results(), one -> one.line(answer.format())),
                    asked.offset(),
                    () -> Prose.notes(
                            Prose.gaps(answer.coverage()),
                            answer.provenance(),
                            answer.results().stream().map(Case::document))));

    public static final Tool<LawQuery, Laws> LEGISLATION = Tool.of(
                    "search_legislation",
                    "Search legislation",
                    "Finds Acts, regulations and bills by title or words, the principal Act first, each with its force and best provision.",
                    LawQuery.class,
                    Laws.class,
                    Tool.Effect.READS_LIVE,
                    SearchTools::laws)
            .written((asked, answer) -> listed(
                    answer.format(),
                    Lists.transform(answer.results(), one -> one.line(answer.format())),
                    asked.offset(),
                    () -> Prose.notes(
                            List.of(),
                            answer.provenance(),
                            answer.results().stream().map(Law::document))));

    private SearchTools() {}

    private static Cases cases(Desk desk, CaseQuery asked) {
        var defaults = new Defaults(desk);
        Format format = Format.of(asked.format(), desk);
        Search.Answer found = desk.research()
                .search(new Search.Request(
                        asked.query(),
                        asked.jurisdiction(),
                        asked.court(),
                        asked.dateFrom(),
                        asked.dateTo(),
                        asked.type(),
                        defaults.sortBy(asked.sortBy()),
                        asked.method(),
                        asked.syntax(),
                        defaults.limit(asked.limit()),
                        asked.offset(),
                        asked.live()));
        List<Case> results = found.results().stream()
                .map(one -> new Case(one.document(), one.excerpt(), Listed.of(one.document())))
                .toList();
        return new Cases(found.coverage(), results, Degradation.of(found.provenance()), found.provenance(), format);
    }

    private static Laws laws(Desk desk, LawQuery asked) {
        var defaults = new Defaults(desk);
        Format format = Format.of(asked.format(), desk);
        LawMethod method = requireNonNullElse(asked.method(), LawMethod.AUTO);
        SearchLegislation.Answer found = desk.research()
                .searchLegislation(new SearchLegislation.Request(
                        asked.query(),
                        asked.jurisdiction(),
                        asked.date(),
                        method == LawMethod.LEGIS ? Search.Method.TITLE : Search.Method.valueOf(method.name()),
                        defaults.sortBy(asked.sortBy()),
                        defaults.limit(asked.limit()),
                        asked.offset(),
                        asked.live()));
        List<Law> results = found.results().stream()
                .map(one -> new Law(one.document(), one.currency(), one.provision(), Listed.of(one.document())))
                .toList();
        return new Laws(results, Degradation.of(found.provenance()), found.provenance(), format);
    }

    private static Optional<String> listed(
            Format format, List<String> lines, @Nullable Integer offset, Supplier<List<String>> notes) {
        return format == Format.JSON
                ? Optional.empty()
                : format.written(format.list(lines, requireNonNullElse(offset, 0) + 1), notes.get());
    }
}
