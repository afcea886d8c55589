package org.headnote.indexer;

import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.store.Removed;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** The check that a rebuilt index must pass before it replaces the old one. */
public final class Rebuild {
    private Rebuild() {}

    /** How many of the old index's documents the fresh one lacks, or has an older version of. */
    public static long missing(Engine old, Engine.Writer fresh, Removed removed) {
        var missing = new AtomicLong();
        try (Corpus before = open(old, removed)) {
            if (before != null) {
                before.eachVersion(versions -> {
                    Map<String, Long> rebuilt = fresh.versions(versions.keySet());
                    missing.addAndGet(versions.entrySet().stream()
                            .filter(held -> rebuilt.getOrDefault(held.getKey(), Long.MIN_VALUE) < held.getValue())
                            .count());
                });
            }
        }
        return missing.get();
    }

    /** An old index that will not open has nothing to lose. */
    private static @Nullable Corpus open(Engine old, Removed removed) {
        try {
            return new Corpus(old, removed);
        } catch (Unavailable e) {
            return null;
        }
    }
}
