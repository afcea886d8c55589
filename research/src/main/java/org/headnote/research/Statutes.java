package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import org.headnote.citations.Counterparts;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Graph;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.jspecify.annotations.Nullable;

/** Binds a reference to legislation. Acts of different years and places share titles, so the citing judgments are sorted among them. */
final class Statutes {
    /** With this share of the citations, one Act is what a bare title means, and the rest are slips or rarities. */
    private static final double USUAL = 0.8;

    /** An Act with fewer links than this among those read has been crowded out by another of its title. */
    private static final int FEWEST_READ = Graph.MOST_READ / 10;

    static final String CITED = "Judgments cite it, which does not show that it is still in force.";

    private Statutes() {}

    static Linked linked(Provision provision, Corpus corpus) {
        return linked(null, provision, Counterparts.names(provision), corpus);
    }

    static Linked linked(HeldCase act, Corpus corpus) {
        var whole = new Provision(Versions.statute(act.head()).law().enactment(), List.of());
        return linked(act, whole, List.of(whole), corpus);
    }

    /** The newest version held answers, unless a date is given. */
    static Resolution resolve(Provision asked, @Nullable String subsections, @Nullable String date, Corpus corpus) {
        String pinpoint = requireNonNullElse(subsections, "");
        Provision enacted = Counterparts.names(asked).getFirst();
        List<Versions> held = Versions.meant(enacted.enactment(), corpus);
        if (held.size() > 1) {
            return new Resolution.Ambiguous(
                    held.stream()
                            .map(one -> HeldProvision.authority(
                                    new Provision(one.enactment(), enacted.levels()),
                                    one.heads().getFirst()))
                            .toList(),
                    List.of("Several enactments held have that title. Add the year and jurisdiction."));
        }
        Resolution resolution = held.isEmpty()
                ? fromJudgments(asked, corpus)
                : new Provisions(held.getFirst(), date, corpus)
                        .resolve(enacted, pinpoint, () -> fromJudgments(asked, corpus));
        List<String> counterparts = counterparts(asked, subsections, resolution).stream()
                .map(other -> (other.successor()
                                ? "From 1 July 2024 its successor is %s, whose words may differ."
                                : "It succeeds %s, whose words may differ.")
                        .formatted(other.text()))
                .toList();
        return resolution.noting(counterparts);
    }

    static List<Counterparts.Counterpart> counterparts(
            Provision asked, @Nullable String subsections, Resolution resolution) {
        return Counterparts.of(
                resolution instanceof Resolution.Enacted found
                        ? found.provision().provision()
                        : asked,
                requireNonNullElse(subsections, ""));
    }

    private static Resolution fromJudgments(Provision asked, Corpus corpus) {
        Enactment given = asked.enactment();

        List<Citer> citers = citers(List.of(asked.key()), given, corpus);
        Multiset<Enactment> acts = acts(citers);
        List<Enactment> fitting = Multisets.copyHighestCountFirst(acts).elementSet().stream()
                .filter(given::couldBe)
                .toList();
        var notes = new ArrayList<String>();
        if (fitting.size() > 1) {
            List<Authority> candidates = fitting.stream()
                    .map(act -> Authority.of(new Provision(act, asked.levels())))
                    .toList();
            if (acts.count(fitting.getFirst())
                    < USUAL * fitting.stream().mapToInt(acts::count).sum()) {
                return new Resolution.Ambiguous(
                        candidates,
                        List.of("Judgments cite several enactments with that title. Add the year and jurisdiction."));
            }
            notes.add("Judgments nearly always mean this enactment by that title. A few cite: "
                    + candidates.stream().skip(1).limit(5).map(Authority::title).collect(joining("; ")) + ".");
        }
        Enactment meant =
                fitting.isEmpty() || fitting.getFirst().detail() < given.detail() ? given : fitting.getFirst();
        var provision = new Provision(meant, asked.levels());
        Linked linked = linked(provision, corpus);
        boolean corroborated = CitingCase.independent(
                        linked.citing(),
                        cited -> cited.witness() == CitedAuthority.Witness.RELIES
                                && fitting.stream().anyMatch(act -> act.detail() >= given.detail()))
                > 1;
        notes.addFirst("The text is not held. "
                + (corroborated
                        ? CITED
                        : "Too few judgments%s cite it to say that it exists."
                                .formatted(corpus.graph().isAbridged(asked.key()) ? " among those read" : "")));
        return new Resolution.NotHeld(
                corroborated ? Verdict.CORROBORATED : Verdict.OUTSIDE_COVERAGE,
                linked,
                corroborated ? Authority.of(provision) : null,
                List.of(),
                List.of(),
                notes);
    }

    /** The distinct enactments cited, each as fully as any judgment names it. */
    private static Multiset<Enactment> acts(List<Citer> citers) {
        Multiset<Enactment> written = LinkedHashMultiset.create();
        citers.stream()
                .map(Statutes::enactment)
                .sorted(Comparator.comparing(Enactment::toString))
                .forEach(written::add);
        Multiset<Enactment> acts = LinkedHashMultiset.create();
        Multisets.copyHighestCountFirst(written).entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getElement().detail()))
                .forEachOrdered(entry -> acts.add(
                        acts.elementSet().stream()
                                .filter(entry.getElement()::couldBe)
                                .max(Comparator.comparingInt(acts::count))
                                .orElse(entry.getElement()),
                        entry.getCount()));
        return acts;
    }

    private static Enactment enactment(Citer citer) {
        return requireNonNull(citer.authority().law()).enactment();
    }

    private static Linked linked(@Nullable HeldCase held, Provision provision, List<Provision> names, Corpus corpus) {
        var citers = new ArrayList<Citer>();
        int unread = 0;
        for (Provision name : names) {
            List<Citer> read = citers(name.keys(), name.enactment(), corpus);
            List<Citer> meant = meaning(name.enactment(), read);
            citers.addAll(meant);
            int links = corpus.graph().unread(name.keys(), read.size());
            if (links > 0 && !meant.isEmpty()) {
                // Other Acts share the keys, and one case links to many sections, among the unread as among the read.
                unread += (int) ((long) links * CitingCase.of(meant).size() / read.size());
            }
        }
        return new Linked(
                held,
                provision.enactment().name(),
                List.of(new Cite(provision.text(), provision.key(), false)),
                0,
                CitingCase.of(citers),
                unread);
    }

    private static List<Citer> citers(List<String> keys, Enactment meant, Corpus corpus) {
        return corpus.graph().citers(keys, first -> meaning(meant, first).size() >= FEWEST_READ);
    }

    /** A judgment that gives only a title is taken to mean the most cited Act that it could. */
    private static List<Citer> meaning(Enactment meant, List<Citer> citers) {
        Multiset<Enactment> acts = acts(citers);
        var verdicts = new HashMap<Enactment, Boolean>();
        return citers.stream()
                .filter(citer -> verdicts.computeIfAbsent(
                        enactment(citer),
                        written -> written.couldBe(meant)
                                && acts.elementSet().stream()
                                        .filter(written::couldBe)
                                        .max(Comparator.comparingInt(acts::count))
                                        .orElseThrow()
                                        .couldBe(meant)))
                .toList();
    }
}
