package org.headnote.schemas;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.jspecify.annotations.Nullable;

/**
 * A case or provision as one document cites it.
 *
 * @param alias the short title that the document defines for it
 * @param law the enactment, if this is legislation
 */
public record CitedAuthority(
        @Nullable String name,
        @Nullable String alias,
        List<Cite> citations,
        int year,
        @Nullable Law law,
        Witness witness) {
    /** What the citation is worth as evidence that the authority exists. */
    public enum Witness {
        RELIES,
        /** It is in a party's filing, or in a judgment about invented citations. */
        NONE,
        /** The document calls it invented. */
        DISOWNS
    }

    public record Law(String title, int year, @Nullable String jurisdiction) {
        public static Law of(Enactment enactment) {
            return new Law(
                    enactment.title(),
                    enactment.year(),
                    enactment.jurisdiction() == null
                            ? null
                            : requireNonNull(enactment.jurisdiction()).code());
        }

        public Enactment enactment() {
            return new Enactment(title, year, jurisdiction == null ? null : Jurisdiction.of(jurisdiction));
        }
    }
}
