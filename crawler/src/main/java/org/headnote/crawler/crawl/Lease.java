package org.headnote.crawler.crawl;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.headnote.store.Records;
import org.headnote.store.Unavailable;

/** Keeps two runs of one source from overlapping, across machines. It is renewed while held, and lapses soon after a crash. */
public final class Lease implements AutoCloseable {
    private static final String KIND = "lease";
    private static final Duration TERM = Duration.ofMinutes(2);
    /** Process numbers mean something only on one machine, and in one container. */
    private static final String MACHINE = machine();

    record Holder(String id, String machine, long process, long until) {
        boolean isAlive() {
            return until > System.currentTimeMillis()
                    && (!machine.equals(MACHINE) || ProcessHandle.of(process).isPresent());
        }
    }

    private final Records records;
    private final String source;
    private final String id = UUID.randomUUID().toString();
    private final ScheduledExecutorService renewal = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("lease").daemon().factory());

    private Lease(Records records, String source) {
        this.records = records;
        this.source = source;
    }

    /** Empty if another run has the source. */
    @SuppressWarnings("FutureReturnValueIgnored") // A lapse is found by the next check.
    public static Optional<Lease> take(Records records, String source) {
        var lease = new Lease(records, source);
        if (!lease.hold(TERM)) {
            return Optional.empty();
        }
        lease.renewal.scheduleWithFixedDelay(
                lease::renewQuietly, TERM.toSeconds() / 4, TERM.toSeconds() / 4, TimeUnit.SECONDS);
        return Optional.of(lease);
    }

    public static boolean isHeld(Records records, String source) {
        return records.find(KIND, source, Holder.class).filter(Holder::isAlive).isPresent();
    }

    /** A run that was cut off for longer than the term may have been replaced, and must not move the position. */
    void check() {
        if (!records.find(KIND, source, Holder.class).orElseThrow().id().equals(id)) {
            throw new Unavailable("another run has taken over " + source);
        }
    }

    private void renewQuietly() {
        try {
            hold(TERM);
        } catch (Unavailable e) {
            // The run itself meets the same fault, and reports it.
        }
    }

    private boolean hold(Duration term) {
        var mine = new Holder(id, MACHINE, ProcessHandle.current().pid(), System.currentTimeMillis() + term.toMillis());
        return records.update(
                        KIND,
                        source,
                        Holder.class,
                        held -> held.filter(other -> !other.id().equals(id) && other.isAlive())
                                .orElse(mine))
                .equals(mine);
    }

    @Override
    public void close() {
        renewal.close();
        hold(Duration.ZERO);
    }

    private static String machine() {
        try {
            Path namespace = Path.of("/proc/self/ns/pid");
            return InetAddress.getLocalHost().getHostName()
                    + (Files.isSymbolicLink(namespace) ? Files.readSymbolicLink(namespace) : "");
        } catch (IOException e) {
            // Then no other process takes this for its own machine, and a lease must lapse.
            return UUID.randomUUID().toString();
        }
    }
}
