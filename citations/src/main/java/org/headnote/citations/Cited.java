package org.headnote.citations;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An authority as one text cites it. */
public sealed interface Cited permits Cited.Case, Provision {
    /**
     * A case, with everything that the text says of it in any place.
     *
     * @param citations empty if it is only named, or is not yet reported
     * @param year the earliest that is given; 0 if none is
     * @param court as written in an American closing bracket
     */
    record Case(
            @Nullable String name,
            List<Citation> citations,
            int year,
            @Nullable String court,
            @Nullable String docket) implements Cited {}
}
