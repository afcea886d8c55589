package org.headnote.research.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** How one source fared. */
public record Attempt(
        String source,
        Status status,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String detail,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String until) {
    public enum Status implements Coded {
        ANSWERED,
        OFF,
        BLOCKED,
        RATE_LIMITED,
        FAILED
    }

    static Attempt failed(String source, String cause) {
        return new Attempt(source, Status.FAILED, cause, null);
    }

    static Attempt of(String source, Trouble trouble) {
        Instant until = trouble.until();
        return new Attempt(
                source,
                Status.valueOf(trouble.kind().name()),
                Causes.of(trouble),
                until == null ? null : until.truncatedTo(ChronoUnit.SECONDS).toString());
    }
    /** A source that is off has not failed. */
    boolean fellShort() {
        return status != Status.ANSWERED && status != Status.OFF;
    }

    public String text() {
        return source + ": " + status.code().replace('_', ' ') + (until == null ? "" : " until " + until)
                + (detail == null ? "" : " (" + detail + ")");
    }
}
