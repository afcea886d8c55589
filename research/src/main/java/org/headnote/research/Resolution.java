package org.headnote.research;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a citation, name, URL or id turned out to be. */
sealed interface Resolution {
    List<String> notes();

    List<Authority> candidates();

    record Held(HeldCase held, List<Authority> candidates, List<Problem> problems, List<String> notes)
            implements Resolution {}

    /** A provision of a held enactment. */
    record Enacted(HeldProvision provision, Versions versions, List<Problem> problems, List<String> notes)
            implements Resolution {
        @Override
        public List<Authority> candidates() {
            return List.of();
        }

        @Override
        public Authority authority() {
            return provision.authority();
        }

        boolean hasWrongPinpoint() {
            return problems.stream().anyMatch(problem -> problem.kind() == Problem.Kind.WRONG_PINPOINT);
        }
    }

    record Ambiguous(List<Authority> candidates, List<String> notes) implements Resolution {
        static Ambiguous among(List<HeldCase> cases, String note) {
            return new Ambiguous(cases.stream().map(Authority::of).toList(), List.of(note));
        }
    }

    /** What no held document is. {@code authority} is present only if judgments corroborate it. */
    record NotHeld(
            Verdict verdict,
            Linked linked,
            @Nullable Authority authority,
            List<Authority> candidates,
            List<Problem> problems,
            List<String> notes)
            implements Resolution {
        static NotHeld unknown(String note) {
            return new NotHeld(Verdict.OUTSIDE_COVERAGE, Linked.NOTHING, null, List.of(), List.of(), List.of(note));
        }
    }

    default Verdict verdict() {
        return switch (this) {
            case Held _, Enacted _ -> Verdict.VERIFIED;
            case Ambiguous _ -> Verdict.AMBIGUOUS;
            case NotHeld notHeld -> notHeld.verdict();
        };
    }

    default @Nullable Authority authority() {
        return this instanceof Held found ? Authority.of(found.held()) : null;
    }

    default List<Problem> problems() {
        return List.of();
    }

    default Resolution noting(List<String> more) {
        List<String> all = Stream.concat(notes().stream(), more.stream()).toList();
        return switch (this) {
            case Held found -> new Held(found.held(), candidates(), problems(), all);
            case Enacted found -> new Enacted(found.provision(), found.versions(), problems(), all);
            case Ambiguous _ -> new Ambiguous(candidates(), all);
            case NotHeld notHeld ->
                new NotHeld(verdict(), notHeld.linked(), authority(), candidates(), problems(), all);
        };
    }
}
