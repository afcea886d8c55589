package org.headnote.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.headnote.schemas.Causes;

/** Many clients at once, each calling again as soon as it has an answer. */
final class Load {
    static final int QUESTIONS = 2000;
    private static final int CLIENTS = 64;

    private record Call(String tool, Map<String, Object> arguments) {}

    private final Product product;
    private final Report report;
    private final List<Call> calls = new ArrayList<>();
    private final AtomicLong made = new AtomicLong();
    private final AtomicLong failed = new AtomicLong();
    private final Queue<Double> milliseconds = new ConcurrentLinkedQueue<>();

    Load(Product product, Questions questions, Report report) {
        this.product = product;
        this.report = report;
        for (int i = 0; i < questions.held().size(); i++) {
            String cited = questions.cited().get(i);
            calls.add(new Call(
                    "search_cases", Map.of("query", questions.searches().get(i))));
            calls.add(new Call("citation_lookup", Map.of("citation", cited)));
            calls.add(new Call(
                    "citation_read", Map.of("citation", questions.held().get(i))));
            calls.add(new Call("citation_mentions", Map.of("citation", cited)));
            calls.add(new Call("citation_check", Map.of("text", "The point was settled in %s.".formatted(cited))));
        }
    }

    /** Returns whether every call was answered. */
    boolean run(Duration length) throws IOException, InterruptedException {
        report.heading("%d clients over HTTP for %d s, after a tenth of that to warm up"
                .formatted(CLIENTS, length.toSeconds()));
        try (Served server = Served.by(product)) {
            press(server, length.dividedBy(10));
            milliseconds.clear();
            report.figure("heap after collection at the start, MB", server.liveMegabytes());
            double seconds = 0;
            for (String moment : List.of("in the middle", "at the end")) {
                seconds += Timings.seconds(() -> press(server, length.dividedBy(2)));
                report.figure("%s, MB".formatted(moment), server.liveMegabytes());
            }
            report.figure("calls a second", milliseconds.size() / seconds);
        }
        report.latency("a call, median ms", new Timings(List.copyOf(milliseconds)));
        report.heading("%,d of %,d calls failed".formatted(failed.get(), made.get()));
        return failed.get() == 0;
    }

    private void press(Client server, Duration length) {
        Instant end = Instant.now().plus(length);
        try (ExecutorService clients = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < CLIENTS; i++) {
                clients.execute(() -> {
                    do {
                        make(server, calls.get((int) (made.getAndIncrement() % calls.size())));
                    } while (Instant.now().isBefore(end));
                });
            }
        }
    }

    private void make(Client server, Call call) {
        try {
            milliseconds.add(1000 * Timings.seconds(() -> server.succeed(call.tool(), call.arguments())));
        } catch (IOException | InterruptedException | RuntimeException e) {
            if (failed.incrementAndGet() <= 5) {
                report.heading(Causes.of(e));
            }
        }
    }
}
