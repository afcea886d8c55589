package org.headnote.mcp;

import java.util.Arrays;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What becomes of a fault that nobody foresaw. */
public final class Bugs {
    private static final Logger LOG = LoggerFactory.getLogger(Bugs.class);

    private Bugs() {}

    /** Logs it without its message, which could quote a token or a client's secret, and returns what the caller is told. */
    public static String logged(String what, Throwable bug) {
        LOG.error(
                "{} failed with {} at {}",
                what,
                bug.getClass().getName(),
                Arrays.stream(bug.getStackTrace()).limit(8).toList());
        return "an internal error occurred, which the server has logged";
    }
}
