package org.headnote.store;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.Failure;

/** What could not be ingested, and why. */
public interface Failures {
    /** Replaces any failure with the same id. */
    void add(Failure failure);

    /** Every failure, without its content. */
    List<Failure> list();

    /** Those with these ids, without their content. */
    List<Failure> among(Collection<String> ids);

    Optional<Failure> get(String id);

    void remove(Collection<String> ids);
}
