package org.headnote.mcp.pages;

import static j2html.TagCreator.*;

import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CitationFinder;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Wording;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Evidence;
import org.headnote.research.Footprint;
import org.headnote.research.Identification;
import org.headnote.research.Lookup;
import org.headnote.research.ReadProvision;
import org.headnote.research.Research;
import org.headnote.research.Verdict;

/** An authority, held or not: what is known of it, and how later cases have treated it. */
final class AuthorityPage {
    private static final int CASES = 20;
    private static final Pattern PARAGRAPH = Pattern.compile("\\[(\\d+)]");

    private AuthorityPage() {}

    static Page of(HttpServletRequest request, Desk desk) {
        String cite = Parts.required(request, "cite");
        Lookup.Answer answer = desk.research().lookup(new Lookup.Request(cite));
        Identification found = answer.identification();
        Authority authority = found.authority();
        Footprint footprint = answer.footprint();
        return new Page(
                authority == null ? cite : authority.citation(),
                each(
                        h1(authority == null ? cite : authority.title()),
                        each(Stream.ofNullable(authority).map(Parts::particulars)),
                        p(
                                        verdict(found.verdict()),
                                        iff(
                                                authority != null && authority.held(),
                                                a("Read the text").withHref(Html.judgmentAddress(cite))),
                                        each(Stream.ofNullable(authority).map(Parts::copyButton)))
                                .withClass("actions"),
                        div(
                                        div(
                                                Parts.problems(found),
                                                Html.notes(answer.provenance().notes()),
                                                each(Stream.ofNullable(authority)
                                                        .map(Html::credits)),
                                                iff(
                                                        !found.candidates().isEmpty(),
                                                        section(
                                                                h2(
                                                                        authority == null
                                                                                ? "It may be one of these"
                                                                                : "Others that may be meant"),
                                                                ul(each(
                                                                        found.candidates(),
                                                                        one -> li(a(one.citation())
                                                                                .withHref(Html.authorityAddress(
                                                                                        Parts.handle(one)))))))),
                                                footprint == null || authority == null
                                                        ? text("")
                                                        : treatment(footprint, authority),
                                                hasCiting(answer, cite)
                                                        ? citing(
                                                                cite,
                                                                answer.provenance()
                                                                        .notes(),
                                                                request,
                                                                desk.research())
                                                        : text(""),
                                                Parts.searched(answer.provenance(), List.of())),
                                        each(Stream.ofNullable(footprint).map(one -> counts(one, cite))))
                                .withClass("columns")));
    }

    /** A section may be cited only by the number that it had in an earlier code. What is ambiguous has no count. */
    private static boolean hasCiting(Lookup.Answer answer, String cite) {
        return answer.citedBy() > 0
                || (ReadProvision.isProvision(cite) && answer.identification().verdict() != Verdict.AMBIGUOUS);
    }

    private static DomContent verdict(Verdict verdict) {
        return switch (verdict) {
            case VERIFIED -> span("The text is held").withClass("badge plain");
            case CORROBORATED -> span("Not held, but cited as authority").withClass("badge warn");
            case AMBIGUOUS -> span("More than one authority fits").withClass("badge warn");
            case NOT_FOUND -> span("Not found").withClass("badge bad");
            case OUTSIDE_COVERAGE -> span("Too little is held to say").withClass("badge warn");
            case UNCHECKED -> span("Could not check").withClass("badge warn");
        };
    }

    private static DomContent treatment(Footprint footprint, Authority authority) {
        return each(
                YearChart.of(footprint.byYear(), authority.date()),
                div(evidence("On appeal", footprint.history()), evidence("Negative treatment", footprint.negative()))
                        .withId("treatment"));
    }

    private static DomContent evidence(String heading, List<Evidence> all) {
        return iff(
                !all.isEmpty(),
                section(
                        h2(heading),
                        each(
                                all,
                                evidence -> div(
                                                p(
                                                        Parts.badge(evidence.treatment(), evidence.partial()),
                                                        text(" by " + evidence.by())),
                                                blockquote(evidence.sentence()),
                                                p(
                                                                a(evidence.source())
                                                                        .withHref(address(evidence)),
                                                                text(Html.joined(
                                                                        ". ",
                                                                        " at " + evidence.pinpoint(),
                                                                        evidence.caveat())))
                                                        .withClass("meta"))
                                        .withClass("evidence"))));
    }

