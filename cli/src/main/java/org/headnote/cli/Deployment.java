package org.headnote.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.headnote.corpus.Engine;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.indexer.Progress;
import org.headnote.indexer.Runner;
import org.headnote.indexer.local.LocalRunner;
import org.headnote.store.Failures;
import org.headnote.store.LocalStore;

/** Where the data lives. */
record Deployment(Path dataFolder) {
    Engine engine() {
        return new LuceneEngine(IndexFolder.in(dataFolder));
    }

    Runner runner(Progress progress) throws IOException {
        return new LocalRunner(dataFolder, progress);
    }

    /** Reads or drops failures without waiting for an ingest. */
    <T> T withFailures(Function<Failures, T> work) throws IOException {
        try (LocalStore store = LocalStore.open(dataFolder)) {
            return work.apply(store.failures());
        }
    }
}
