package org.headnote.cli;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.headnote.schemas.Causes;
import org.jspecify.annotations.Nullable;

/** What {@code doctor} found of one part of the set-up. Only a fault stops Headnote from working. */
record Finding(
        Grade grade,
        String subject,
        String detail,
        @Nullable String remedy) {
    enum Grade {
        OK,
        NOTE,
        FAULT
    }

    static Finding ok(String subject, String detail) {
        return new Finding(Grade.OK, subject, detail, null);
    }

    static Finding note(String subject, String detail, String remedy) {
        return new Finding(Grade.NOTE, subject, detail, remedy);
    }

    static Finding fault(String subject, String detail, String remedy) {
        return new Finding(Grade.FAULT, subject, detail, remedy);
    }

    /** A check that throws has found a fault, and must not stop the others. */
    static Finding of(String subject, String remedy, Callable<Finding> check) {
        try {
            return check.call();
        } catch (Exception e) {
            return fault(subject, Causes.of(e), remedy);
        }
    }

    String text() {
        return "%-6s %s: %s%s"
                .formatted(
                        grade == Grade.FAULT ? "FAULT" : grade.name().toLowerCase(Locale.ROOT),
                        subject,
                        detail,
                        remedy == null ? "" : "\n       " + remedy);
    }
}
