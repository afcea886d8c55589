package org.headnote.mcp.pages.draft;

import static j2html.TagCreator.a;
import static j2html.TagCreator.article;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.em;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.mcp.pages.Html;
import org.headnote.research.DraftCheck.Checked;
import org.headnote.research.MarkedDraft;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Verdict;
import org.headnote.schemas.Coded;

/** A draft with each citation marked, beside the evidence for each mark. */
final class DraftReport {
    /** The gravest first. Each has a sign and a style of underline, so that none depends on colour. */
    private enum Tone {
        BAD("✗"),
        WARN("?"),
        GOOD("✓");
        private final String sign;

        Tone(String sign) {
            this.sign = sign;
        }

        static Tone of(Checked checked) {
            return checked.isSound()
                    ? GOOD
                    : checked.verdict() == Verdict.NOT_FOUND
                                    || !checked.problems().isEmpty()
                            ? BAD
                            : WARN;
        }

        String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final MarkedDraft draft;
    private final List<String> warnings;
    private final List<Checked> authorities;
    private final Map<Integer, Integer> firstMarks = new HashMap<>();

    DraftReport(MarkedDraft draft, List<String> warnings) {
        this.draft = draft;
        this.warnings = warnings;
        authorities = draft.answer().authorities();
        draft.marks().forEach(mark -> mark.authorities().forEach(index -> firstMarks.putIfAbsent(index, mark.start())));
    }

    DomContent content() {
        Provenance provenance = draft.answer().provenance();
        return each(
                h1("Draft check"),
                incomplete(),
                summary(),
                Html.notes(provenance.notes()),
                div(
                                section(h2("Your draft"), div(markedText()).withClass("draft")),
                                section(
                                                h2("Evidence"),
                                                each(IntStream.range(0, authorities.size())
                                                        .boxed()
                                                        .sorted(Comparator.comparing(
                                                                index -> Tone.of(authorities.get(index))))
                                                        .map(this::evidence)))
                                        .withId("evidence"))
                        .withClass("checked"),
                p("Searched: " + provenance.searched() + ". "
                                + provenance.asked().stream()
                                        .map(attempt -> attempt.source() + ": " + Html.words(attempt.status()) + ". ")
                                        .distinct()
                                        .collect(joining())
                                + "The draft has not been stored.")
                        .withClass("meta"),
                p(a("Check another draft").withHref("/check")));
    }

    private DomContent incomplete() {
        var causes = new ArrayList<>(warnings);
        if (!draft.answer().complete()) {
            causes.addFirst("Something failed, and nothing was learnt of the citations marked “unchecked”.");
        }
        return causes.isEmpty()
                ? text("")
                : p(strong("This check is incomplete. "), text(String.join(" ", causes)))
                        .withClass("incomplete")
                        .attr("role", "alert");
    }

    private DomContent summary() {
        if (authorities.isEmpty()) {
            return p("No citation that can be checked was found in the draft.");
        }
        Map<Tone, Long> tones = authorities.stream().collect(groupingBy(Tone::of, TreeMap::new, counting()));
        return p(
                        each(tones.entrySet().stream()
                                .map(tone -> span("%s %,d %s"
                                                .formatted(
                                                        tone.getKey().sign,
                                                        tone.getValue(),
                                                        switch (tone.getKey()) {
                                                            case BAD -> "not found or with problems";
                                                            case WARN -> "not confirmed";
                                                            case GOOD -> "with no problem found";
                                                        }))
                                        .withClasses("badge", tone.getKey().style()))),
                        a("Go to the evidence").withHref("#evidence"))
                .withClass("tally");
    }

    private DomContent markedText() {
        var parts = new ArrayList<DomContent>();
        int reached = 0;
        for (MarkedDraft.Mark mark : draft.marks()) {
            parts.add(text(draft.text().substring(reached, mark.start())));
            parts.add(marked(mark));
            reached = mark.end();
        }
        parts.add(text(draft.text().substring(reached)));
        return each(parts.stream());
    }

    /** A list of provisions takes the mark of the gravest. */
    private DomContent marked(MarkedDraft.Mark mark) {
        String words = draft.text().substring(mark.start(), mark.end());
        Optional<Integer> gravest =
                mark.authorities().stream().min(Comparator.comparing(index -> Tone.of(authorities.get(index))));
        if (gravest.isEmpty()) {
            return span(span(words), small("? not checked")).withClasses("usage", Tone.WARN.style());
        }
        Checked checked = authorities.get(gravest.get());
        return a(span(words), small(finding(checked)))
                .withHref("#authority-" + gravest.get())
                .withId("at-" + mark.start())
                .withClasses("usage", Tone.of(checked).style());
    }

    private static String finding(Checked checked) {
        // "Verified" beside a wrong name would reassure.
        return Tone.of(checked).sign + " "
                + Stream.concat(
                                checked.verdict() == Verdict.VERIFIED && !checked.isSound()
                                        ? Stream.<Coded>empty()
                                        : Stream.<Coded>of(checked.verdict()),
                                checked.problems().stream().map(Problem::kind))
                        .distinct()
                        .map(Html::words)
                        .collect(joining(", "));
    }

    private DomContent evidence(int index) {
        Checked checked = authorities.get(index);
        String id = checked.id();
        return article(
                        p(finding(checked))
                                .withClasses("finding", Tone.of(checked).style()),
                        h3(checked.cited()),
                        p(meaning(checked.verdict())),
                        id == null
                                ? text("")
                                : p(
                                        a(requireNonNullElse(checked.title(), id))
                                                .withHref(Html.authorityAddress(id)),
                                        text(checked.citations().stream()
                                                .filter(citation -> !citation.equals(checked.title()))
                                                .map(citation -> " · " + citation)
                                                .collect(joining()))),
                        each(
                                checked.problems(),
                                problem -> p(
                                                strong(Html.words(problem.kind()) + ": "),
                                                text(problem.evidence()),
                                                problem.correction() == null
                                                        ? text("")
                                                        : span(text(" Perhaps: "), em(problem.correction())))
                                        .withClass("problem")),
                        each(checked.notes(), note -> p(Html.forPeople(note)).withClass("meta")),
                        each(checked.links(), link -> p(Html.lookAt(link)).withClass("meta")),
                        each(Stream.ofNullable(id)
                                .map(draft.identified()::get)
                                .filter(Objects::nonNull)
                                .map(Html::credits)),
                        p(a("Back to line " + checked.line()).withHref("#at-" + firstMarks.get(index)))
                                .withClass("meta"))
                .withId("authority-" + index)
                .withClass("evidence");
    }

    private static String meaning(Verdict verdict) {
        return switch (verdict) {
            case VERIFIED -> "This is what we hold at that citation:";
            case CORROBORATED ->
                "Independent judgments cite it. We do not hold its text, so pinpoints and quotations are not checked.";
            case AMBIGUOUS -> "More than one authority fits.";
            case NOT_FOUND -> "Our holdings there are near complete, and nothing has this citation.";
            case OUTSIDE_COVERAGE -> "We hold too little there to say whether it exists.";
            case UNCHECKED -> "The check failed, so this says nothing about whether it exists.";
        };
    }
}
