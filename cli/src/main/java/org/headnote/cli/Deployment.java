package org.headnote.cli;

import org.headnote.store.LocalStore;
import org.headnote.corpus.lucene.IndexFolder;
import org.headnote.indexer.Runner;
import java.util.function.Function;
import org.headnote.store.Failures;
import java.io.IOException;
import org.headnote.corpus.lucene.LuceneEngine;
import org.headnote.indexer.local.LocalRunner;
import org.headnote.corpus.Engine;
import org.headnote.indexer.Progress;
import java.nio.file.Path;
/** Where the data lives. */
record Deployment(Path dataFolder) {
    Engine engine() { return new LuceneEngine(IndexFolder.in(dataFolder)); }

    Runner runner(Progress progress) throws IOException { return new LocalRunner(dataFolder, progress); }

    /** Reads or drops failures without waiting for an ingest. */
    <T> T withFailures(Function<Failures, T> work) throws IOException {
        try (LocalStore store = LocalStore.open(dataFolder)) {
            return work.apply(store.failures());
        }
    }
}
