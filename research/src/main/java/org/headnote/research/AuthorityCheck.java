package org.headnote.research;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.CaseName;
import org.headnote.citations.Cited;
import org.headnote.citations.Counterparts;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.FullCitation;
import org.headnote.citations.History;
import org.headnote.citations.Mention;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.corpus.Corpus;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** Checks one authority of a draft, at every place where the draft uses it. */
final class AuthorityCheck {
    /** {@code missing} is the citation to ask the sources for. A name never is, since it may be the client's own matter. */
    record Finding(
            Verdict verdict,
            @Nullable Authority authority,
            List<Problem> problems,
            List<String> notes,
            List<Wanted> missing) {}

    private static final Pattern EDITION = Pattern.compile("\\((?:West )?(\\d{4})\\b");

    private final String text;
    private final Reading reading;
    private final List<Mention> uses;
    private final Corpus corpus;
    private final List<Quotations.Quotation> unchecked;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private List<Wanted> missing = List.of();

    AuthorityCheck(String text, Reading reading, List<Mention> uses, List<Quotations.Quotation> quoted, Corpus corpus) {
        this.text = text;
        this.reading = reading;
        this.uses = uses;
        this.corpus = corpus;
        unchecked = new ArrayList<>(quoted);
    }

    Finding of(Provision provision) {
        Resolution whole = Statutes.resolve(provision, null, null, corpus);
        // A range such as "ss 5-9" does not claim that every number in it is used.
        boolean implied = uses.stream().allMatch(mention -> mention.form() == Mention.Form.RANGE);
        take(whole);
        if (whole instanceof Resolution.NotHeld) {
            missing = Misses.lawInText(provision, null);
        }
        if (whole instanceof Resolution.Enacted found) {
            var proofreader =
                    new Proofreader(new HeldCase(List.of(found.provision().head())), corpus, problems, notes);
            Map<String, Resolution> pinpointed = Maps.toMap(
                    Lists.transform(uses, mention -> mention.pinpoint().detail()),
                    detail -> detail.isEmpty() ? whole : Statutes.resolve(provision, detail, null, corpus));
            pinpointed.values().forEach(this::take);
            for (Quotations.Quotation quotation : unchecked) {
                Resolution quoted = pinpointed.get(
                        requireNonNull(quotation.source()).pinpoint().detail());
                proofreader.quotation(
                        quotation, quoted instanceof Resolution.Enacted inner ? inner.provision() : found.provision());
            }
            unchecked.clear();
            // Most Australian titles are shared by several parliaments, so without a year this may be another Act.
            Enactment held = found.versions().enactment();
            if (held.country() == Country.AU
                    && Counterparts.names(provision).getFirst().enactment().year() != held.year()) {
                problems.forEach(problem -> notes.add("If that is the Act meant: " + problem.evidence()));
                problems.clear();
            }
            if (held.isCodeTitle()
                    && uses.stream()
                            .anyMatch(mention -> citesEarlierEdition(
                                    mention, found.provision().head().year()))) {
                problems.forEach(problem -> notes.add(
                        "The draft cites an earlier edition than the one held, in which: " + problem.evidence()));
                problems.clear();
            }
        }
        return finding(
                implied && whole.verdict() == Verdict.NOT_FOUND ? Verdict.OUTSIDE_COVERAGE : whole.verdict(),
                whole.authority());
    }

    private boolean citesEarlierEdition(Mention mention, int held) {
        Matcher edition = EDITION.matcher(text).region(mention.start(), Math.min(text.length(), mention.end() + 20));
        return edition.find() && edition.start() <= mention.end() + 1 && Integer.parseInt(edition.group(1)) < held;
    }

    Finding of(Cited.Case cited, Resolver resolver) {
        List<Reference> references = references(cited);
        List<Resolution> resolutions =
                references.stream().map(resolver::resolve).toList();
        Resolution resolution = resolutions.getFirst();
        if (cited.citations().isEmpty()
                && (resolution.authority() == null || !resolution.problems().isEmpty() || cited.docket() != null)) {
            notes.add("The draft gives no citation that can be looked up, and the name alone does not identify it.");
            return finding(
                    resolution.verdict() == Verdict.AMBIGUOUS ? Verdict.AMBIGUOUS : Verdict.OUTSIDE_COVERAGE, null);
        }
        take(resolution);
        if (resolution instanceof Resolution.NotHeld notHeld
                && !cited.citations().isEmpty()
                && !Misses.isTakenDown(references.getFirst().keys(), corpus)) {
            missing = Misses.cited(references.getFirst(), notHeld);
        }
        resolutions.forEach(one -> problems.addAll(one.problems()));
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
                unchecked.forEach(quotation -> proofreader.quotation(quotation, cited));
                unchecked.clear();
            }
            treatment(resolver.linked(resolution));
        }
        history();
        return finding(resolution.verdict(), resolution.authority());
    }

    private void take(Resolution resolution) {
        problems.addAll(resolution.problems());
        notes.addAll(resolution.notes());
        resolution.candidates().stream().limit(3).forEach(candidate -> notes.add("Perhaps: " + candidate.citation()));
    }

    /** Each distinct way in which the draft cites it in full. Words before a citation are taken for a name only if they look like one. */
    private List<Reference> references(Cited.Case cited) {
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
                        new Reference(written(mention, text), name, List.of(full), List.of()));
            }
        }
        return distinct.values().stream().limit(20).toList();
    }

    private void treatment(Linked linked) {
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
                    .formatted(negative.size() - grave.size(), linked.citedBy()));
        }
    }

    private void history() {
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

    private Finding finding(Verdict verdict, @Nullable Authority authority) {
        if (!unchecked.isEmpty()) {
            notes.add("What the draft quotes from it was not checked.");
        }
        return new Finding(verdict, authority, problems.stream().distinct().toList(), List.copyOf(notes), missing);
    }

    static String written(Mention mention, String text) {
        return CharMatcher.whitespace().collapseFrom(text.substring(mention.start(), mention.end()), ' ');
    }
}
