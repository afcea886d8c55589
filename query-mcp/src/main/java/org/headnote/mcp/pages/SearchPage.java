package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.util.Objects.requireNonNullElse;

import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Settings;
import org.headnote.mcp.Wording;
import org.headnote.research.Browsing;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.schemas.Coded;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** The front page, and the results of a search. */
final class SearchPage {
    private static final int RESULTS = 10;
    private static final int PAGES = 50;
    private static final List<String> FIELDS = List.of("q", "jurisdiction", "court", "from", "to", "type", "sort");
    private final HttpServletRequest request;

    private SearchPage(HttpServletRequest request) {
        this.request = request;
    }

    static Page of(HttpServletRequest request, Desk desk) {
        String query = Html.parameter(request, "q");
        return query == null ? front() : new SearchPage(request).results(query, desk.research());
    }

    private static Page front() {
        return new Page(
                "Search",
                each(
                        h1("Find the law, and see how it has fared"),
                        p("Search the judgments and legislation held here. What you type is sent to no other site."),
                        dl(
                                        dt("duty of care warning sign"),
                                        dd("Words find the paragraphs that best match."),
                                        dt("“procedural fairness” /s delay"),
                                        dd("Quotation marks make a phrase. AND, OR, NOT, /5, /s and /p join terms."),
                                        dt("Harlow v Quill"),
                                        dd("A name or a citation finds the case, and the later cases that cite it."))
                                .withClass("hints")));
    }

    private Page results(String query, Research research) {
        int page = Parts.page(request);
        if (page > PAGES) {
            throw new IllegalArgumentException("only the first %d pages are shown: narrow the search".formatted(PAGES));
        }
        Browsing.Answer answer = research.browse(new Search.Request(
                query,
                field("jurisdiction"),
                field("court"),
                field("from"),
                field("to"),
                chosen("type", DocumentType.values()),
                chosen("sort", Search.SortBy.values()),
                null,
                null,
                RESULTS + 1,
                (page - 1) * RESULTS,
                false));
        List<Search.Result> results = answer.search().results();
        return new Page(
                query,
                each(
                        h1(!results.isEmpty() ? "Results" : page == 1 ? "Nothing held matches" : "No more results"),
                        filters(query),
                        div(
                                        div(
                                                iff(
                                                        answer.citation(),
                                                        p(a("Look up “" + query + "” as an authority")
                                                                .withHref(Html.authorityAddress(query)))),
                                                Html.notes(answer.search()
                                                        .coverage()
                                                        .gaps()),
                                                Html.notes(answer.search()
                                                        .provenance()
                                                        .notes()),
                                                ol(each(results.stream()
                                                                .limit(RESULTS)
                                                                .map(result -> {
                                                                    String words = result.excerpt()
                                                                            .snippet();
                                                                    return Parts.entry(
                                                                            result.document(),
                                                                            result.excerpt(),
                                                                            Parts.marked(
                                                                                    words,
                                                                                    0,
                                                                                    words.length(),
                                                                                    answer.wordsIn(words),
                                                                                    (_, word) -> mark(word)));
                                                                })))
                                                        .withClass("results"),
                                                Parts.pager(
                                                        "Page " + page,
                                                        page == 1 ? null : with(Map.of("page", "" + (page - 1))),
                                                        results.size() > RESULTS && page < PAGES
                                                                ? with(Map.of("page", "" + (page + 1)))
                                                                : null),
                                                Parts.searched(
                                                        answer.search().provenance(),
                                                        answer.search()
                                                                .coverage()
                                                                .searchByHand())),
                                        counts(answer))
                                .withClass("columns")));
    }

    private DomContent counts(Browsing.Answer answer) {
        return iff(
                answer.counted() > 0,
                aside(
                        p("Counts are of the %s%s with all or most of these words."
                                        .formatted(
                                                answer.capped() ? "best " : "",
                                                Wording.count(answer.counted(), "document")))
                                .withClass("meta"),
                        Parts.courts(answer.byCourt(), court -> with(Map.of("court", court))),
                        div(Parts.counts(
                                        "By year",
                                        answer.byYear(),
                                        year -> year,
                                        year -> year.equals("undated") ? null : with(Map.of("from", year, "to", year))))
                                .withClass("years")));
    }

    private DomContent filters(String query) {
        boolean used = FIELDS.stream().skip(1).anyMatch(name -> field(name) != null);
        return details(
                        summary("Filters and order"),
                        form(
                                        input().withType("hidden").withName("q").withValue(query),
                                        box("Jurisdiction", "jurisdiction", "nsw"),
                                        box("Court", "court", "HCA"),
                                        box("From", "from", "1990"),
                                        box("To", "to", "2020-06-30"),
                                        choice("Type", "type", DocumentType.values()),
                                        choice("Order", "sort", Search.SortBy.values()),
                                        button("Apply"),
                                        iff(used, a("Clear").withHref(Html.address("/", "q", query))))
                                .withAction("/"))
                .withClass("filters")
                .condAttr(used, "open", "open");
    }

    private DomContent box(String title, String name, String example) {
        return label(
                text(title),
                input().withName(name)
                        .withValue(requireNonNullElse(field(name), ""))
                        .withPlaceholder(example));
    }

    private DomContent choice(String title, String name, Coded[] values) {
        return label(
                text(title),
                select(each(Stream.of(values)
                                .map(value -> option(value == Search.SortBy.DATE ? "newest" : Html.words(value))
                                        .withValue(value.code())
                                        .withCondSelected(value.code().equals(field(name))))))
                        .withName(name));
    }

    private <C extends Coded> @Nullable C chosen(String name, C[] values) {
        return Settings.choice(one -> Optional.ofNullable(field(one)), name, values)
                .orElse(null);
    }

    private @Nullable String field(String name) {
        return Html.parameter(request, name);
    }

    /** This search from its first page, with some fields changed. */
    private String with(Map<String, String> changes) {
        return Html.address(
                "/",
                Stream.concat(
                                FIELDS.stream()
                                        .flatMap(name -> Stream.of(
                                                name, changes.containsKey(name) ? changes.get(name) : field(name))),
                                Stream.of("page", changes.get("page")))
                        .toArray(String[]::new));
    }
}
