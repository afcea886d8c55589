package org.headnote.indexer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.headnote.readers.Readers;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Removal;
import org.headnote.store.Removed;
import org.headnote.store.Store;

/** Destroys what is stored of a judgment whose removal has been recorded. It can be repeated. */
public final class Takedown {
    private Takedown() {}

    /** Returns the failures whose kept bytes were erased because they mention a removed judgment. */
    public static List<Failure> purge(Removal removal, Runner runner) {
        Store store = runner.store();
        Removed removed = store.removals().current();
        var originals = new HashSet<>(removal.originals());
        var screened = new ArrayList<Failure>();
        for (Failure listed : store.failures().list()) {
            Failure failure = store.failures().get(listed.id()).orElse(listed);
            Failure.Stamp stamp = failure.original();
            if (stamp != null && covers(removed, failure)) {
                originals.add(stamp.key());
                store.failures().remove(List.of(failure.id()));
            } else if (removed.screen(failure).content().length < failure.content().length) {
                store.failures().add(listed);
                screened.add(listed);
            }
        }
        // The index goes last, since it is how a second attempt would find the originals.
        store.erase(originals);
        runner.erase(originals);
        return screened;
    }

    static boolean covers(Removed removed, Failure failure) {
        Failure.Stamp stamp = requireNonNull(failure.original());
        return covers(removed, stamp.key(), stamp.format(), failure.content(), failure.origin());
    }

    static boolean covers(Removed removed, String key, Format format, byte[] content, Origin origin) {
        try {
            return !removed.list().isEmpty()
                    && (removed.covers(key)
                            || removed.covers(key, Readers.particulars(format, content, origin.file())));
        } catch (IllegalArgumentException e) {
            // Nothing says which judgment it is. It will fail to be read, and be screened as a failure.
            return false;
        }
    }
}
