package org.headnote.store;

import java.util.Collection;

/** The user's data, on one machine or in a cluster. */
public interface Store extends AutoCloseable {
    Records records();

    Failures failures();

    Removals removals();

    /** Destroys the originals with these keys. */
    void erase(Collection<String> originals);

    @Override
    void close();
}
