package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.format.Aglc4;
import org.headnote.citations.format.Bluebook;
import org.headnote.citations.format.Citable;
import org.headnote.citations.format.Footnotes;
import org.headnote.citations.format.Indian;
import org.headnote.citations.format.NewZealand;
import org.headnote.citations.format.Style;
import org.headnote.citations.format.Styled;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.jspecify.annotations.Nullable;

/** Writes a citation, a short form, a pinpoint or a list of footnotes. */
public final class Formatting {
    private static final int MOST_FOOTNOTES = 1000;
    private static final int MOST_MATCHES = 50;

    public record Answer(
            @JsonPropertyDescription("In the style asked for")
            String citation,

            @JsonPropertyDescription("Strict AGLC4; null for American and Indian authorities") @Nullable
            String aglc4,

            List<String> footnotes,
            @Nullable Integer paragraphNumber,
            @Nullable String pinpointString,
            @Nullable String fullCitation,

            @JsonPropertyDescription("Every paragraph that has the phrase")
            List<Integer> matches,

            List<String> warnings) {}

    private final FormatRequest request;
    private final Corpus corpus;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Sources sources;

    private Formatting(FormatRequest request, Corpus corpus) {
        this.request = request;
        this.corpus = corpus;
        sources = new Sources(corpus, new Resolver(corpus), warnings::add);
    }

