package org.headnote.schemas;

/**
 * A treatment, with the sentence that shows it.
 *
 * @param authority an index into the document's authorities
 * @param by the index of the case that did it, if the document only reports that; otherwise -1
 */
public record Ruling(int authority, Treatment treatment, boolean partial, Basis basis, int by, int start, int end) {
    public enum Basis implements Coded {
        /** The label on a cover sheet or in a headnote. */
        EDITOR,
        /** The court's own words. */
        COURT,
        /** Another judge's account of what the court has done in the same case. */
        SEPARATE_OPINION,
        /** How much the court says about it. */
        DISCUSSION,
        /** A later case's account of what another did. */
        REPORT
    }
}
