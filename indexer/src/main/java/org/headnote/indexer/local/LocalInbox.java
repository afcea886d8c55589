package org.headnote.indexer.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.headnote.crawler.Found;
import org.headnote.indexer.Inbox;
import org.headnote.indexer.Progress;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.Causes;
import org.headnote.store.Store;
import org.headnote.store.Unavailable;
import org.slf4j.LoggerFactory;

/** Leaves originals in the data folder, and indexes them in the background as soon as nobody else is writing. */
public final class LocalInbox implements Inbox {
    private static final int SECONDS_BETWEEN_TRIES = 2;
    private final Path dataFolder;
    private final Store store;
    private final OcrSettings ocr;
    private final InboxFolder folder;
    private final ScheduledThreadPoolExecutor drains = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("inbox").daemon().factory());

    public LocalInbox(Path dataFolder, Store store, OcrSettings ocr) {
        this.dataFolder = dataFolder;
        this.store = store;
        this.ocr = ocr;
        folder = InboxFolder.in(dataFolder);
        drains.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @Override
    public void leave(Found found, long version) {
        Inbox.admit(found, version, store, folder::put);
        drains.execute(this::drain);
    }

    private void drain() {
        try {
            if (folder.waiting().isEmpty()) {
                return;
            }
            Optional<LocalRunner> free = LocalRunner.ifFree(dataFolder, ocr);
            if (free.isPresent()) {
                try (LocalRunner runner = free.get()) {
                    runner.await(Progress.SILENT);
                }
            } else if (drains.getQueue().isEmpty() && !drains.isShutdown()) {
                // The holder drains as it goes, but may already have looked for the last time.
                var _ = drains.schedule(this::drain, SECONDS_BETWEEN_TRIES, TimeUnit.SECONDS);
            }
        } catch (IOException | Unavailable | IllegalArgumentException e) {
            LoggerFactory.getLogger(LocalInbox.class)
                    .warn("What was fetched is kept, but is not yet indexed: {}", Causes.of(e));
        }
    }

    @Override
    public void close() {
        drains.close();
    }
}