    static Answer answer(FormatRequest request, Corpus corpus) {
        var formatting = new Formatting(request, corpus);
        return switch (requireNonNullElse(
                request.mode(), request.footnotes() == null ? FormatRequest.Mode.FULL : FormatRequest.Mode.FOOTNOTES)) {
            case FULL -> formatting.full(formatting.sources.read(request), Style::first);
            case BIBLIOGRAPHY -> formatting.full(unpinned(formatting.sources.read(request)), Style::full);
            case SHORT -> formatting.repeat(0);
            case SUBSEQUENT ->
                formatting.repeat(Optional.ofNullable(request.footnoteRef())
                        .filter(number -> number > 0)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "subsequent needs footnoteRef, the number of the footnote with the full citation")));
            case IBID -> formatting.ibid();
            case PINPOINT -> formatting.pinpoint();
            case FOOTNOTES -> formatting.footnotes();
        };
    }

    private interface Form {
        Styled of(Style style, Citable source, Consumer<String> warn);
    }

    private static Citable unpinned(Citable source) {
        return switch (source) {
            case Citable.Decision it ->
                new Citable.Decision(
                        it.name(),
                        it.citations(),
                        Pinpoint.NONE,
                        null,
                        it.court(),
                        it.date(),
                        it.docket(),
                        it.citations().isEmpty() ? it.clauses() : List.of(),
                        null,
                        null);
            case Citable.Statute it -> new Citable.Statute(it.enactment(), List.of(), null, null);
        };
    }

    private Answer full(Citable source, Form form) {
        Country country = switch (source) {
            case Citable.Decision decision ->
                decision.citations().stream()
                        .map(citation -> citation.series().country())
                        .findFirst()
                        .orElse(null);
            case Citable.Statute statute -> statute.enactment().country();
        };
        Style own = country == Country.US ? new Bluebook() : country == Country.IN ? new Indian() : new Aglc4();
        Styled asked = request.guide()
                .map(style -> form.of(style, source, warnings::add))
                .orElseGet(() -> source instanceof Citable.Decision decision
                        ? asCourtsWrite(decision)
                        : form.of(own, source, warnings::add));
        return answer(
                asked,
                own instanceof Aglc4
                        ? form.of(
                                own,
                                source,
                                warning -> warnings.add(
                                        request.style() == FormatRequest.StyleName.AGLC4
                                                ? warning
                                                : "For aglc4: " + warning))
                        : null);
    }

    /** jurisd's three styles, which keep the caller's own spelling. */
    private Styled asCourtsWrite(Citable.Decision decision) {
        String title = request.title() != null ? requireNonNull(request.title()) : decision.name();
        boolean asGiven = request.title() != null && request.citation() == null;
        String neutral = asGiven
                ? request.neutralCitation()
                : decision.neutral().map(Citation::text).orElse(null);
        String reported = asGiven
                ? request.reportedCitation()
                : decision.reports().stream().findFirst().map(Citation::text).orElse(null);
        String wanted = request.style() == FormatRequest.StyleName.NEUTRAL ? neutral : reported;
        boolean one = request.style() == FormatRequest.StyleName.NEUTRAL
                || request.style() == FormatRequest.StyleName.REPORTED;
        if (one && wanted == null) {
            warnings.add("There is no %s citation, so any other is used."
                    .formatted(requireNonNull(request.style()).code()));
        }
        String citations = (one && wanted != null ? Stream.of(wanted) : Stream.of(neutral, reported))
                .filter(citation -> citation != null && !citation.isBlank() && !title.contains(citation))
                .collect(joining(", "));
        String pinpoint = request.pinpoint() != null
                ? request.pinpoint()
                : asGiven
                        ? Sources.pinpoint(request).map(Pinpoint::text).orElse(null)
                        : decision.pinpoint().text();
        int named = title.startsWith(decision.name()) ? decision.name().length() : title.length();
        return Styled.of("")
                .italic(title.substring(0, named))
                .plain(title.substring(named)
                        + (citations.isEmpty() ? "" : " " + citations)
                        + (pinpoint == null ? "" : " at " + pinpoint));
    }

    private Answer repeat(int footnote) {
        Citable source = sources.read(request);
        String title = request.shortTitle() == null
                        && request.title() != null
                        && source instanceof Citable.Decision decision
                        && decision.citations().isEmpty()
                ? requireNonNull(request.title())
                : Style.shortTitle(source);
        Styled strict = new Aglc4().repeat(source, title, footnote);
        if (footnote == 0) {
            warnings.add("AGLC4 repeats a citation with its footnote's number: use mode subsequent.");
        }
        return answer(
                request.guide()
                        .map(style -> style.repeat(source, title, footnote))
                        .orElse(strict),
                strict);
    }

    private Answer ibid() {
        Citable source = request.title() == null && request.citation() == null
                ? Citable.Decision.of("", List.of(), Sources.pinpoint(request).orElse(Pinpoint.NONE))
                : sources.read(request);
        Styled strict = new Aglc4().ibid(source, false, true);
        Style style = request.guide().orElse(new Aglc4());
        warnings.add(
                "This is right only if the footnote before cites this source and no other; mode footnotes checks that.");
        return answer(
                Optional.ofNullable(style.ibid(source, false, true))
                        .orElseThrow(() -> new IllegalArgumentException("that style has no ibid: use mode subsequent")),
                strict);
    }

    private Answer answer(Styled asked, @Nullable Styled strict) {
        return new Answer(
                request.render(asked),
                strict == null ? null : request.render(strict),
                List.of(),
                null,
                null,
                null,
                List.of(),
                List.copyOf(warnings));
    }

    private Answer footnotes() {
        List<String> notes = requireNonNullElse(request.footnotes(), List.of());
        if (notes.isEmpty()
                || notes.size() > MOST_FOOTNOTES
                || notes.stream().anyMatch(note -> Objects.isNull(note) || note.length() > Reference.LONGEST)) {
            throw new IllegalArgumentException("give from 1 to %,d footnotes, each of up to %,d characters"
                    .formatted(MOST_FOOTNOTES, Reference.LONGEST));
        }
        Style style = request.guide().orElse(new Aglc4());
        Country home = switch (style) {
            case Aglc4 _ -> Country.AU;
            case NewZealand _ -> Country.NZ;
            case Bluebook _ -> Country.US;
            case Indian _ -> Country.IN;
        };
        List<String> written = Footnotes.format(notes, style, home, sources::completed, warnings::add).stream()
                .map(request::render)
                .toList();
        return new Answer(written.getLast(), null, written, null, null, null, List.of(), List.copyOf(warnings));
    }

    private Answer pinpoint() {
        Located located = Located.of(request, corpus);
        Head head = located.head();
        List<Integer> matches = located.matches();
        Integer asked = request.paragraphNumber();
        int number = requireNonNullElse(asked, matches.getFirst());
        if (asked == null && matches.size() > 1) {
            warnings.add("The phrase is in %d paragraphs, and this is the first.".formatted(matches.size()));
        }
        var decision = sources.completed(Citable.Decision.of(
                Imprint.name(head.particulars().title()),
                head.particulars().citations().stream()
                        .flatMap(cite -> cite.citation().stream())
                        .toList(),
                Pinpoint.parse("[" + number + "]")));
        String pinpoint = "at [" + number + "]";
        String whole = (requireNonNullElse(request.caseCitation(), "") + " " + pinpoint).strip();
        Answer styled = full(decision, Style::full);
        return new Answer(
                request.caseCitation() != null && request.guide().isEmpty() ? whole : styled.citation(),
                styled.aglc4(),
                List.of(),
                number,
                pinpoint,
                whole,
                matches.stream().limit(MOST_MATCHES).toList(),
                styled.warnings());
    }
}
