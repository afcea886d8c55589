package org.headnote.indexer;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.ocr.OcrSettings;
import org.headnote.ocr.Recogniser;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Failure;

/** Reads and enriches sources on all cores without storing anything, and gives the outcomes in the sources' order. */
public final class Extraction implements Source.Sink {
    private static final int MOST_WAITING = 64;

    private final Workers workers = new Workers();
    private final Deque<Future<Pipeline.Outcome>> waiting = new ArrayDeque<>();
    private final Consumer<Pipeline.Outcome> outcomes;
    private final Transcriber transcriber;
    private final Progress progress;

    private Extraction(Transcriber transcriber, Consumer<Pipeline.Outcome> outcomes, Progress progress) {
        this.transcriber = transcriber;
        this.outcomes = outcomes;
        this.progress = progress;
    }

    public static void run(
            List<Source> sources, OcrSettings ocr, Consumer<Pipeline.Outcome> outcomes, Progress progress)
            throws IOException {
        var extraction = new Extraction(new Recogniser(ocr), outcomes, progress);
        progress.begin("Reading", Source.size(sources));
        try (Workers _ = extraction.workers) {
            for (Source source : sources) {
                try {
                    source.read(extraction);
                } catch (IOException e) {
                    extraction.failed(source.failure(e));
                }
            }
            extraction.deliver(0);
        }
    }

    @Override
    public void found(Found found) {
        var task = new FutureTask<>(() -> Pipeline.process(found.unstamped(), transcriber));
        workers.submit(found.content().length, task);
        waiting.add(task);
        deliver(MOST_WAITING);
    }

    @Override
    public void failed(Failure failure) {
        waiting.add(CompletableFuture.completedFuture(new Pipeline.Failed(failure)));
        deliver(MOST_WAITING);
    }

    @Override
    public void skipped(String file) {
        progress.say("Skipped " + file);
    }

    @Override
    public void advanced(long bytes) {
        progress.advance(bytes);
    }

    private void deliver(int leaving) {
        while (waiting.size() > leaving
                || (!waiting.isEmpty() && waiting.getFirst().isDone())) {
            outcomes.accept(com.google.common.util.concurrent.Futures.getUnchecked(waiting.removeFirst()));
        }
    }
}
