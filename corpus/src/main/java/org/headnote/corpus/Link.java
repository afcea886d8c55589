package org.headnote.corpus;

import java.util.List;
import java.util.Optional;
import org.headnote.citations.Court;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** An edge of the citation graph: one judgment's use of one authority. */
public record Link(
        String original,
        long version,
        int number,
        CitedAuthority authority,
        int mentions,
        List<At> places,
        List<Act> acts) {
    /** A mention, by its passage and its offsets in that. Only the first, and those with a new pinpoint, are kept. */
    public record At(
            int position, int start, int end, @Nullable String pinpoint, List<String> places) {
        /** A section includes its subsections. */
        public boolean pinpoints(String place) {
            return places.stream()
                    .anyMatch(named -> place.startsWith("(") ? named.startsWith(place) : named.equals(place));
        }
    }

    /** A treatment and its sentence. It is the judgment's own unless it was done {@code by} another case. */
    public record Act(
            Treatment treatment,
            boolean partial,
            Ruling.Basis basis,
            @Nullable CitedAuthority by,
            At sentence) {}

    public Optional<Act> ownAct() {
        return acts.stream().filter(act -> act.by() == null).findFirst();
    }

    /** Whether it could count against the authority, or tells of an appeal. */
    boolean isNotable() {
        return authority.witness() == CitedAuthority.Witness.DISOWNS
                || acts.stream()
                        .map(Act::treatment)
                        .anyMatch(treatment -> treatment.isNegative() || treatment.isAppealHistory());
    }

    /** What this adds to the authority's standing, in tenths of a trial judge's passing citation. */
    public int weight(Court.Rank rank) {
        Treatment treatment = ownAct().map(Act::treatment).orElse(Treatment.CITED);
        double court = switch (rank) {
            case APEX -> 3;
            case APPELLATE -> 2;
            case SUPERIOR -> 1;
            case LOWER, TRIBUNAL -> 0.5;
        };
        double depth = mentions > 5 ? 2 : mentions > 1 ? 1.5 : 1;
        double regard = treatment.isPositive()
                ? 1.5
                : treatment == Treatment.DISTINGUISHED ? 0.5 : treatment.isNegative() ? 0 : 1;
        return authority.witness() == CitedAuthority.Witness.DISOWNS
                ? 0
                : (int) Math.round(10 * court * depth * regard);
    }
}
