package org.headnote.citations.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.Consumer;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Unit;

/** The New Zealand Law Style Guide: the neutral citation, then the best report, with "at". */
public record NewZealand() implements Style {
    @Override
    public Styled full(Citable source, Consumer<String> warn) {
        return switch (source) {
            case Citable.Decision decision -> {
                Optional<Citation> report = decision.reports().stream().findFirst();
                Optional<Citation> neutral =
                        decision.neutral().filter(citation -> !citation.isAssignedLater() || report.isEmpty());
                String citations = Pins.joined(
                        ", ",
                        neutral.map(Citation::text).orElse(null),
                        report.map(Citation::text).orElse(null));
                String court = decision.neutral()
                        .map(citation -> citation.series().abbreviation().replaceFirst("^NZ", ""))
                        .orElse(requireNonNullElse(decision.court(), ""));
                String date = decision.date();
                if (citations.isEmpty()) {
                    citations = Pins.joined(
                            ", ",
                            Pins.joined(" ", court, decision.docket()),
                            date == null ? null : Pins.date(date, "d MMMM uuuu"));
                } else if (neutral.isEmpty()) {
                    citations += Pins.unlessEmpty(" (", court, ")");
                }
                Pinpoint pinpoint = report.or(() -> neutral)
                        .map(cited -> Pins.in(cited, decision, warn))
                        .orElse(decision.pinpoint());
                yield Styled.EMPTY
                        .italic(PartyNames.commonwealth(decision, false, warn))
                        .plain(" " + citations + Pins.unlessEmpty(" at ", Pins.commonwealth(pinpoint, 9), "")
                                + Pins.clauses(decision));
            }
            case Citable.Statute statute ->
                Styled.of(statute.enactment().name()
                        + (statute.enactment().country() == Country.NZ
                                ? ""
                                : statute.enactment().bracket())
                        + provisions(statute));
        };
    }

    private static String provisions(Citable.Statute statute) {
        return Pins.unlessEmpty(", ", Pins.provisions(statute.pins(), Unit::abbreviation, " ", 9), "");
    }

    @Override
    public Styled repeat(Citable source, String shortTitle, int footnote) {
        return switch (source) {
            case Citable.Decision decision ->
                Styled.EMPTY
                        .italic(shortTitle)
                        .plain((footnote == 0 ? "" : ", above n " + footnote)
                                + Pins.unlessEmpty(", at ", Pins.commonwealth(decision.pinpoint(), 9), ""));
            case Citable.Statute statute -> Styled.of(shortTitle + provisions(statute));
        };
    }
}
