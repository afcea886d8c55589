package org.headnote.citations.format;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Enactment;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Series;
import org.headnote.citations.Unit;

/** The Australian Guide to Legal Citation, 4th edition. Numbers in comments are its rules. */
public record Aglc4() implements Style {
    @Override
    public Styled full(Citable source, Consumer<String> warn) {
        return switch (source) {
            case Citable.Decision decision ->
                Styled.EMPTY
                        .italic(PartyNames.commonwealth(decision, true, warn))
                        .then(afterName(decision, warn));
            case Citable.Statute statute -> {
                Enactment enactment = statute.enactment();
                String title = Pins.joined(
                        " ", enactment.title(), enactment.year() == 0 ? "" : String.valueOf(enactment.year()));
                if (!enactment.title().contains("Constitution")
                        && (enactment.year() == 0 || enactment.bracket().isEmpty())) {
                    warn.accept("An Act is cited with its year and jurisdiction, as in \"Privacy Act 1988 (Cth)\".");
                }
                // 3.2: a Bill is not in italics.
                yield (enactment.title().endsWith("Bill") ? Styled.of(title) : Styled.EMPTY.italic(title))
                        .plain(enactment.bracket() + pin(source));
            }
        };
    }

    private Styled afterName(Citable.Decision decision, Consumer<String> warn) {
        List<Citation> reports = decision.reports();
        Citation best = reports.stream()
                .filter(report -> report.series().standing() != Series.Standing.DATABASE)
                .findFirst()
                .or(decision::neutral)
                .or(() -> reports.stream().findFirst())
                .orElse(null);
        if (best == null) {
            return unreported(decision, warn);
        }
        // 24.1.3: only a nominate report takes a parallel citation, and the pinpoint goes with the reprint.
        Citation reprint = reports.stream().filter(Aglc4::isReprint).findFirst().orElse(null);
        Citation nominate = reports.stream()
                .filter(report -> !isReprint(report))
                .findFirst()
                .orElse(null);
        Citation pinned = reprint == null ? best : reprint;
        Pinpoint pinpoint = Pins.in(pinned, decision, warn);
        if (!best.series().numbersDecisions()
                && pinpoint.pages().isEmpty()
                && !pinpoint.paragraphs().isEmpty()) {
            warn.accept("A pinpoint in a report needs the page as well as the paragraph (AGLC4 rule 2.2.5).");
        }
        if (best.isAssignedLater()) {
            warn.accept("%s was assigned after the event, not by the court: cite a report (AGLC4 rule 2.3.1)."
                    .formatted(best.text()));
        }
        if (best.isNearChangeOfBrackets()) {
            warn.accept("That series changed between round and square brackets at about that time: check the volume.");
        }
        String citation = reprint != null && nominate != null
                ? nominate.text() + "; " + reprint.text()
                : best.text().replaceFirst(" (?=\\d+-\\d{3}$)", " ¶");
        return Styled.of(" " + citation + Pins.unlessEmpty(", ", Pins.commonwealth(pinpoint, 1), "")
                        + Pins.clauses(decision))
                .then(history(decision, warn));
    }

    static boolean isReprint(Citation citation) {
        return citation.series().abbreviation().equals("ER");
    }

    /** 2.3.2. The first clause is the judge. */
    private static Styled unreported(Citable.Decision decision, Consumer<String> warn) {
        String date = decision.date();
        if (decision.court() == null || date == null || decision.clauses().isEmpty()) {
            warn.accept("Give a citation or, for an unreported decision, its court, judge and date.");
        }
        String particulars = Pins.joined(
                ", ",
                decision.court(),
                String.join(", ", decision.clauses()),
                date == null ? null : Pins.date(date, "d MMMM uuuu"));
        return Styled.of(Pins.unlessEmpty(" (", particulars, ")")
                + Pins.unlessEmpty(" ", Pins.commonwealth(decision.pinpoint(), 1), ""));
    }

    /** 2.5: the later name is left out if it is the same, or only reversed. */
    private Styled history(Citable.Decision decision, Consumer<String> warn) {
        Citable.Later later = decision.later();
        if (later == null) {
            return Styled.EMPTY;
        }
        Styled step = Styled.of(
                switch (later.step()) {
                    case AFFIRMED -> ", affd";
                    case REVERSED -> ", revd";
                    case VACATED, MODIFIED, OVERRULED, ABROGATED ->
                        ", " + later.step().name().toLowerCase(Locale.ROOT) + " by";
                    case REVIEW -> "; see also";
                });
        String name = later.decision().name();
        boolean same = name.isEmpty()
                || CaseName.of(name).words().equals(CaseName.of(decision.name()).words());
        return step.then(
                same ? afterName(later.decision(), warn) : Styled.of(" ").then(full(later.decision(), warn)));
    }

    private static String pin(Citable source) {
        return Pins.unlessEmpty(
                        " ",
                        switch (source) {
                            case Citable.Decision decision -> Pins.commonwealth(decision.pinpoint(), 1);
                            case Citable.Statute statute ->
                                Pins.provisions(statute.pins(), Unit::abbreviation, " ", 1)
                                        + Pins.unlessEmpty(
                                                " (definition of ‘",
                                                requireNonNullElse(statute.definition(), ""),
                                                "’)");
                        },
                        "")
                + (source instanceof Citable.Decision decision ? Pins.clauses(decision) : "");
    }

    @Override
    public Styled repeat(Citable source, String shortTitle, int footnote) {
        return Styled.EMPTY.italic(shortTitle).plain((footnote == 0 ? "" : " (n " + footnote + ")") + pin(source));
    }

    @Override
    public Styled ibid(Citable source, boolean samePlace, boolean opensSentence) {
        return Styled.of((opensSentence ? "Ibid" : "ibid") + (samePlace ? "" : pin(source)));
    }

    @Override
    public Styled introduce(String shortTitle) {
        return Styled.of(" (‘").italic(shortTitle).plain("’)");
    }
}
