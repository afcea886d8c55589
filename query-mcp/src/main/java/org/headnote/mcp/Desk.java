package org.headnote.mcp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.research.Research;
import org.headnote.schemas.Failure;
import org.headnote.store.Records;

/** What one call of a tool has to work with. */
public record Desk(
        Research research,
        Supplier<Records> records,
        Supplier<List<Failure>> failures,
        Function<String, Optional<String>> settings,
        Caller caller,
        Headway headway) {
    /** Tells the client how far a long call has got. It throws {@link CancellationException} once the client has given up. */
    public interface Headway {
        Headway UNWATCHED = (_, _) -> {};

        void reached(long done, long total);
    }

    public Desk watchedBy(Headway watcher) {
        return new Desk(research, records, failures, settings, caller, watcher);
    }
}
