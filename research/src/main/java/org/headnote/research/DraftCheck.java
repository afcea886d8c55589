package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Cited;
import org.headnote.citations.Country;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Mention;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.corpus.Corpus;
import org.headnote.crawler.sources.Wanted;
import org.headnote.research.live.Haul;
import org.headnote.schemas.Causes;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** Checks every authority in a draft. The draft is not stored, logged or sent anywhere; only citations that are not held go to the sources. */
public final class DraftCheck {
    public static final int LONGEST = 2_000_000;
    private static final int MOST_AUTHORITIES = 3000;

    public record Request(
            @JsonPropertyDescription("The draft, with its footnotes")
            String text,

            @JsonPropertyDescription("The writer's country, if its citations do not show it") @Nullable
            String jurisdiction) {}

    public record Checked(
            @JsonPropertyDescription("As the draft first cites it")
            String cited,

            int line,
            Verdict verdict,

            @JsonPropertyDescription("What it was identified as") @Nullable
            String id,

            @Nullable String title,
            List<String> citations,
            @Nullable String url,
            List<Problem> problems,
            List<String> notes,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> links) {
        public boolean isSound() {
            return (verdict == Verdict.VERIFIED || verdict == Verdict.CORROBORATED) && problems.isEmpty();
        }
    }

    public record Answer(
            String summary,

            @JsonPropertyDescription("False if any part of the check failed")
            boolean complete,

            List<Footprint.Count> verdicts,
            List<Checked> authorities,
            @JsonUnwrapped Provenance provenance) {}

    private final String text;
    private final Reading reading;
    private final List<Quotations.Quotation> quotations;
    private final Map<Integer, List<Mention>> mentions;
    private final int[] lineEnds;
    private final Map<Integer, Checked> entries = new HashMap<>();
    private final Map<String, Authority> identified = new HashMap<>();

