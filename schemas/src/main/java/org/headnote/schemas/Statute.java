package org.headnote.schemas;

/**
 * What a version of an enactment is. Its as-at date is the document's date, and its provisions are the layout's divisions.
 *
 * @param law the enactment as it is cited; one title of a code is several documents, which share it
 */
public record Statute(CitedAuthority.Law law, Kind kind, Force force) {
    public enum Kind implements Coded {
        /** A principal Act, a code or a constitution. */
        ACT,
        AMENDING_ACT,
        /** Regulations, rules and other delegated legislation. */
        REGULATION,
        BILL
    }

    /** As the source states it, at the version's date. */
    public enum Force implements Coded {
        IN_FORCE,
        REPEALED,
        BILL,
        UNKNOWN
    }
}
