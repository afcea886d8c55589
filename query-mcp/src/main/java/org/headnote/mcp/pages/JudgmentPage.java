package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.util.Objects.requireNonNullElse;

import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.corpus.Passage;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Wording;
import org.headnote.research.Authority;
import org.headnote.research.Evidence;
import org.headnote.research.Footprint;
import org.headnote.research.LawReport;
import org.headnote.research.Lookup;
import org.headnote.research.Span;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** A judgment or other whole document, set as a law report. */
final class JudgmentPage {
    private final LawReport.Text report;
    private final Set<String> anchors = new HashSet<>();
    private Opinion speaking = Opinion.UNSTATED;
    private @Nullable String footnote;

    private JudgmentPage(LawReport.Text report) {
        this.report = report;
    }

    static Page of(HttpServletRequest request, Desk desk) {
        String cite = Parts.required(request, "cite");
        LawReport.Answer answer = desk.research()
                .report(new LawReport.Request(
                        cite, Parts.page(request), Html.parameter(request, "at"), Html.parameter(request, "from")));
        Authority authority = answer.identification().authority();
        LawReport.Text report = answer.text();
        if (authority == null || report == null) {
            return authority != null && authority.held()
                    ? ProvisionPage.of(request, desk)
                    : AuthorityPage.of(request, desk);
        }
        DomContent pager = Parts.pager(
                "Page %d of %d".formatted(report.page(), report.pages()), turn(report, -1), turn(report, 1));
        return new Page(
                authority.citation(),
                article(
                                caption(authority, answer.lookup()),
                                pager,
                                jump(report),
                                each(report.blocks(), new JudgmentPage(report)::block),
                                pager,
                                Parts.searched(answer.provenance(), List.of()))
                        .withClass("report"));
    }

    private static DomContent jump(LawReport.Text report) {
        return iff(
                report.pages() > 1
                        && report.blocks().stream()
                                .anyMatch(block -> block.passage().paragraph().label() != null),
                form(
                                input().withType("hidden").withName("cite").withValue(report.ref()),
                                label(
                                        text("Go to paragraph "),
                                        input().withName("at").withSize("4").attr("inputmode", "numeric")),
                                button("Go"))
                        .withAction("/judgment#here")
                        .withClass("actions"));
    }

    private static @Nullable String turn(LawReport.Text report, int by) {
        int page = report.page() + by;
        return page < 1 || page > report.pages()
                ? null
                : Html.address("/judgment", "cite", report.ref(), "page", String.valueOf(page));
    }

    private static DomContent caption(Authority authority, Lookup.Answer lookup) {
        Footprint footprint = lookup.footprint();
        String standing = Html.authorityAddress(Parts.handle(authority));
        return header(
                h1(authority.title()),
                Parts.particulars(authority),
                each(authority.sources().stream()
                        .map(copy -> Html.joined(" · ", copy.bench(), copy.fileNumber()))
                        .filter(line -> !line.isEmpty())
                        .limit(1)
                        .map(line -> p(line).withClass("meta"))),
                p(
                                a("Cited by " + Wording.count(lookup.citedBy(), "held case"))
                                        .withHref(standing),
                                Parts.copyButton(authority))
                        .withClass("actions"),
                Parts.problems(lookup.identification()),
                each(Stream.ofNullable(footprint)
                        .flatMap(one -> Stream.concat(one.history().stream(), one.negative().stream()))
                        .sorted(Comparator.comparing(Evidence::treatment).reversed())
                        .limit(3)
                        .map(evidence -> p(
                                        text(Html.sentence(evidence.summary()) + ". "),
                                        a("Read the sentence").withHref(standing + "#treatment"))
                                .withClasses("note", evidence.treatment().isNegative() ? "bad" : "good"))),
                Html.notes(lookup.provenance().notes()),
                Html.credits(authority));
    }

    private DomContent block(LawReport.Block block) {
        Passage passage = block.passage();
        Paragraph paragraph = passage.paragraph();
        DomContent opinion = iff(
                !paragraph.opinion().equals(speaking),
                h2(Html.sentence(paragraph.opinion().caption())).withClass("opinion"));
        speaking = paragraph.opinion();
        boolean opensNote =
                paragraph.footnote() != null && !paragraph.footnote().equals(footnote);
        footnote = paragraph.footnote();
        String label = paragraph.label();
        // Numbers start again in each judge's opinion, and then the first has the plain anchor.
        boolean first = label != null && anchors.add(label);
        String anchor = first ? "p" + label : "u" + (passage.position() + 1);
        Matcher number = Pattern.compile(
                        "\\s*[\\[(¶]?\\s*" + Pattern.quote(requireNonNullElse(label, "")) + "(?!\\.?\\d)[.\\])]*\\s*")
                .matcher(passage.text());
        DomContent words = words(block, label != null && number.lookingAt() ? number.end() : 0);
        return each(
                opinion,
                div(
                                label != null
                                        ? a(label).withHref("#" + anchor)
                                                .withClass("number")
                                                .attr("aria-label", "Paragraph " + label)
                                        : iff(opensNote, span("n " + footnote).withClass("number")),
                                (paragraph.heads() != null
                                                        && label == null
                                                        && passage.text().length() < 120
                                                ? h3(words)
                                                : p(words))
                                        .withCondId(block.askedFor(), "here"),
                                iff(
                                        (first || label == null || report.reported())
                                                && !block.citedAt().isEmpty(),
                                        div(each(block.citedAt().entrySet().stream()
                                                        .map(cited -> a(Wording.count(cited.getValue(), "case")
                                                                        + (cited.getKey()
                                                                                        .equals(label)
                                                                                ? ""
                                                                                : " at *" + cited.getKey()))
                                                                .withTitle("Later cases that cite this place")
                                                                .withHref(Html.address(
                                                                                "/authority",
                                                                                "cite",
                                                                                report.ref(),
                                                                                "at",
                                                                                cited.getKey())
                                                                        + "#citing"))))
                                                .withClass("cited")))
                        .withId(anchor)
                        .withClasses("paragraph", iff(footnote != null, "footnote")));
    }

    private DomContent words(LawReport.Block block, int from) {
        String words = block.passage().text();
        var pieces = new ArrayList<DomContent>();
        int reached = from;
        for (PageBreak start : block.passage().pages()) {
            if (report.reported() && start.page() > 0 && !words.startsWith("*" + start.page(), start.offset())) {
                int at = Math.clamp(start.offset(), reached, words.length());
                pieces.add(Parts.marked(words, reached, at, block.citations(), JudgmentPage::link));
                pieces.add(span("*" + start.page()).withClass("folio"));
                reached = at;
            }
        }
        pieces.add(Parts.marked(words, reached, words.length(), block.citations(), JudgmentPage::link));
        return each(pieces.stream());
    }

    private static DomContent link(Span citation, String words) {
        return a(words).withHref(Html.authorityAddress(citation.target()));
    }
}
