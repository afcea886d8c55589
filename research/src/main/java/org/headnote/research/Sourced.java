package org.headnote.research;

import java.util.List;
import java.util.stream.Stream;

/** An answer that the sources can add to. */
interface Sourced<A> {
    Provenance provenance();

    A with(Provenance provenance);
    /** The documents in it, which are not listed again as leads. */
    List<Authority> shown();

    /** An answer about one authority. */
    interface About<A> extends Sourced<A> {
        Identification identification();

        @Override
        default List<Authority> shown() {
            return Stream.concat(
                            Stream.ofNullable(identification().authority()), identification().candidates().stream())
                    .toList();
        }
    }
}
