package org.headnote.schemas;

import org.jspecify.annotations.Nullable;

/** Whose words a paragraph is. Outside the US, judgments seldom say in their heading whether they dissent. */
public record Opinion(Kind kind, @Nullable String author) {
    public static final Opinion UNSTATED = new Opinion(Kind.UNSTATED, null);

    public enum Kind implements Coded {
        /** The reporter's syllabus, argument of counsel or headnote: not the court's words. */
        HEADNOTE,
        MAJORITY,
        PLURALITY,
        CONCURRING,
        PARTLY_DISSENTING,
        DISSENTING,
        UNSTATED
    }

    /** Such as "dissenting: Harlan". */
    public String caption() {
        String what = kind == Kind.UNSTATED ? "opinion" : kind.code().replace('_', ' ');
        return author == null ? what : what + ": " + author;
    }
}
