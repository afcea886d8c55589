package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.headnote.citations.Court;
import org.headnote.mcp.Wording;
import org.headnote.research.Authority;
import org.headnote.research.Excerpt;
import org.headnote.research.Footprint;
import org.headnote.research.Identification;
import org.headnote.research.Provenance;
import org.headnote.research.Span;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** How the parts of an answer look, on whichever page they are. */
final class Parts {

    private Parts() {}

    static String required(HttpServletRequest request, String name) {
        String value = Html.parameter(request, name);
        if (value == null) {
            throw new IllegalArgumentException("this address needs \"%s\"".formatted(name));
        }
        return value;
    }

    static int page(HttpServletRequest request) {
        String page = requireNonNullElse(Html.parameter(request, "page"), "1");
        if (!page.matches("[1-9]\\d{0,5}")) {
            throw new IllegalArgumentException("page takes a number, from 1");
        }
        return Integer.parseInt(page);
    }

    static DomContent pager(String where, @Nullable String previous, @Nullable String next) {
        return iff(
                previous != null || next != null,
                nav(
                                previous == null
                                        ? span()
                                        : a("← Previous").withHref(previous).withRel("prev"),
                                span(where),
                                next == null
                                        ? span()
                                        : a("Next →").withHref(next).withRel("next"))
                        .withClass("pager")
                        .attr("aria-label", "Paging"));
    }

    /** The text from {@code from} to {@code to}, with whatever lies there of each span wrapped. Spans are in order. */
    static DomContent marked(
            String words, int from, int to, List<Span> spans, BiFunction<Span, String, DomContent> wrap) {
        var pieces = new ArrayList<DomContent>();
        int reached = from;
        for (Span span : spans) {
            int start = Math.max(reached, span.start());
            int end = Math.min(to, span.end());
            if (start < end) {
                pieces.add(text(words.substring(reached, start)));
                pieces.add(wrap.apply(span, words.substring(start, end)));
                reached = end;
            }
        }
        pieces.add(text(words.substring(reached, to)));
        return each(pieces.stream());
    }

    /** What names this authority and no other. */
    static String handle(Authority authority) {
        return authority.held() && authority.type() == DocumentType.CASE
                ? authority.sources().getFirst().ref()
                : authority.held() ? authority.id() : authority.citation();
    }

    static DomContent particulars(Authority authority) {
        return p(Html.joined(
                        " · ",
                        Strings.emptyToNull(authority.citations().stream()
                                .filter(cite -> !cite.equals(authority.title()))
                                .collect(joining("; "))),
                        authority.court(),
                        Wording.day(authority.date())
                                .map(day -> day.replace(' ', '\u00a0'))
                                .orElse(null)))
                .withClass("meta");
    }

    /** A document in a list, with some of its words. */
    static DomContent entry(Authority document, Excerpt excerpt, DomContent words) {
        String place = Html.address("/judgment", "cite", handle(document), "from", excerpt.readFrom()) + "#here";
        String whose = excerpt.opinion() == Opinion.Kind.UNSTATED ? null : Html.words(excerpt.opinion());
        return li(
                h3(a(document.title()).withHref(Html.judgmentAddress(handle(document)))),
                particulars(document),
                p(
                        words,
                        text(" "),
                        a(Html.joined(
                                        ", ",
                                        "At " + excerpt.pinpoint(),
                                        whose,
                                        excerpt.ocrConfidence() == null ? null : "read by OCR"))
                                .withHref(place)
                                .withClass("pinpoint")),
                Html.credits(document));
    }

    static DomContent badge(Treatment treatment, boolean partial) {
        return span(Html.words(treatment) + (partial ? " in part" : ""))
                .withClasses("badge", treatment.isNegative() ? "bad" : treatment.isPositive() ? "good" : "plain");
    }

    static DomContent problems(Identification found) {
        return each(
                found.problems(),
                problem -> p(
                                strong(Html.sentence(Html.words(problem.kind())) + ". "),
                                text(Html.joined(" Correction: ", problem.evidence(), problem.correction())))
                        .withClasses("note", "bad"));
    }

    static DomContent searched(Provenance provenance, List<String> links) {
        return each(
                each(
                        provenance.leads(),
                        lead -> p(
                                        text("Offered by " + lead.source() + ": "),
                                        Html.outside(
                                                lead.url(), lead.title() + " " + String.join("; ", lead.citations())))
                                .withClass("meta")),
                p(
                                text("Searched: " + provenance.searched() + "."),
                                each(Stream.concat(provenance.links().stream(), links.stream())
                                        .distinct()
                                        .map(url -> each(text(" "), Html.lookAt(url), text(".")))))
                        .withClass("meta"));
    }

    /** Rows that lead to a narrower list, unless {@code address} gives null. */
    static DomContent counts(
            String heading,
            List<Footprint.Count> counts,
            UnaryOperator<String> label,
            Function<String, @Nullable String> address) {
        return iff(
                !counts.isEmpty(),
                section(
                        h2(heading),
                        ul(each(counts, count -> {
                                    String to = address.apply(count.of());
                                    return li(
                                            to == null
                                                    ? span(label.apply(count.of()))
                                                    : a(label.apply(count.of())).withHref(to),
                                            span("%,d".formatted(count.cases())));
                                }))
                                .withClass("counts")));
    }

    static DomContent courts(List<Footprint.Count> counts, UnaryOperator<String> address) {
        return counts(
                "By court",
                counts,
                court -> Court.named(court).map(Court::name).orElse(court),
                court -> court.equals("unknown") ? null : address.apply(court));
    }

    static DomContent copyButton(Authority authority) {
        return button("Copy citation")
                .withType("button")
                .withData("copy", authority.citation())
                .attr("aria-live", "polite")
                .attr("hidden");
    }
}
