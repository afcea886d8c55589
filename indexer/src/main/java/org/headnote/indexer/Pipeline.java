package org.headnote.indexer;

import org.headnote.indexer.enrich.Enricher;
import org.headnote.readers.Readers;
import org.headnote.schemas.Causes;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Original;

/** Read and enrich, composed. Every runner calls this, and it knows of none. */
public final class Pipeline {
    public sealed interface Outcome {}

    public record Enriched(EnrichedDocument document) implements Outcome {}

    public record Failed(Failure failure) implements Outcome {}

    private Pipeline() {}

    public static Outcome process(Original original) {
        try {
            return new Enriched(Enricher.enrich(
                    original.key(), original.version(), Readers.read(original.format(), original.content())));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Whatever one document does, the run goes on, and the next run does not trip on it.
            return new Failed(Failure.of(original, Failure.Stage.READ, Causes.of(e)));
        }
    }
}
