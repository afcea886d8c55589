package org.headnote.research;

import org.headnote.schemas.Coded;

/** What is known of a citation. "Not found" is only ever said where it means something. */
public enum Verdict implements Coded {
    /** We hold the document at that citation. */
    VERIFIED,
    /** We do not hold it, but at least two independent judgments use it as authority. */
    CORROBORATED,
    /** More than one authority fits. */
    AMBIGUOUS,
    /** Our holdings of that court and year, or that volume, are near complete, and nothing has this citation. */
    NOT_FOUND,
    /** We hold too little there to say. */
    OUTSIDE_COVERAGE,
    /** Something failed, and nothing was learnt. */
    UNCHECKED
}
