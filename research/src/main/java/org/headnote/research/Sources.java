package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.FullCitation;
import org.headnote.citations.History;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.citations.format.Citable;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** Turns what a caller typed into something to cite, with what the index can add. */
record Sources(Corpus corpus, Resolver resolver, Consumer<String> warn) {
    private static final Pattern TRAILING = Pattern.compile("(?:\\bper\\s+([^();]{3,80}?))?[\\s.]*$");
    private static final Pattern DATE = Pattern.compile("\\((\\d\\d? \\p{L}{3,9} \\d{4})\\)");

    Citable read(FormatRequest request) {
        String typed = Stream.of(
                        request.title(), request.citation(), request.neutralCitation(), request.reportedCitation())
                .filter(part -> part != null && !part.isBlank())
                .collect(joining("; "));
        if (typed.isEmpty() || typed.length() > Reference.LONGEST) {
            throw new IllegalArgumentException(
                    "give a title or a citation, of up to %,d characters".formatted(Reference.LONGEST));
        }
        Reference reference = Reference.of(typed);
        return reference.provisions().isEmpty() ? decision(request, reference) : statute(request, typed);
    }

    private Citable statute(FormatRequest request, String typed) {
        Reading reading = Reference.legislation(request.pinpoint() == null ? typed : typed + " " + request.pinpoint());
        Citable.Statute statute = Citable.Statute.of(
                        reading.mentions(), reading.authorities(), request.definition(), request.shortTitle())
                .filter(read -> request.pinpoint() == null || !read.pins().isEmpty())
                .orElseThrow(
                        () -> new IllegalArgumentException("give one enactment, with a pinpoint such as \"s 18\""));
        Enactment enactment = statute.enactment();
        if (request.jurisdiction() != null) {
            enactment = new Enactment(
                    enactment.title(), enactment.year(), Jurisdiction.of(requireNonNull(request.jurisdiction())));
        }
        Authority known = enactment.detail() < 3 && enactment.country() != Country.US
                ? Statutes.resolve(new Provision(enactment, List.of()), null, null, corpus)
                        .authority()
                : null;
        Enactment given = enactment;
        Enactment fuller = known == null
                ? given
                : Reference.of(known.title()).provisions().stream()
                        .map(Provision::enactment)
                        .filter(named -> named.couldBe(given) && named.detail() > given.detail())
                        .findFirst()
                        .orElse(given);
        if (!fuller.equals(given)) {
            warn.accept("The year and jurisdiction are taken from the index.");
        }
        return new Citable.Statute(fuller, statute.pins(), statute.definition(), statute.shortTitle());
    }

    private Citable.Decision decision(FormatRequest request, Reference reference) {
        String text = reference.text();
        List<FullCitation> mentions = reference.mentions();
        FullCitation first = mentions.isEmpty() ? null : mentions.getFirst();
        String name = reference.name() == null
                ? ""
                : (first == null ? text : text.substring(0, first.citationStart()))
                        .replaceAll("[*_]|[\\s,;:(]+$", "")
                        .strip();
        Citable.Decision typed = first == null
                ? Citable.Decision.of(name, List.of(), Pinpoint.NONE)
                : Citable.Decision.of(name, first, later(mentions));

        Matcher per = TRAILING.matcher(text)
                .region(first == null ? text.length() : Math.min(text.length(), first.end()), text.length());
        var clauses = new ArrayList<>(typed.clauses());
        Stream.of(per.find() ? per.group(1) : null, request.judges())
                .filter(Objects::nonNull)
                .forEach(judges -> clauses.addFirst(judges.replaceFirst("^per ", "")));
        Matcher dated = DATE.matcher(text);
        String date = request.date() != null ? request.date() : dated.find() ? dated.group(1) : typed.date();
        Pinpoint pinpoint = pinpoint(request).orElse(typed.pinpoint());
        var decision = new Citable.Decision(
                name,
                typed.citations(),
                pinpoint,
                pinpoint.equals(typed.pinpoint()) ? typed.pagedIn() : null,
                request.court() != null ? request.court() : typed.court(),
                date == null ? null : Dates.normalise(date),
                typed.docket(),
                clauses,
                request.shortTitle() != null ? request.shortTitle() : typed.shortTitle(),
                typed.later());
        // jurisd's callers give every part, and get back what they gave.
        return request.citation() == null && !name.isEmpty() ? decision : completed(decision, reference);
    }

    private static Citable.@Nullable Later later(List<FullCitation> mentions) {
        if (mentions.size() == 1) {
            return null;
        }
        FullCitation second = mentions.get(1);
        History history = second.trimmings().history();
        if (mentions.size() > 2 || history == null || history.prior()) {
            throw new IllegalArgumentException(
                    "those citations cannot all belong to one decision: format one at a time, or give them as footnotes");
        }
        return new Citable.Later(
                history.step(), Citable.Decision.of(requireNonNullElse(second.name(), ""), second, null));
    }

    static Optional<Pinpoint> pinpoint(FormatRequest request) {
        String written = Stream.of(
                        request.pinpoint(),
                        request.pinpointPage(),
                        request.pinpointPara() == null ? null : "[" + request.pinpointPara() + "]")
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(joining(" "));
        return written.isBlank() ? Optional.empty() : Optional.of(Pinpoint.parse(written));
    }

    Citable.Decision completed(Citable.Decision decision) {
        return completed(
                decision,
                Reference.of(decision.name() + " "
                        + decision.citations().stream().map(Citation::text).collect(joining("; "))));
    }

    /** Adds the name, date, court and well-attested parallel citations. A mismatch adds nothing, and is a warning. */
    private Citable.Decision completed(Citable.Decision decision, Reference reference) {
        Resolution resolution = resolver.resolve(
                decision.later() == null
                        ? reference
                        : new Reference(
                                reference.text(),
                                reference.name(),
                                reference.mentions().subList(0, 1),
                                List.of()));
        Authority authority = resolution.authority();
        resolution.problems().forEach(problem -> warn.accept(problem.evidence()));
        if (authority == null || !resolution.problems().isEmpty()) {
            if (decision.name().isEmpty() && decision.citations().isEmpty()) {
                throw new IllegalArgumentException("nothing held has that id or URL: give the name and citation");
            }
            if (authority == null) {
                warn.accept("It is formatted as given, and the index does not confirm it (%s)."
                        .formatted(resolution.verdict().code()));
            }
            return decision;
        }
        var citations = new LinkedHashMap<String, Citation>();
        Stream.concat(
                        decision.citations().stream(),
                        resolver.linked(resolution).attested().stream().flatMap(cite -> cite.citation().stream()))
                .forEach(citation ->
                        citations.merge(citation.key(), citation, (given, known) -> given.year() == 0 ? known : given));
        // A page belongs to the report that the caller had in mind, whatever is added.
        Citation pagedIn = decision.pagedIn() != null
                ? decision.pagedIn()
                : decision.citations().stream()
                        .filter(citation -> !citation.series().numbersDecisions())
                        .min(Comparator.comparing(citation -> citation.series().standing()))
                        .orElse(null);
        return new Citable.Decision(
                CaseName.isFormal(decision.name()) && !decision.citations().isEmpty()
                        ? decision.name()
                        : authority.title(),
                List.copyOf(citations.values()),
                decision.pinpoint(),
                pagedIn,
                decision.court() != null ? decision.court() : authority.court(),
                authority.date() != null ? authority.date() : decision.date(),
                decision.docket(),
                decision.clauses(),
                decision.shortTitle(),
                decision.later());
    }
}
