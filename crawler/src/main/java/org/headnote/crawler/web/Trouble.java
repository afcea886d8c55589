package org.headnote.crawler.web;

import java.io.IOException;
import java.time.Instant;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** Why a site gave no answer. None of these is evidence that a document does not exist. */
public final class Trouble extends IOException {
    public enum Kind implements Coded {
        OFF,
        BLOCKED,
        RATE_LIMITED,
        FAILED
    }

    private final Kind kind;
    private final @Nullable Instant until;
    private final boolean passing;

    private Trouble(Kind kind, String cause, @Nullable Instant until, boolean passing) {
        super(cause);
        this.kind = kind;
        this.until = until;
        this.passing = passing;
    }

    static Trouble off(String why) {
        return new Trouble(Kind.OFF, why, null, false);
    }

    public static Trouble blocked(String cause) {
        return new Trouble(Kind.BLOCKED, cause, null, false);
    }

    /** Without a time, the client backs off. */
    public static Trouble rateLimited(String cause, @Nullable Instant until) {
        return new Trouble(Kind.RATE_LIMITED, cause, until, true);
    }

    public static Trouble failed(String cause) {
        return new Trouble(Kind.FAILED, cause, null, false);
    }

    /** A failure that another try may get past. */
    public static Trouble passing(String cause) {
        return new Trouble(Kind.FAILED, cause, null, true);
    }

    /** A reply that lacks what it has always had is a failure, and never an empty list. */
    public static Trouble changed(String what) {
        return failed("the site's layout has changed, or it sent an error page: " + what);
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Instant until() {
        return until;
    }

    boolean isPassing() {
        return passing;
    }
}
