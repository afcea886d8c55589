package org.headnote.citations.format;

import static java.util.stream.Collectors.joining;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Unit;

/** As the Supreme Court of India writes: every report, parted by colons, then "para". */
public record Indian() implements Style {
    @Override
    public Styled full(Citable source, Consumer<String> warn) {
        return switch (source) {
            case Citable.Decision decision -> {
                String citations = Stream.concat(decision.neutral().stream(), decision.reports().stream())
                        .map(Citation::text)
                        .collect(joining(" : "));
                if (!decision.pinpoint().pages().isEmpty()
                        && decision.reports().size() > 1
                        && decision.pagedIn() == null) {
                    warn.accept("Say which report the page is in.");
                }
                yield Styled.EMPTY
                        .italic(String.join(" v. ", PartyNames.parties(decision.name())))
                        .plain(Pins.unlessEmpty(", ", citations, "") + pin(decision) + Pins.clauses(decision));
            }
            case Citable.Statute statute -> Styled.of(statute.enactment().name() + provisions(statute));
        };
    }

    private static String pin(Citable.Decision decision) {
        Pinpoint pinpoint = decision.pinpoint();
        Citation pagedIn = decision.pagedIn();
        String report = pagedIn != null && decision.reports().size() > 1
                ? pagedIn.series().abbreviation() + " "
                : "";
        return (pinpoint.pages().isEmpty()
                        ? ""
                        : ", at " + report + (Pins.several(pinpoint.pages()) ? "pp. " : "p. ")
                                + Pins.pages(pinpoint.pages(), 2))
                + (pinpoint.paragraphs().isEmpty()
                        ? ""
                        : (Pins.several(pinpoint.paragraphs()) ? ", paras " : ", para ")
                                + Pins.paragraphs(pinpoint.paragraphs(), "", ""));
    }

    private static String provisions(Citable.Statute statute) {
        return Pins.unlessEmpty(", ", Pins.provisions(statute.pins(), Unit::indian, ", ", 9), "");
    }

    @Override
    public Styled repeat(Citable source, String shortTitle, int footnote) {
        return switch (source) {
            case Citable.Decision decision -> Styled.EMPTY.italic(shortTitle).plain(" (supra)" + pin(decision));
            case Citable.Statute statute -> Styled.of(shortTitle + provisions(statute));
        };
    }
}
