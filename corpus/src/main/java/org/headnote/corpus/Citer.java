package org.headnote.corpus;

import java.util.Comparator;
import org.headnote.schemas.CitedAuthority;

/** A link, with the document that makes it. */
public record Citer(Head head, Link link) {
    public static final Comparator<Citer> READING_ORDER = Comparator.comparing(
                    (Citer citer) -> citer.head().original())
            .thenComparingInt(citer -> citer.link().places().getFirst().position())
            .thenComparingInt(citer -> citer.link().places().getFirst().start());

    public CitedAuthority authority() {
        return link.authority();
    }
}
