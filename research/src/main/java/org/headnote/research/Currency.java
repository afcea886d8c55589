package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.headnote.corpus.Head;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** Which version of an enactment an answer is from, and its force at that date. */
public record Currency(@Nullable String asAt, Statute.Force force, Statute.@Nullable Kind kind) {
    static Currency of(Head head, boolean repealed) {
        Statute statute = head.details().statute();
        Statute.Force force = Versions.isBill(head)
                ? Statute.Force.BILL
                : repealed ? Statute.Force.REPEALED : statute == null ? Statute.Force.UNKNOWN : statute.force();
        return new Currency(head.particulars().date(), force, statute == null ? null : statute.kind());
    }

    public String summary() {
        return switch (force) {
                    case IN_FORCE -> "in force";
                    case REPEALED -> "repealed";
                    case BILL -> "a bill, not law";
                    case UNKNOWN -> "of unknown status";
                }
                + (asAt == null ? ", in an undated version" : ", as at " + asAt);
    }

    String note() {
        return "It is %s. Changes since then are not known.".formatted(summary());
    }

    List<Problem> problems() {
        return force == Statute.Force.REPEALED
                ? List.of(new Problem(Problem.Kind.NEGATIVE_TREATMENT, "It is %s.".formatted(summary()), null))
                : List.of();
    }

    /** What a search's score is worth: the principal Act comes before the law around it, and live law before dead. */
    double weight() {
        return (force == Statute.Force.REPEALED ? 0.7 : 1)
                * switch (force == Statute.Force.BILL
                        ? Statute.Kind.BILL
                        : requireNonNullElse(kind, Statute.Kind.ACT)) {
                    case ACT -> 1;
                    case REGULATION -> 0.85;
                    case AMENDING_ACT -> 0.6;
                    case BILL -> 0.5;
                };
    }
}
