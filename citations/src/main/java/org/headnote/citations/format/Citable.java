package org.headnote.citations.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.headnote.citations.Citation;
import org.headnote.citations.Cited;
import org.headnote.citations.Enactment;
import org.headnote.citations.FullCitation;
import org.headnote.citations.History;
import org.headnote.citations.Mention;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Series;
import org.jspecify.annotations.Nullable;

/** Something to be cited, with the place in it. */
public sealed interface Citable {
    @Nullable
    String shortTitle();

    /**
     * A case.
     *
     * @param pagedIn the report that the pinpoint's pages are in; null if that was not said
     * @param date as YYYY or YYYY-MM-DD
     * @param clauses what goes in brackets after the pinpoint, such as the judges
     */
    record Decision(
            String name,
            List<Citation> citations,
            Pinpoint pinpoint,
            @Nullable Citation pagedIn,
            @Nullable String court,
            @Nullable String date,
            @Nullable String docket,
            List<String> clauses,
            @Nullable String shortTitle,
            @Nullable Later later)
            implements Citable {

        /** With nothing known of its court or history. */
        public static Decision of(String name, List<Citation> citations, Pinpoint pinpoint) {
            return new Decision(name, citations, pinpoint, null, null, null, null, List.of(), null, null);
        }

        /** What a writer has already typed. */
        public static Decision of(String name, FullCitation full, @Nullable Later later) {
            FullCitation.Trimmings given = full.trimmings();
            Citation pagedIn = IntStream.range(0, full.pins().size())
                    .filter(i -> !full.pins().get(i).pages().isEmpty())
                    .mapToObj(full.citations()::get)
                    .findFirst()
                    .orElse(null);
            List<String> clauses = given.parentheticals().stream()
                    .filter(clause -> given.shortTitle() == null || !clause.contains(given.shortTitle()))
                    .toList();
            return new Decision(
                    name,
                    full.citations(),
                    full.pinpoint(),
                    pagedIn,
                    given.court(),
                    given.year() == 0 ? null : String.valueOf(given.year()),
                    given.docket(),
                    clauses,
                    given.shortTitle(),
                    later);
        }

        /** 0 if it is not known. */
        int year() {
            return date != null
                    ? Integer.parseInt(date.substring(0, 4))
                    : citations.stream()
                            .mapToInt(Citation::year)
                            .filter(year -> year != 0)
                            .min()
                            .orElse(0);
        }

        public Optional<Citation> neutral() {
            return citations.stream()
                    .filter(citation -> citation.series().standing() == Series.Standing.NEUTRAL)
                    .findFirst();
        }

        /** Authorised first. A report given without its year takes the year of the decision. */
        public List<Citation> reports() {
            return citations.stream()
                    .filter(citation -> citation.series().standing() != Series.Standing.NEUTRAL)
                    .sorted(Comparator.comparing(citation -> citation.series().standing()))
                    .map(report -> report.year() == 0
                                    && report.series().form() == Series.Form.REPORT
                                    && !Aglc4.isReprint(report)
                            ? new Citation(
                                    report.series(),
                                    year(),
                                    report.volume(),
                                    report.supplement(),
                                    report.page(),
                                    report.suffix())
                            : report)
                    .toList();
        }
    }

    /** What happened on appeal. */
    record Later(History.Step step, Decision decision) {}

    /** {@code definition} is a term whose definition is the pinpoint. */
    record Statute(
            Enactment enactment,
            List<Pin> pins,
            @Nullable String definition,
            @Nullable String shortTitle) implements Citable {
        /** A pin that is {@code ranged} runs on from the one before. */
        public record Pin(List<Provision.Level> levels, String subsections, boolean ranged) {}

        /** The provisions of one enactment that these mentions give; empty if they give none. */
        public static Optional<Statute> of(
                List<Mention> mentions,
                List<Cited> authorities,
                @Nullable String definition,
                @Nullable String shortTitle) {
            Enactment enactment = null;
            var pins = new ArrayList<Pin>();
            for (Mention mention : mentions) {
                if (mention.authority() == Mention.UNRESOLVED
                        || !(authorities.get(mention.authority()) instanceof Provision provision)
                        || (enactment != null && !enactment.equals(provision.enactment()))) {
                    return Optional.empty();
                }
                enactment = provision.enactment();
                if (!provision.levels().isEmpty()) {
                    pins.add(new Pin(
                            provision.levels(), mention.pinpoint().detail(), mention.form() == Mention.Form.RANGE));
                }
            }
            return Optional.ofNullable(enactment).map(known -> new Statute(known, pins, definition, shortTitle));
        }
    }
}
