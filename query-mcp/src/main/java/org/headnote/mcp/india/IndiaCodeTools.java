package org.headnote.mcp.india;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.FindStatutes;
import org.headnote.research.Lead;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Research;
import org.headnote.research.SearchLegislation;
import org.headnote.research.Verdict;
import org.headnote.research.WholeText;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** The tools that go by India Code's name. They answer from the index first. */
final class IndiaCodeTools {
    /** All that one search of legislation gives, since doctypes choose among its results. */
    private static final int CANDIDATES = 50;

    private static final int MOST_LEADS = 20;

    public record SearchRequest(
            @JsonPropertyDescription("A title, a citation or words")
            String query,

            @JsonPropertyDescription("10 by default; one call gives up to 50") @Nullable
            Integer limit,

            @JsonPropertyDescription(
                    "Any of ACT, SECTION, RULE, REGULATION, NOTIFICATION and ORDINANCE, separated by commas")
            @Nullable
            String doctypes,

            @JsonPropertyDescription("The nextOffset of the page before") @Nullable
            Integer offset,

            @JsonPropertyDescription(Page.LIVE) @Nullable Boolean live) {}

    public record Hit(
            @JsonUnwrapped CodeItem item,

            @JsonPropertyDescription("Null if Headnote has not seen its text")
            Statute.@Nullable Force force,

            @JsonPropertyDescription("The citation of its best provision, which works as a uuid") @Nullable
            String provision) {}

    public record Results(
            List<Hit> results,
            @Nullable Integer nextOffset,
            List<String> attribution,
            @JsonUnwrapped Provenance provenance) {}

    public record DocumentRequest(
            @JsonPropertyDescription("A result's uuid, an India Code URL, or the citation of an Act or a section")
            String uuid,

            @JsonPropertyDescription(Slice.OFFSET) @Nullable Integer offset,
            @JsonPropertyDescription(Slice.CHARS) @Nullable Integer chars) {}

    /** The body is empty, and the item's fields are absent, unless the document is held. */
    public record Text(
            Verdict verdict,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String title,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String uuid,

            CodeItem.@Nullable Kind collection,
            @JsonProperty("act_year") @Nullable String actYear,
            @JsonProperty("enact_date") @Nullable String enactDate,
            @Nullable String ministry,
            @Nullable String department,
            @Nullable String url,

            @JsonProperty("low_confidence_extraction") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String lowConfidence,

            @JsonUnwrapped Slice slice,
            List<Problem> problems,
            List<KanoonDocument.Candidate> candidates,
            List<String> attribution,
            @JsonUnwrapped Provenance provenance) {}

    static final Tool<SearchRequest, Results> SEARCH = Tool.asking(
            "indiacode_search",
            "Search Indian legislation",
            "Finds held Indian Acts and rules by title or words, the principal Act first, each with its best provision. With live: true it also searches India Code and IndiaKanoon.",
            SearchRequest.class,
            Results.class,
            Tool.Effect.READS_LIVE,
            IndiaCodeTools::search);

    static final Tool<DocumentRequest, Text> DOCUMENT = Tool.asking(
            "indiacode_get_document",
            "Read Indian legislation",
            "Returns up to 50,000 characters of an enactment or one of its sections. One that is not held is sought at the enabled sources.",
            DocumentRequest.class,
            Text.class,
            Tool.Effect.READS_LIVE,
            IndiaCodeTools::document);

    private IndiaCodeTools() {}

    private static Results search(Research research, SearchRequest request) {
        int limit = Math.clamp(requireNonNullElse(request.limit(), 10), 1, CANDIDATES);
        Set<CodeItem.Kind> kinds = Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(requireNonNullElse(request.doctypes(), ""))
                .map(CodeItem.Kind::named)
                .collect(toSet());
        int depth = kinds.isEmpty() ? limit : CANDIDATES;
        SearchLegislation.Answer answer = research.searchLegislation(new SearchLegislation.Request(
                request.query(), "in", null, null, null, depth, request.offset(), request.live()));
        Predicate<Hit> wanted =
                hit -> kinds.isEmpty() || kinds.contains(hit.item().collection());
        var hits = new ArrayList<Hit>();
        int read = 0;
        for (; read < answer.results().size() && hits.size() < limit; read++) {
            hits(answer.results().get(read)).filter(wanted).findFirst().ifPresent(hits::add);
        }
        Provenance all = answer.provenance();
        List<Lead> leads =
                all.leads().stream().filter(lead -> wanted.test(hit(lead))).toList();
        int listed = Math.min(leads.size(), limit - hits.size());
        leads.subList(0, listed).forEach(lead -> hits.add(hit(lead)));
        boolean more = read < answer.results().size() || read == depth;
        var notes = new ArrayList<>(all.notes());
        if (hits.isEmpty() && read > 0) {
            notes.add("None of the %d best matches is of those doctypes.".formatted(read));
        }
        if (Boolean.TRUE.equals(request.live()) && kinds.stream().anyMatch(kind -> kind != CodeItem.Kind.ACT)) {
            notes.add("India Code is searched for Acts only.");
        }
        return new Results(
                hits,
                more ? requireNonNullElse(request.offset(), 0) + read : null,
                Credits.of(answer.shown().stream(), all),
                new Provenance(
                        notes,
                        all.searched(),
                        all.asked(),
                        leads.stream().skip(listed).limit(MOST_LEADS).toList(),
                        all.links()));
    }

    /** The enactment, and then its best section, for a caller who wants only those. */
    private static Stream<Hit> hits(SearchLegislation.Result result) {
        Optional<FindStatutes.Match> section = Optional.ofNullable(result.provision());
        return Stream.concat(
                        Stream.of(CodeItem.of(result.document())),
                        section.map(match -> CodeItem.of(match, result.document())).stream())
                .map(item -> new Hit(
                        item,
                        result.currency().force(),
                        section.map(FindStatutes.Match::citation).orElse(null)));
    }

    private static Hit hit(Lead lead) {
        return new Hit(CodeItem.of(lead), null, null);
    }

    private static Text document(Research research, DocumentRequest request) {
        WholeText text = research.india().text(request.uuid());
        Optional<Authority> document = Optional.ofNullable(text.identification().authority());
        if (document.filter(one -> one.type() == DocumentType.CASE).isPresent()) {
            throw new IllegalArgumentException("that is a judgment: indiankanoon_get_document reads it");
        }
        Optional<CodeItem> item = document.map(CodeItem::of);
        return new Text(
                text.identification().verdict(),
                item.map(CodeItem::title).orElse(null),
                item.map(CodeItem::uuid).orElse(null),
                item.map(CodeItem::collection).orElse(null),
                item.map(CodeItem::actYear).orElse(null),
                null,
                null,
                null,
                item.map(CodeItem::url).orElse(null),
                KanoonDocument.warning(text),
                Slice.of(text.text(), request.offset(), request.chars()),
                text.identification().problems(),
                KanoonDocument.Candidate.of(text),
                Credits.of(document.stream(), text.provenance()),
                text.provenance());
    }
}