    /** A judgment that has no citation can only be searched for. */
    private static String address(Evidence evidence) {
        if (CitationFinder.parse(evidence.source(), null).isEmpty()) {
            return Html.address("/", "q", evidence.source().replaceFirst(" \\([^()]*\\)$", ""));
        }
        Matcher paragraph = PARAGRAPH.matcher(evidence.pinpoint());
        return Html.address(
                        "/judgment", "cite", evidence.source(), "at", paragraph.lookingAt() ? paragraph.group(1) : null)
                + "#here";
    }

    private static DomContent citing(String cite, List<String> said, HttpServletRequest request, Research research) {
        String at = Html.parameter(request, "at");
        String treatment = Html.parameter(request, "treatment");
        String court = Html.parameter(request, "court");
        CitedBy.Answer answer = research.citedBy(new CitedBy.Request(
                cite,
                null,
                at,
                treatment,
                null,
                court,
                null,
                null,
                null,
                CASES,
                Html.parameter(request, "next"),
                false));
        String filters = Html.joined(
                ", ", at == null ? null : "at " + at, treatment == null ? null : treatment.replace('_', ' '), court);
        String next = answer.nextCursor();
        return section(
                        h2("Cited by " + Wording.count(answer.total(), "held case")
                                + (filters.isEmpty() ? "" : ": " + filters)),
                        p(
                                        text("The highest court first, then the newest. "),
                                        iff(
                                                !filters.isEmpty(),
                                                a("Show all").withHref(Html.authorityAddress(cite) + "#citing")))
                                .withClass("meta"),
                        Html.notes(answer.provenance().notes().stream()
                                .filter(note -> said.stream().noneMatch(before -> before.contains(note)))
                                .toList()),
                        ol(each(answer.results(), AuthorityPage::entry)).withClass("results"),
                        Parts.pager(
                                "",
                                null,
                                next == null
                                        ? null
                                        : Html.address(
                                                        "/authority",
                                                        "cite",
                                                        cite,
                                                        "at",
                                                        at,
                                                        "treatment",
                                                        treatment,
                                                        "court",
                                                        court,
                                                        "next",
                                                        next)
                                                + "#citing"))
                .withId("citing");
    }

    private static DomContent entry(CitedBy.Citing citing) {
        Evidence evidence = citing.evidence();
        // The sentence that shows the treatment can be far from the first mention, which the entry links to.
        String caveats = Html.joined(
                " ",
                citing.byName() ? "It gives the name, but no known citation." : null,
                citing.counterpart() == null ? null : "It cites the " + citing.counterpart() + ".",
                evidence == null ? null : evidence.caveat());
        boolean apart =
                evidence != null && !evidence.pinpoint().equals(citing.excerpt().pinpoint());
        return Parts.entry(
                citing.document(),
                citing.excerpt(),
                each(
                        Parts.badge(citing.treatment(), evidence != null && evidence.partial()),
                        text(" "
                                + (evidence == null
                                        ? citing.excerpt().snippet()
                                        : evidence.sentence()
                                                + (apart ? " (At " + evidence.pinpoint() + ".) First cited:" : ""))),
                        iff(!caveats.isEmpty(), em(" " + caveats).withClass("warning"))));
    }

    private static DomContent counts(Footprint footprint, String cite) {
        BinaryOperator<String> narrowed =
                (name, value) -> Html.address("/authority", "cite", cite, name, value) + "#citing";
        return aside(
                Parts.counts(
                        "By treatment",
                        footprint.byTreatment(),
                        code -> code.replace('_', ' '),
                        code -> narrowed.apply("treatment", code)),
                Parts.courts(footprint.byCourt(), court -> narrowed.apply("court", court)),
                Parts.counts(
                        "By pinpoint",
                        footprint.mostCited(),
                        place -> "at " + place,
                        place -> place.matches("\\d+") ? narrowed.apply("at", place) : null));
    }
}
