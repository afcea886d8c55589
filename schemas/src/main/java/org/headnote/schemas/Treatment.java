package org.headnote.schemas;

/** What a court does with an authority, from the weakest to the gravest. */
public enum Treatment implements Coded {
    CITED,
    CONSIDERED,
    EXPLAINED,
    APPLIED,
    FOLLOWED,
    APPROVED,
    AFFIRMED,
    DISTINGUISHED,
    DOUBTED,
    REFERRED_TO_LARGER_BENCH,
    NOT_FOLLOWED,
    DISAPPROVED,
    PER_INCURIAM,
    SUPERSEDED_BY_STATUTE,
    VACATED,
    REVERSED,
    ABROGATED,
    OVERRULED;

    public boolean isPositive() {
        return compareTo(APPLIED) >= 0 && !isNegative();
    }

    public boolean isNegative() {
        return compareTo(DISTINGUISHED) >= 0;
    }

    /** What happened to the decision itself on appeal, as against what a later case made of its reasoning. */
    public boolean isAppealHistory() {
        return this == AFFIRMED || this == REVERSED || this == VACATED;
    }
}
