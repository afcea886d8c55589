package org.headnote.citations;

import org.jspecify.annotations.Nullable;

/**
 * One place at which a text cites something. A list of provisions gives a mention for each, all with the list's span.
 *
 * @param authority an index into the reading's authorities, or {@link #UNRESOLVED}
 * @param full what is written here, if this is a full citation of a case
 */
public record Mention(
        int start,
        int end,
        Kind kind,
        Form form,
        int authority,
        Pinpoint pinpoint,
        @Nullable FullCitation full) {
    public static final int UNRESOLVED = -1;

    public enum Kind {
        CASE,
        LEGISLATION,
        /** An "Id." or "supra" whose antecedent is unknown, and may be a book or the record. */
        OTHER
    }

    public enum Form {
        FULL,
        /** {@code 367 U.S. at 655}, or a provision without its Act. */
        SHORT,
        /** {@code Id.} or {@code Ibid} */
        IBID,
        /** {@code Harlow, supra} or {@code Harlow (n 3)} */
        SUPRA,
        NAME,
        /** A provision after the first of a range. */
        RANGE,
        /** {@code (at [26])} */
        PINPOINT
    }
}
