package org.headnote.ocr;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Page;

/** Reads pages by OCR, as many at once as there are cores. Nothing is loaded until the first page. */
public final class Recogniser implements Transcriber {
    /** Below this a page may be lying the wrong way, as one of capitals or figures can without Leptonica's noticing. */
    private static final int DOUBTFUL = 60;

    private static final ExecutorService CORES = Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            Thread.ofPlatform().name("ocr-", 1).daemon().factory());
    private static final Map<OcrSettings, Queue<Tesseract>> IDLE = new ConcurrentHashMap<>();

    private final OcrSettings settings;

    public Recogniser(OcrSettings settings) {
        this.settings = settings;
    }

    @Override
    public List<Page> transcribe(byte[] pdf, List<Integer> pages) {
        return each(pages, index -> read(pdf, index));
    }

    /** Stops at the first page that fails. */
    static List<Page> each(List<Integer> pages, IntFunction<Page> reader) {
        List<Future<Page>> reading = pages.stream()
                .map(index -> CORES.submit(() -> reader.apply(index)))
                .toList();
        try {
            return reading.stream().map(Futures::getUnchecked).toList();
        } catch (UncheckedExecutionException | ExecutionError e) {
            reading.forEach(page -> page.cancel(false));
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw e;
        }
    }

    Page read(byte[] pdf, int index) {
        Queue<Tesseract> idle = IDLE.computeIfAbsent(settings, _ -> new ConcurrentLinkedQueue<>());
        try {
            Tesseract tesseract = requireNonNullElseGet(idle.poll(), () -> new Tesseract(settings));
            try (PageImage image = Rendering.of(pdf, index)) {
                return upright(image, tesseract);
            } finally {
                idle.add(tesseract);
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            throw new IllegalArgumentException(
                    "page %d could not be read by OCR: %s".formatted(index + 1, Causes.of(e)), e);
        }
    }

    private static Page upright(PageImage image, Tesseract tesseract) {
        int turns = image.quarterTurns();
        Page first = new Sheet(image.straightened(turns), tesseract).read();
        if (first.lines().isEmpty() || confidence(first) >= DOUBTFUL) {
            return first;
        }
        return IntStream.of(2, 1, 3)
                .mapToObj(more -> new Sheet(image.straightened((turns + more) % 4), tesseract).read())
                .filter(page -> confidence(page) >= DOUBTFUL)
                .findFirst()
                .orElse(first);
    }

    private static int confidence(Page page) {
        return requireNonNull(page.confidence());
    }
}
