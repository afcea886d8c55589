package org.headnote.indexer;

import com.google.common.base.Throwables;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs jobs on every core, and makes the submitter wait while too many bytes are in hand. */
public final class Workers implements AutoCloseable {
    /** Enough to keep the cores busy while a source stops to join its tables or unpack a file. */
    private static final int BYTES_IN_HAND = 64 << 20;

    /** Work on a document takes many times its size, which matters past this. */
    private static final int LARGE = 1 << 20;

    private static final int LEAST_WEIGHT = 8 << 10;

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final ExecutorService pool = Executors.newFixedThreadPool(
            CORES, Thread.ofPlatform().name("worker-", 1).daemon().factory());
    private final Semaphore room = new Semaphore(BYTES_IN_HAND);
    private final AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();

    /** A job of 16 MB or more runs alone. */
    public void submit(int bytes, Runnable job) {
        rethrow();
        int weight = Math.clamp(bytes > LARGE ? 4L * bytes : bytes, LEAST_WEIGHT, BYTES_IN_HAND);
        room.acquireUninterruptibly(weight);
        pool.execute(() -> {
            try {
                job.run();
            } catch (RuntimeException | Error e) {
                fault.compareAndSet(null, e);
            } finally {
                room.release(weight);
            }
        });
    }

    /** Runs the job as many times as there are cores, and waits. */
    public void onEachCore(Runnable job) {
        for (int core = 0; core < CORES; core++) {
            submit(0, job);
        }
        drain();
    }

    /** Waits for every job, and throws the first fault that any had. */
    public void drain() {
        room.acquireUninterruptibly(BYTES_IN_HAND);
        room.release(BYTES_IN_HAND);
        rethrow();
    }

    private void rethrow() {
        Throwable thrown = fault.get();
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
