package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Cited;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.citations.History;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Mention;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Treatment;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** Checks every authority in a draft. The draft is not stored, logged or sent anywhere. */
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
            List<String> notes) {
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
        quotations.forEach(quotation ->
                quoted.add(com.google.common.collect.Range.closedOpen(quotation.start(), quotation.end())));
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

    /** A fault leaves the rest unchecked, and the report says so. */
    Answer answer(Supplier<Corpus> index) {
        var checked = new ArrayList<Checked>();
        List<Integer> authorities = mentions.keySet().stream()
                .filter(authority -> authority != Mention.UNRESOLVED)
                .toList();
        try (Corpus corpus = index.get()) {
            var resolver = new Resolver(corpus);
            authorities.forEach(authority -> checked.add(check(authority, resolver, corpus)));
            Provenance provenance = Provenance.of(corpus, notes());
            return report(merged(checked), true, provenance);
        } catch (Unavailable e) {
            authorities.stream()
                    .skip(checked.size())
                    .forEach(authority -> checked.add(entry(
                            authority,
                            Verdict.UNCHECKED,
                            null,
                            List.of(),
                            List.of("Nothing was checked: " + Causes.of(e)))));
            return report(checked, false, new Provenance(List.of(Causes.of(e)), "nothing, after the index failed"));
        }
    }

    /** One case that the draft cites by two citations, never together, is still one authority. */
    private static List<Checked> merged(List<Checked> checked) {
        var byIdentity = new LinkedHashMap<Object, Checked>();
        for (Checked one : checked) {
            byIdentity.merge(
                    one.id() == null ? one : List.of(one.id(), one.citations()),
                    one,
                    (first, other) -> new Checked(
                            first.cited(),
                            first.line(),
                            first.verdict(),
                            first.id(),
                            first.title(),
                            first.citations(),
                            first.url(),
                            Stream.concat(first.problems().stream(), other.problems().stream())
                                    .distinct()
                                    .toList(),
                            Stream.concat(first.notes().stream(), other.notes().stream())
                                    .distinct()
                                    .toList()));
        }
        return List.copyOf(byIdentity.values());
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

    private static Answer report(List<Checked> checked, boolean complete, Provenance provenance) {
        List<Footprint.Count> verdicts =
                checked.stream().collect(groupingBy(Checked::verdict, TreeMap::new, counting())).entrySet().stream()
                        .map(count -> new Footprint.Count(
                                count.getKey().code(), count.getValue().intValue()))
                        .toList();
        String summary = (complete ? "" : "INCOMPLETE. ")
                + (checked.isEmpty()
                        ? "No citation was found in the draft."
                        : verdicts.stream()
                                        .map(count -> count.cases() + " " + count.of())
                                        .collect(joining(", "))
                                + "; %d with problems."
                                        .formatted(checked.stream()
                                                .filter(one -> !one.problems().isEmpty())
                                                .count()));
        return new Answer(summary, complete, verdicts, checked, provenance);
    }

    private Checked check(int index, Resolver resolver, Corpus corpus) {
        List<Quotations.Quotation> quoted = quotations.stream()
                .filter(one ->
                        one.source() != null && requireNonNull(one.source()).authority() == index)
                .toList();
        var notes = new LinkedHashSet<String>();
        if (!(reading.authorities().get(index) instanceof Cited.Case cited)) {
            Resolution resolution =
                    Statutes.resolve((Provision) reading.authorities().get(index), corpus);
            notes.addAll(resolution.notes());
            return entry(index, resolution.verdict(), resolution.authority(), List.of(), unverified(quoted, notes));
        }
        List<Mention> uses = requireNonNull(mentions.get(index));
        List<Resolution> resolutions =
                references(cited, uses).stream().map(resolver::resolve).toList();
        Resolution resolution = resolutions.getFirst();
        if (cited.citations().isEmpty()
                && (resolution.authority() == null || !resolution.problems().isEmpty() || cited.docket() != null)) {
            return entry(
                    index,
                    resolution.verdict() == Verdict.AMBIGUOUS ? Verdict.AMBIGUOUS : Verdict.OUTSIDE_COVERAGE,
                    null,
                    List.of(),
                    unverified(
                            quoted,
                            new ArrayList<>(
                                    List.of(
                                            "The draft gives no citation that can be looked up, and the name alone does not identify it."))));
        }
        var problems = resolutions.stream()
                .flatMap(one -> one.problems().stream())
                .distinct()
                .collect(toCollection(ArrayList::new));
        notes.addAll(resolution.notes());
        resolution.candidates().stream().limit(3).forEach(candidate -> notes.add("Perhaps: " + candidate.citation()));
        if (uses.stream()
                .map(Mention::full)
                .anyMatch(full -> full != null && full.trimmings().repaired())) {
            notes.add("A letter in its citation was read as a digit.");
        }
        // With the wrong name, the pinpoints and treatment would be some other case's.
        if (resolution.authority() != null
                && problems.stream().noneMatch(problem -> problem.kind() == Problem.Kind.NAME_MISMATCH)) {
            if (resolution instanceof Resolution.Held found) {
                var proofreader = new Proofreader(found.held(), corpus, problems, notes);
                uses.forEach(mention -> proofreader.pinpoint(mention, cited));
                quoted.forEach(quotation -> proofreader.quotation(quotation, cited));
                quoted = List.of();
            }
            treatment(resolver.linked(resolution), corpus, problems, notes);
        }
        history(uses, notes);
        return entry(index, resolution.verdict(), resolution.authority(), problems, unverified(quoted, notes));
    }

    /** Each distinct way in which the draft cites it in full. Words before a citation are taken for a name only if they look like one. */
    private List<Reference> references(Cited.Case cited, List<Mention> uses) {
        if (cited.citations().isEmpty()) {
            return List.of(Reference.of(Ascii.truncate(requireNonNull(cited.name()), 1000, "")
                    + (cited.year() == 0 ? "" : " (" + cited.year() + ")")));
        }
        var distinct = new LinkedHashMap<List<?>, Reference>();
        for (Mention mention : uses) {
            FullCitation full = mention.full();
            if (full != null && !full.citations().isEmpty()) {
                String name =
                        full.name() != null && CaseName.isFormal(requireNonNull(full.name())) ? full.name() : null;
                distinct.putIfAbsent(
                        Arrays.asList(name, full.citations(), full.decided()),
                        new Reference(written(mention), name, List.of(full), List.of()));
            }
        }
        return distinct.values().stream().limit(20).toList();
    }

    private static void treatment(Linked linked, Corpus corpus, List<Problem> problems, Collection<String> notes) {
        List<Standing.Finding> negative = new Standing(linked)
                .notable().stream()
                        .filter(finding -> finding.treatment().isNegative())
                        .toList();
        List<Standing.Finding> grave = negative.stream()
                .filter(finding -> finding.treatment() != Treatment.DISTINGUISHED)
                .toList();
        for (Evidence evidence : Evidence.of(grave.stream().limit(3).toList(), corpus)) {
            problems.add(new Problem(
                    Problem.Kind.NEGATIVE_TREATMENT,
                    "It was %s. %s at %s: %s"
                            .formatted(evidence.summary(), evidence.source(), evidence.pinpoint(), evidence.sentence()),
                    null));
        }
        if (negative.size() > grave.size()) {
            notes.add("It was distinguished in %d of the %d held cases that cite it."
                    .formatted(negative.size() - grave.size(), linked.citing().size()));
        }
    }

    private void history(List<Mention> uses, Collection<String> notes) {
        for (Mention mention : uses) {
            int next =
                    Collections.binarySearch(reading.mentions(), mention, Comparator.comparingInt(Mention::start)) + 1;
            FullCitation later = next > 0 && next < reading.mentions().size()
                    ? reading.mentions().get(next).full()
                    : null;
            History history = later == null ? null : later.trimmings().history();
            if (history != null && !history.prior() && history.step() != History.Step.REVIEW) {
                notes.add("The draft itself says that it was %s."
                        .formatted(history.step().name().toLowerCase(Locale.ROOT)));
            }
        }
    }

    private static List<String> unverified(List<Quotations.Quotation> quoted, Collection<String> notes) {
        if (!quoted.isEmpty()) {
            notes.add("What the draft quotes from it was not checked.");
        }
        return List.copyOf(notes);
    }

    private Checked entry(
            int index, Verdict verdict, @Nullable Authority authority, List<Problem> problems, List<String> notes) {
        Mention first = requireNonNull(mentions.get(index)).getFirst();
        List<String> given = switch (reading.authorities().get(index)) {
            case Cited.Case cited ->
                cited.citations().stream().map(Citation::text).toList();
            case Provision provision -> List.of(provision.text());
        };
        return authority == null
                ? new Checked(written(first), line(first), verdict, null, null, given, null, problems, notes)
                : new Checked(
                        written(first),
                        line(first),
                        verdict,
                        authority.id(),
                        authority.title(),
                        authority.citations(),
                        authority.url(),
                        problems,
                        notes);
    }

    private String written(Mention mention) {
        return CharMatcher.whitespace().collapseFrom(text.substring(mention.start(), mention.end()), ' ');
    }

    private int line(Mention mention) {
        int found = Arrays.binarySearch(lineEnds, mention.start());
        return found < 0 ? -found : found + 2;
    }
}
