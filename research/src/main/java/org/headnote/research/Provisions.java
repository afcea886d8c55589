package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** Looks for a provision in the versions held of its enactment. */
record Provisions(Versions versions, @Nullable String date, Corpus corpus) {
    /** {@code unheld} is what the citing judgments alone say of it. */
    Resolution resolve(Provision asked, String subsections, Supplier<Resolution> unheld) {
        List<Head> current = versions.current(date);
        if (current.isEmpty()) {
            String note = "No version held is known to be as early as %s. Those held are: %s."
                    .formatted(
                            date,
                            String.join(", ", versions.dates(versions.heads().getLast())));
            return new Resolution.NotHeld(
                    Verdict.OUTSIDE_COVERAGE, linked(unheld.get()), null, List.of(), List.of(), List.of(note));
        }
        var notes = new ArrayList<String>();

        if (asked.enactment().detail() > versions.enactment().detail()) {
            notes.add("The copy held does not state the year or jurisdiction given, so only its title was matched.");
        }
        if (asked.enactment().detail() < versions.enactment().detail()) {
            notes.add("That is taken to mean %s, the only enactment held with that title."
                    .formatted(new Provision(versions.enactment(), List.of()).text()));
        }
        if (asked.levels().isEmpty()) {
            Currency currency = Currency.of(current.getFirst(), false);
            notes.add(currency.note());
            return new Resolution.Held(new HeldCase(current), List.of(), currency.problems(), notes);
        }
        List<HeldProvision> numbered =
                corpus.statutes().numbered(versions.until(date), asked.levels().getLast()).stream()
                        .map(HeldProvision::of)
                        .sorted(Comparator.comparingInt((HeldProvision one) -> -Versions.day(one.head()))
                                .thenComparing(one -> one.node().repealed()))
                        .toList();
        Map<Boolean, List<HeldProvision>> live = numbered.stream()
                .filter(one -> fits(asked, one))
                .collect(Collectors.partitioningBy(one -> current.contains(one.head())));
        List<HeldProvision> fitting = requireNonNull(live.get(true));
        List<HeldProvision> earlier = requireNonNull(live.get(false));
        List<HeldProvision> elsewhere = numbered.stream()
                .filter(one -> current.contains(one.head())
                        && !fits(asked, one)
                        && one.section().path().getLast().unit()
                                == asked.levels().getLast().unit())
                .toList();
        if (!fitting.isEmpty()) {
            // Lawyers call a schedule's clauses sections too.
            List<HeldProvision> again = numbered.stream()
                    .filter(one -> elsewhere.contains(one)
                            || (current.contains(one.head())
                                    && !fits(asked, one)
                                    && one.section().path().getLast().unit() == Unit.CLAUSE))
                    .toList();
            if (!again.isEmpty() && asked.levels().size() == 1) {
                notes.add("The number is used again in %s."
                        .formatted(citations(again).limit(3).collect(joining("; "))));
            }
            return found(fitting, subsections, notes);
        }
        if (!earlier.isEmpty()) {
            return gone(earlier.getFirst(), unheld.get());
        }
        if (!elsewhere.isEmpty() && Provision.schedule(asked.levels()).isEmpty()) {
            // A code that is enacted as a schedule is cited without it: "Criminal Code Act 1995 (Cth) s 11.2".
            return asked.levels().getLast().number().contains(".")
                    ? found(elsewhere, subsections, notes)
                    : ambiguous(elsewhere, "That number was found only in a schedule. Ask again with the schedule.");
        }
        Absence absence = Absence.of(asked, current, corpus);
        // Another Act with the same title, which is not held, may have it.
        boolean rulesOut =
                absence.rulesOut() && notes.isEmpty() && current.stream().allMatch(this::isOfTheDayAsked);
        return notHeld(unheld.get(), rulesOut, List.of(), absence.account()).noting(notes);
    }

    /** On any later day, an amendment that is not held may have inserted the provision. */
    private boolean isOfTheDayAsked(Head version) {
        return date != null && Versions.day(version) == Dates.lastDay(Dates.normalise(date));
    }

    private static boolean fits(Provision asked, HeldProvision held) {
        List<String> path =
                held.section().path().stream().map(Provision.Level::key).toList();
        List<String> wanted = asked.levels().stream().map(Provision.Level::key).toList();
        return Provision.schedule(asked.levels())
                        .equals(Provision.schedule(held.section().path()))
                && path.containsAll(wanted)
                && wanted.stream().distinct().count() == wanted.size();
    }

    private static Stream<String> citations(List<HeldProvision> held) {
        return held.stream().map(HeldProvision::citation).distinct();
    }

    private static Resolution ambiguous(List<HeldProvision> held, String note) {
        return new Resolution.Ambiguous(
                held.stream().map(HeldProvision::authority).distinct().toList(), List.of(note));
    }

    private Resolution found(List<HeldProvision> fitting, String subsections, List<String> notes) {
        if (citations(fitting).count() > 1) {
            return ambiguous(fitting, "Several provisions have that number. Ask again with the citation of one.");
        }
        Subsections inner = fitting.stream()
                .filter(one ->
                        one.node().repealed() == fitting.getFirst().node().repealed())
                .map(one -> Subsections.of(one, subsections, corpus))
                .min(Subsections.BEST)
                .orElseThrow();
        HeldProvision section = inner.reached();
        if (fitting.stream()
                        .filter(one ->
                                one.head().equals(section.head()) && !one.node().repealed())
                        .count()
                > 1) {
            notes.add("The text held gives that number to more than one provision. This is the first that fits.");
        }
        if (Versions.day(versions.until(date).getFirst()) > Versions.day(section.head())) {
            notes.add(
                    "Other parts of this title are held in a later version. This part is not, and may have changed or gone.");
        }

        Currency currency = inner.reached().currency();
        notes.addAll(inner.notes());
        notes.add(currency.note());
        return new Resolution.Enacted(
                inner.reached(),
                versions,
                Stream.concat(inner.problems().stream(), currency.problems().stream())
                        .toList(),
                notes);
    }

    private Resolution gone(HeldProvision earlier, Resolution unheld) {
        Head newest = versions.current(date).stream()
                .filter(head -> versions.part(head).equals(versions.part(earlier.head())))
                .findFirst()
                .orElseThrow();
        String account = "It is in %s, but was not found in %s."
                .formatted(Versions.describe(earlier.head()), Versions.describe(newest));
        return notHeld(
                unheld,
                false,
                newest.lastSections() == null
                        ? List.of()
                        : List.of(new Problem(
                                Problem.Kind.NEGATIVE_TREATMENT,
                                account + " It may have been repealed or renumbered.",
                                null)),
                account + " Give read_subsection a date to read the earlier text.");
    }

    /** What judgments rely on did exist once, whatever the version held has. */
    private Resolution notHeld(Resolution unheld, boolean rulesOut, List<Problem> problems, String account) {
        boolean corroborated = unheld.verdict() == Verdict.CORROBORATED;
        return new Resolution.NotHeld(
                corroborated ? Verdict.CORROBORATED : rulesOut ? Verdict.NOT_FOUND : Verdict.OUTSIDE_COVERAGE,
                linked(unheld),
                unheld.authority(),
                List.of(),
                problems,
                corroborated ? List.of(account, Statutes.CITED) : List.of(account));
    }

    private static Linked linked(Resolution unheld) {
        return unheld instanceof Resolution.NotHeld notHeld ? notHeld.linked() : Linked.NOTHING;
    }
}