    /** Reads the draft, which needs no index. */
    DraftCheck(Request request) {
        // Word processors put in spaces that do not break.
        text = request.text().replace('\u00a0', ' ').replace('\u202f', ' ');
        if (text.isBlank()) {
            throw new IllegalArgumentException("the draft is empty");
        }
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "the draft has %,d characters, and the limit is %,d".formatted(text.length(), LONGEST));
        }
        Country home = request.jurisdiction() != null
                ? Jurisdiction.of(requireNonNull(request.jurisdiction())).country()
                : Linker.commonest(CitationFinder.find(text, null).stream()
                                .map(full ->
                                        full.citations().getFirst().series().country())
                                .filter(country -> country != Country.UK && country != Country.OTHER))
                        .orElse(null);
        reading = Reading.of(text, home);
        quotations = Quotations.in(text, reading);
        var quoted = TreeRangeSet.<Integer>create();
        quotations.forEach(quotation -> quoted.add(Range.closedOpen(quotation.start(), quotation.end())));
        // An Act or a name inside a quotation is the quoted writer's, not an authority that this draft puts forward.
        mentions = reading.mentions().stream()
                .filter(mention -> mention.full() != null || !quoted.contains(mention.start()))
                .collect(groupingBy(Mention::authority, TreeMap::new, toList()));
        if (mentions.size() > MOST_AUTHORITIES) {
            throw new IllegalArgumentException(
                    "the draft cites over %,d authorities: check it in parts".formatted(MOST_AUTHORITIES));
        }
        lineEnds = Pattern.compile("\\R")
                .matcher(text)
                .results()
                .mapToInt(MatchResult::end)
                .toArray();
    }

    /** A fault leaves the rest unchecked, and the report says so. {@code progress} hears how many of how many are done, and may throw to stop the check. */
    Answer answer(Errand errand, BiConsumer<Integer, Integer> progress) {
        List<Integer> authorities = mentions.keySet().stream()
                .filter(authority -> authority != Mention.UNRESOLVED)
                .toList();
        var findings = new LinkedHashMap<Integer, AuthorityCheck.Finding>();
        Function<Corpus, Provenance> checkAll = corpus -> {
            var resolver = new Resolver(corpus);
            for (int authority : authorities) {
                findings.put(authority, check(authority, resolver, corpus));
                progress.accept(findings.size(), authorities.size());
            }
            return Provenance.of(corpus, notes());
        };
        try {
            Provenance local = errand.ask(checkAll);
            Map<Integer, List<Wanted>> missing = ImmutableMap.copyOf(Maps.filterValues(
                    Maps.transformValues(findings, AuthorityCheck.Finding::missing), ways -> !ways.isEmpty()));
            List<Haul> hauls = errand.findEach(List.copyOf(missing.values()));
            Haul all = Haul.of(hauls);
            Provenance provenance = all.documents().isEmpty() ? local : errand.ask(checkAll);
            Iterator<Haul> each = hauls.iterator();
            var checked = new ArrayList<Checked>();
            findings.forEach((authority, finding) -> checked.add(entry(
                    authority,
                    finding,
                    missing.getOrDefault(authority, List.of()),
                    missing.containsKey(authority) ? each.next() : Haul.NOTHING)));
            return DraftSummary.of(
                    checked,
                    checked.stream().noneMatch(one -> one.verdict() == Verdict.UNCHECKED),
                    new Provenance(provenance.notes(), provenance.searched(), all.attempts(), List.of(), List.of()));
        } catch (Unavailable e) {
            // What was not held had yet to be sought, or to be read.
            List<Checked> checked = authorities.stream()
                    .map(authority -> entry(
                            authority,
                            Optional.ofNullable(findings.get(authority))
                                    .filter(finding -> finding.missing().isEmpty())
                                    .orElse(unchecked(Causes.of(e))),
                            List.of(),
                            Haul.NOTHING))
                    .toList();
            return DraftSummary.of(
                    checked, false, new Provenance(List.of(Causes.of(e)), "nothing, after the index failed"));
        }
    }

    private static AuthorityCheck.Finding unchecked(String cause) {
        return new AuthorityCheck.Finding(
                Verdict.UNCHECKED, null, List.of(), List.of("Nothing was checked: " + cause), List.of());
    }

    MarkedDraft marked(Errand errand) {
        Answer answer = answer(errand, (_, _) -> {});
        return MarkedDraft.of(text, mentions, entries, answer, identified);
    }

    private List<String> notes() {
        var notes = new ArrayList<>(
                List.of(Evidence.MACHINE_READ + " Whether an authority supports the point is not checked."));
        List<Mention> loose = mentions.getOrDefault(Mention.UNRESOLVED, List.of());
        if (!loose.isEmpty()) {
            notes.add("%d references were not checked, since the draft does not show what they refer to: %s"
                    .formatted(
                            loose.size(),
                            loose.stream()
                                    .limit(10)
                                    .map(mention -> "\"%s\" (line %d)".formatted(written(mention), line(mention)))
                                    .collect(joining(", "))));
        }
        return notes;
    }

    private AuthorityCheck.Finding check(int index, Resolver resolver, Corpus corpus) {
        List<Quotations.Quotation> quoted = quotations.stream()
                .filter(one ->
                        one.source() != null && requireNonNull(one.source()).authority() == index)
                .toList();
        var check = new AuthorityCheck(text, reading, requireNonNull(mentions.get(index)), quoted, corpus);
        return switch (reading.authorities().get(index)) {
            case Cited.Case cited -> check.of(cited, resolver);
            case Provision provision -> check.of(provision);
        };
    }

    private Checked entry(int index, AuthorityCheck.Finding found, List<Wanted> sought, Haul haul) {
        List<String> doubts = Errand.doubts(found.verdict(), sought, haul);
        AuthorityCheck.Finding finding = doubts.isEmpty() ? found : unchecked(Unanswered.why(doubts));
        Authority authority = finding.authority();
        Mention first = requireNonNull(mentions.get(index)).getFirst();
        List<String> given = switch (reading.authorities().get(index)) {
            case Cited.Case cited ->
                cited.citations().stream().map(Citation::text).toList();
            case Provision provision -> List.of(provision.text());
        };
        Checked entry = authority == null
                ? new Checked(
                        written(first),
                        line(first),
                        finding.verdict(),
                        null,
                        null,
                        given,
                        null,
                        finding.problems(),
                        finding.notes(),
                        haul.links())
                : new Checked(
                        written(first),
                        line(first),
                        finding.verdict(),
                        authority.id(),
                        authority.title(),
                        authority.citations(),
                        authority.url(),
                        finding.problems(),
                        finding.notes(),
                        haul.links());
        entries.put(index, entry);
        if (authority != null) {
            identified.put(authority.id(), authority);
        }
        return entry;
    }

    private String written(Mention mention) {
        return AuthorityCheck.written(mention, text);
    }

    private int line(Mention mention) {
        int found = Arrays.binarySearch(lineEnds, mention.start());
        return found < 0 ? -found : found + 2;
    }
}
