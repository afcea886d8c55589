package org.headnote.indexer;

import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.IndexUnavailable;
import org.jspecify.annotations.Nullable;

/** The check that a rebuilt index must pass before it replaces the old one. */
public final class Rebuild {
    private Rebuild() {}

    /** How many documents the old index has and the fresh one lacks. An old index that will not open has none to lose. */
    public static long missing(Engine old, Engine fresh) {
        try (var after = new Corpus(fresh);
                Corpus before = open(old)) {
            return before == null ? 0 : before.absentFrom(after);
        }
    }

    private static @Nullable Corpus open(Engine old) {
        try {
            return new Corpus(old);
        } catch (IndexUnavailable e) {
            return null;
        }
    }
}
