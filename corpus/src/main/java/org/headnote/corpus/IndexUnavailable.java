package org.headnote.corpus;

/** The index could not answer, so nothing was learnt. This is never "not found". */
public final class IndexUnavailable extends RuntimeException {
    public IndexUnavailable(String message) {
        super(message);
    }

    public IndexUnavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
