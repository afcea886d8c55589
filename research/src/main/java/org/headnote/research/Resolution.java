package org.headnote.research;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a citation, name, URL or id turned out to be. */
sealed interface Resolution {
    List<String> notes();

    record Held(HeldCase held, List<Problem> problems, List<String> notes) implements Resolution {}

    /** {@code keys} is the citation that the candidates share, if it is a citation that is ambiguous. */
    record Ambiguous(List<HeldCase> candidates, List<String> keys, List<String> notes) implements Resolution {}

    /** A citation that no held document has. {@code authority} is present only if judgments corroborate it. */
    record NotHeld(
            Verdict verdict,
            List<String> keys,
            @Nullable Authority authority,
            List<HeldCase> candidates,
            List<Problem> problems,
            List<String> notes)
            implements Resolution {}

    default Verdict verdict() {
        return switch (this) {
            case Held _ -> Verdict.VERIFIED;
            case Ambiguous _ -> Verdict.AMBIGUOUS;
            case NotHeld notHeld -> notHeld.verdict();
        };
    }

    default @Nullable Authority authority() {
        return this instanceof Held found ? Authority.of(found.held()) : null;
    }

    default List<HeldCase> candidates() {
        return List.of();
    }

    default List<Problem> problems() {
        return List.of();
    }

    /** The keys by which later cases would cite it. */
    default List<String> keys() {
        return this instanceof Held found ? found.held().keys() : List.of();
    }
}
