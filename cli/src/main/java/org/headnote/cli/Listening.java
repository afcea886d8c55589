package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Uninterruptibles;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a long-running command listens, and how it ends. */
final class Listening {
    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes any that is free.")
    private @Nullable Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here and not on loopback, as inside a container.")
    private @Nullable InetAddress host;

    boolean given() {
        return port != null || host != null;
    }

    InetSocketAddress address(int usualPort) {
        return address(() -> usualPort);
    }

    InetSocketAddress address(IntSupplier usualPort) {
        return new InetSocketAddress(
                requireNonNullElse(host, InetAddress.getLoopbackAddress()), port == null ? usualPort.getAsInt() : port);
    }

    /** Returns when the process is told to stop or this thread is interrupted. The process waits for the thread's clean-up. */
    static void untilStopped() {
        Thread running = Thread.currentThread();

        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (running.isAlive()) {
                running.interrupt();
                var _ = Uninterruptibles.awaitUninterruptibly(Main.FINISHED, Duration.ofSeconds(45));
            }
        }));
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
    }
}
