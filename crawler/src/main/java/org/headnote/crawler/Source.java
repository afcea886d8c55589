package org.headnote.crawler;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;

/** Somewhere that originals come from. */
public interface Source {
    /** What to give {@code ingest} to read this source. */
    String input();

    /** Its size in bytes, for showing progress. */
    long size() throws IOException;

    /** Stays the same for as long as reading would give the same originals. Empty if each reading gives only what is new. */
    Optional<String> fingerprint() throws IOException;

    /** Reads all of it, in constant memory. A bad record goes to the sink; only a fault in the whole is thrown. */
    void read(Sink sink) throws IOException;

    default Failure failure(IOException fault) {
        return Failure.inSource(new Origin(input(), input(), 0), Causes.of(fault), new byte[0]);
    }

    static long size(List<Source> sources) throws IOException {
        long size = 0;
        for (Source source : sources) {
            size += source.size();
        }
        return size;
    }

    interface Sink {
        void found(Found found);

        void failed(Failure failure);

        /** Passes on what these bytes turn out to be, or keeps them as a failure. */
        default void take(Origin origin, byte[] content, Supplier<Found> identify) {
            Found found;
            try {
                found = identify.get();
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                failed(Failure.inSource(origin, Causes.of(e), content));
                return;
            }
            found(found);
        }

        /** A file that is in no format that Headnote reads. */
        void skipped(String file);

        void advanced(long bytes);

        /** Returns once all that has been found is safely handed on. */
        default void flush() {}
    }
}
