package org.headnote.research.bibliography;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.research.Authority;
import org.headnote.research.FormatRequest;
import org.headnote.research.Formatting;
import org.headnote.research.Referee;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;

/** Makes an entry of what a writer gave, with what the index can add, and writes its citation. */
final class Drafting {
    private Drafting() {}

    static Referee.Claim claim(CiteRequest request) {
        return new Referee.Claim(
                Entry.given(request.title()),
                Entry.given(request.neutralCitation()),
                Entry.given(request.reportedCitation()),
                Entry.given(request.url()),
                request.year(),
                request.type() == CiteRequest.Type.SECONDARY || request.type() == CiteRequest.Type.TREATY);
    }

    static Entry entry(CiteRequest request, Referee.Report report) {
        Referee.Claim claim = claim(request);
        Optional<Authority> known = Optional.ofNullable(report.authority());
        String type = request.type() != null ? request.type().code() : type(claim, known);
        boolean isCase = type.equals("case");
        // Each is asked in turn: the arguments, the citations inside them, then the index.
        var claims = new ArrayList<Referee.Claim>();
        Stream.of(claim.title(), claim.neutral(), claim.reported(), claim.url())
                .filter(given -> given != null && !claim.work())
                .map(Referee::parse)
                .forEach(claims::add);
        String title = claim.title() == null || !isCase
                ? claim.title()
                : claims.getFirst().title();
        if (known.isPresent()
                && (title == null || title.equals(known.get().id()) || (isCase && !CaseName.isFormal(title)))) {
            title = known.get().title();
        }
        claims.addFirst(claim);
        known.map(Authority::date)
                .ifPresent(date -> claims.add(
                        1,
                        new Referee.Claim(
                                null, null, null, null, isCase ? Integer.valueOf(date.substring(0, 4)) : null)));
        known.ifPresent(
                authority -> authority.citations().stream().map(Referee::parse).forEach(claims::add));
        if (title == null) {
            throw new IllegalArgumentException(
                    "give a title, since the index cannot supply one. " + String.join(" ", report.warnings()));
        }
        var fields = new LinkedHashMap<String, @Nullable Object>();
        Integer year = first(claims, Referee.Claim::year);
        fields.put("citeKey", CiteKeys.of(title, year));
        fields.put("title", title);
        fields.put("type", type);
        fields.put("year", year);
        fields.put("neutralCitation", isCase ? first(claims, Referee.Claim::neutral) : claim.neutral());
        fields.put("reportedCitation", isCase ? first(claims, Referee.Claim::reported) : claim.reported());
        fields.put(
                "url",
                Optional.ofNullable(claim.url())
                        .or(() -> known.map(Authority::url))
                        .orElse(null));
        fields.put(
                "court",
                Optional.ofNullable(request.court())
                        .or(() -> known.map(Authority::court))
                        .or(() -> cited(claim).map(full -> full.trimmings().court()))
                        .orElse(null));
        fields.put(
                "jurisdiction",
                Optional.ofNullable(request.jurisdiction())
                        .or(() -> known.map(Authority::jurisdiction))
                        .orElse(null));
        fields.put("keywords", request.keywords());
        fields.put("summary", request.summary());
        String document = Entry.given(request.document());
        if (document != null) {
            fields.put("documents", List.of(document));
            fields.put(
                    "footnoteNumbers",
                    request.footnoteNumber() == null ? null : Map.of(document, request.footnoteNumber()));
        }
        return Json.MAPPER.convertValue(fields, Entry.class);
    }

    private static Optional<FullCitation> cited(Referee.Claim claim) {
        return CitationFinder.parse(claim.text(), null).stream()
                .filter(full -> !claim.work() && !full.citations().isEmpty())
                .findFirst();
    }

    /** American and Indian cases are written in their own countries' styles. */
    static FormatRequest.StyleName style(Entry entry, FormatRequest.StyleName otherwise) {
        Country country = cited(entry.claim())
                .map(full -> full.citations().getFirst().series().country())
                .orElse(null);
        return country == Country.US
                ? FormatRequest.StyleName.BLUEBOOK
                : country == Country.IN ? FormatRequest.StyleName.INDIAN : otherwise;
    }

    private static String type(Referee.Claim claim, Optional<Authority> known) {
        return known.map(authority -> switch (authority.type()) {
                    case CASE -> "case";
                    case LEGISLATION, BILL -> "legislation";
                    case TREATY -> "treaty";
                    case REPORT, DEBATE -> "secondary";
                })
                .orElseGet(() -> claim.title() != null && Referee.isEnactment(claim.title()) ? "legislation" : "case");
    }

    private static <T> @Nullable T first(List<Referee.Claim> claims, Function<Referee.Claim, @Nullable T> part) {
        return claims.stream()
                .flatMap(claim -> Stream.ofNullable(part.apply(claim)))
                .findFirst()
                .orElse(null);
    }

    /** Only cases and legislation have a grammar; anything else is written as it was given. */
    static boolean isFormatted(Entry entry) {
        return entry.type().equals("case")
                || (entry.type().equals("legislation") && Referee.isEnactment(entry.title()));
    }

    static Formatting.Answer format(Entry entry, Map<String, String> options, Referee referee) {
        var arguments = new HashMap<String, @Nullable String>(options);
        arguments.put("title", entry.title());
        arguments.put("neutralCitation", entry.claim().neutral());
        arguments.put("reportedCitation", entry.claim().reported());
        arguments.put("court", entry.court());
        arguments.put("date", entry.year() == null ? null : entry.year().toString());
        return referee.format(arguments);
    }

    static String citation(
            Entry entry, FormatRequest.@Nullable StyleName style, @Nullable String pinpoint, Referee referee) {
        if (!isFormatted(entry)) {
            return Stream.of(entry.title(), entry.neutralCitation(), entry.reportedCitation(), pinpoint)
                    .filter(Objects::nonNull)
                    .collect(joining(" "));
        }
        var options = new HashMap<String, String>();
        options.put(
                "style",
                requireNonNullElseGet(style, () -> style(entry, FormatRequest.StyleName.COMBINED))
                        .code());
        if (pinpoint != null) {
            options.put("pinpoint", pinpoint);
        }
        return format(entry, options, referee).citation();
    }
}
