package org.headnote.citations.format;

import static java.util.Objects.requireNonNullElseGet;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A way of writing citations. It warns of what it cannot do rightly, and invents nothing. */
public sealed interface Style permits Aglc4, NewZealand, Bluebook, Indian {
    Styled full(Citable source, Consumer<String> warn);

    /** A later reference to what a footnote has cited in full. */
    Styled repeat(Citable source, String shortTitle, int footnote);

    /** Null if the style has no such word. */
    default @Nullable Styled ibid(Citable source, boolean samePlace, boolean opensSentence) {
        return null;
    }

    /** What follows the first citation to announce its short title. */
    default Styled introduce(String shortTitle) {
        return Styled.EMPTY;
    }

    /** The full form with any short title that was asked for. */
    default Styled first(Citable source, Consumer<String> warn) {
        String title = source.shortTitle();
        return full(source, warn).then(title == null ? Styled.EMPTY : introduce(title));
    }

    static String shortTitle(Citable source) {
        return requireNonNullElseGet(source.shortTitle(), () -> switch (source) {
            case Citable.Decision decision -> PartyNames.shortTitle(decision.name());
            case Citable.Statute statute -> statute.enactment().title();
        });
    }
}
