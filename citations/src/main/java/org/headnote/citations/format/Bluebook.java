package org.headnote.citations.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Series;
import org.headnote.citations.Unit;

/** The Bluebook's forms for court documents. */
public record Bluebook() implements Style {
    private static final Pattern CIRCUIT = Pattern.compile("Court of Appeals for the (\\S+) Circuit");
    private static final List<String> CIRCUITS = List.of(
            "First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth", "Eleventh");

    @Override
    public Styled full(Citable source, Consumer<String> warn) {
        return switch (source) {
            case Citable.Decision decision ->
                Styled.EMPTY.italic(PartyNames.american(decision.name())).then(afterName(decision, warn));
            case Citable.Statute statute ->
                Styled.of(statute.enactment().name() + statute.enactment().bracket() + provisions(statute));
        };
    }

    private static Optional<Citation> best(Citable.Decision decision) {
        // S. Ct. comes before L. Ed.
        return decision.reports().stream()
                .min(Comparator.comparing((Citation report) -> report.series().standing())
                        .thenComparing(report -> report.series().abbreviation().startsWith("L. Ed")))
                .or(decision::neutral);
    }

    private static Styled afterName(Citable.Decision decision, Consumer<String> warn) {
        Citation best = best(decision).orElse(null);
        boolean reported = best != null && best.series().standing() != Series.Standing.DATABASE;
        boolean impliesCourt = reported
                && best != null
                && (best.series().family().equals("scotus") || best.series().numbersDecisions());
        String date = decision.date() != null
                ? Pins.date(decision.date(), reported ? "uuuu" : "MMMM d, uuuu")
                        .replaceFirst("^(Sept|(?!May|Ju)\\p{L}{3})\\p{L}+", "$1.")
                : decision.year() == 0 ? "" : String.valueOf(decision.year());
        String court = impliesCourt ? "" : court(requireNonNullElse(decision.court(), ""));
        if (date.isEmpty() || (court.isEmpty() && !impliesCourt)) {
            warn.accept("Give the %s, which this citation must show.".formatted(date.isEmpty() ? "year" : "court"));
        }
        String pin = pin(best == null ? decision.pinpoint() : Pins.in(best, decision, warn));
        String citation = best == null
                ? ""
                : best.nominateReporter()
                        .map(reporter -> best.volume() + " U.S. (" + reporter + ") " + best.page())
                        .orElse(best.text().replaceFirst("^\\(\\d{4}\\) ", ""));
        Styled styled = Styled.of(Pins.unlessEmpty(
                        ", ",
                        Pins.joined(
                                ", ",
                                reported ? null : decision.docket(),
                                citation,
                                pin.startsWith("*") ? "at " + pin : pin),
                        "")
                + Pins.unlessEmpty(" (", Pins.joined(" ", court, date), ")")
                + Pins.clauses(decision));
        Citable.Later later = decision.later();
        return later == null
                ? styled
                : styled.plain(", ")
                        .italic(
                                switch (later.step()) {
                                    case AFFIRMED -> "aff'd";
                                    case REVERSED -> "rev'd";
                                    case VACATED, MODIFIED ->
                                        later.step().name().toLowerCase(Locale.ROOT);
                                    case OVERRULED, ABROGATED ->
                                        later.step().name().toLowerCase(Locale.ROOT) + " by";
                                    case REVIEW -> "see also";
                                })
                        .then(
                                later.decision().name().isEmpty()
                                        ? Styled.EMPTY
                                        : Styled.of(" ")
                                                .italic(PartyNames.american(
                                                        later.decision().name())))
                        .then(afterName(later.decision(), warn));
    }

    private static String court(String written) {
        Matcher circuit = CIRCUIT.matcher(written);
        if (!circuit.matches()) {
            return written;
        }
        int number = CIRCUITS.indexOf(circuit.group(1)) + 1;
        return (number == 0
                        ? circuit.group(1).replace("Federal", "Fed.")
                        : number + (number == 1 ? "st" : number < 4 ? "d" : "th"))
                + " Cir.";
    }

    private static String pin(Pinpoint pinpoint) {
        String paragraphs = pinpoint.paragraphs().isEmpty()
                ? ""
                : (Pins.several(pinpoint.paragraphs()) ? "¶¶ " : "¶ ") + Pins.paragraphs(pinpoint.paragraphs(), "", "");
        return Pins.joined(
                " ",
                Pins.pages(pinpoint.pages(), 2),
                paragraphs,
                pinpoint.detail().replaceFirst("^(nn?) ", "$1."));
    }

    private static String provisions(Citable.Statute statute) {
        return Pins.unlessEmpty(" ", Pins.provisions(statute.pins(), Unit::american, ", ", 9), "");
    }

    @Override
    public Styled repeat(Citable source, String shortTitle, int footnote) {
        return switch (source) {
            case Citable.Decision decision
            when !decision.pinpoint().isEmpty() ->
                Styled.EMPTY
                        .italic(shortTitle)
                        .plain(best(decision)
                                        .map(best -> ", "
                                                + (best.series().numbersDecisions()
                                                        ? best.text() + ","
                                                        : best.volume() + " "
                                                                + best.series().abbreviation()))
                                        .orElse("")
                                + at(decision));
            case Citable.Decision decision ->
                Styled.EMPTY
                        .italic(shortTitle)
                        .plain(best(decision).map(best -> ", " + best.text()).orElse(""));
            case Citable.Statute statute -> full(statute, _ -> {});
        };
    }

    private static String at(Citable.Decision decision) {
        String pin = pin(decision.pinpoint());
        return Pins.unlessEmpty(pin.startsWith("¶") ? " " : " at ", pin, "");
    }

    @Override
    public Styled ibid(Citable source, boolean samePlace, boolean opensSentence) {
        return Styled.EMPTY
                .italic(opensSentence ? "Id." : "id.")
                .plain(
                        samePlace
                                ? ""
                                : switch (source) {
                                    case Citable.Decision decision -> at(decision);
                                    case Citable.Statute statute -> provisions(statute);
                                });
    }
}
