package org.headnote.research.live;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.headnote.citations.Citation;
import org.headnote.citations.Provision;
import org.headnote.crawler.sources.Wanted;

/** Runs calls a few at a time for each source. Identical ones share a request, and its result for a while. */
final class Calls {
    private static final int AT_ONCE = 4;
    private static final long MOST_BYTES = 128 << 20;
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(10);

    private record Key(String source, Object wanted) {}

    private record Result(Haul haul, Instant stale) {}

    private final Duration memory;
    private final Cache<Key, Result> results;
    private final Map<Key, CompletableFuture<Haul>> running = new HashMap<>();
    private final Map<String, Executor> lanes = new HashMap<>();

    Calls(Duration memory) {
        this.memory = memory;
        results = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(MOST_BYTES)
                .weigher((Key _, Result result) -> result.haul().weight())
                .expireAfterWrite(memory)
                .build();
    }

    /** A call whose turn comes after its deadline is not made. */
    synchronized CompletableFuture<Haul> share(String source, Wanted wanted, Instant deadline, Supplier<Haul> call) {
        var key = new Key(source, identity(wanted));
        Result known = results.getIfPresent(key);
        if (known != null && Instant.now().isBefore(known.stale())) {
            return CompletableFuture.completedFuture(known.haul());
        }
        return running.computeIfAbsent(
                key,
                _ -> CompletableFuture.supplyAsync(
                        () -> run(key, deadline, call), lanes.computeIfAbsent(source, Calls::lane)));
    }

    private Haul run(Key key, Instant deadline, Supplier<Haul> call) {
        try {
            if (Instant.now().isAfter(deadline)) {
                return Haul.of(Attempt.failed(key.source(), "there was no time left to ask it"));
            }
            Haul haul = call.get();
            results.put(
                    key,
                    new Result(
                            haul,
                            Instant.now()
                                    .plus(
                                            haul.attempts().stream().anyMatch(Attempt::fellShort)
                                                    ? AFTER_A_FAILURE
                                                    : memory)));
            return haul;
        } finally {
            synchronized (this) {
                running.remove(key);
            }
        }
    }

    /** One Act answers for all its sections. */
    private static Object identity(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> citation.key();
            case Wanted.Law law
            when !law.provision().enactment().isCodeTitle() ->
                new Wanted.Law(new Provision(law.provision().enactment(), List.of()), law.asAt());
            default -> wanted;
        };
    }

    /** Platform threads, since reading a long document would starve the virtual ones that watch the deadline. */
    private static Executor lane(String source) {
        var lane = new ThreadPoolExecutor(
                AT_ONCE,
                AT_ONCE,
                10,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name(source + "-", 1).daemon().factory());
        lane.allowCoreThreadTimeOut(true);
        return lane;
    }
}
