package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reference was found to be. Every answer about one authority opens with this. */
public record Identification(
        Verdict verdict,

        @JsonPropertyDescription("Null unless one authority was identified") @Nullable
        Authority authority,

        @JsonPropertyDescription("What is wrong in the citation as it was given")
        List<Problem> problems,

        List<Authority> candidates) {
    private static final int MOST_CANDIDATES = 10;

    static Identification of(Resolution resolution) {
        return of(resolution, Linked.NOTHING);
    }

    static Identification of(Resolution resolution, Linked linked) {
        Authority authority = resolution.authority();
        return new Identification(
                resolution.verdict(),
                authority == null ? null : authority.with(linked),
                resolution.problems(),
                resolution.candidates().stream().limit(MOST_CANDIDATES).toList());
    }
}
