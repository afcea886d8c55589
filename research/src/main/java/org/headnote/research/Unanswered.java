package org.headnote.research;

import java.util.List;

/** The index lacks it, and a source that could have had it gave no answer. This is never "not found". */
public final class Unanswered extends RuntimeException {
    private final transient Provenance provenance;

    Unanswered(List<String> doubts, Provenance provenance) {
        super(why(doubts)
                + (provenance.links().isEmpty() ? "" : " Look for it at " + String.join(" or ", provenance.links())));
        this.provenance = provenance;
    }

    static String why(List<String> doubts) {
        return "it is not held, and the sources left that unsettled. " + String.join("; ", doubts) + ".";
    }

    public Provenance provenance() {
        return provenance;
    }
}
