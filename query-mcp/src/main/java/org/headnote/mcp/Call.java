package org.headnote.mcp;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** One request in flight. It is stopped by a flag that the work looks at, since an interrupt would close Lucene's files. */
final class Call {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.MILLISECONDS.toNanos(100);
    private final Desk desk;
    private volatile boolean cancelled;
    private long reported = -1;
    private long due = System.nanoTime();

    Call(Desk desk) {
        this.desk = desk;
    }

    void cancel() {
        cancelled = true;
    }

    boolean isCancelled() {
        return cancelled;
    }

    Desk desk() {
        return reportingTo(Desk.Headway.UNWATCHED);
    }

    Desk reportingTo(Desk.Headway client) {
        return desk.watchedBy((done, total) -> {
            if (cancelled) {
                throw new CancellationException();
            }
            report(client, done, total);
        });
    }
    /** The protocol wants each figure to be higher than the last. */
    private synchronized void report(Desk.Headway client, long done, long total) {
        if (done > reported && (done == total || System.nanoTime() - due >= 0)) {
            reported = done;
            due = System.nanoTime() + NANOS_BETWEEN_REPORTS;
            client.reached(done, total);
        }
    }
}
