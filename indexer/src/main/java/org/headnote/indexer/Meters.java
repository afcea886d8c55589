package org.headnote.indexer;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.Locale;
import org.headnote.schemas.Failure;

/** The pipeline's counters. Labels name a stage and a source, never a document. */
public final class Meters {
    private Meters() {}

    public static void document(String stage, String original) {
        Metrics.counter("headnote.documents", "stage", stage, "source", source(original))
                .increment();
    }

    static void failure(Failure failure) {
        Metrics.counter("headnote.failures", labels(failure)).increment();
    }

    public static Tags labels(Failure failure) {
        Failure.Stamp stamp = failure.original();
        return Tags.of(
                "stage",
                failure.stage().name().toLowerCase(Locale.ROOT),
                "source",
                source(stamp == null ? "" : stamp.key()));
    }

    private static String source(String original) {
        return original.indexOf(':') < 0 ? "unknown" : original.substring(0, original.indexOf(':'));
    }
}
