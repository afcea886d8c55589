package org.headnote.indexer;

import org.headnote.indexer.enrich.Enricher;
import org.headnote.readers.Readers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Causes;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** Read, OCR and enrich, composed. Every runner calls this, and it knows of none. */
public final class Pipeline {
    public sealed interface Outcome {
        Origin origin();

        /** Null for what failed before it was stored. */
        Failure.@Nullable Stamp stamp();
    }

    public record Enriched(EnrichedDocument document, Origin origin, Failure.Stamp stamp) implements Outcome {}

    public record Failed(Failure failure) implements Outcome {
        @Override
        public Origin origin() {
            return failure.origin();
        }

        @Override
        public Failure.@Nullable Stamp stamp() {
            return failure.original();
        }
    }

    private Pipeline() {}

    public static Outcome process(Original original, Transcriber transcriber) {
        try {
            return new Enriched(
                    Enricher.enrich(
                            original.key(),
                            original.version(),
                            Readers.read(
                                    original.format(),
                                    original.content(),
                                    original.origin().file(),
                                    transcriber)),
                    original.origin(),
                    original.stamp());
        } catch (Unavailable e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Whatever one document does, the run goes on, and the next run does not trip on it.
            return failed(original, e);
        }
    }

    public static Failed failed(Original original, Throwable e) {
        return new Failed(Failure.of(original.stamp(), original.origin(), Failure.Stage.READ, Causes.of(e))
                .withContent(original.content()));
    }
}
