package org.headnote.store;

/** The index or a store could not answer, so nothing was learnt. This is never "not found". */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message) {
        super(message);
    }

    public Unavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
