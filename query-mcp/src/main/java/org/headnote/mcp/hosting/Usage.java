package org.headnote.mcp.hosting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSortedMap;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.headnote.mcp.Caller;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts each user's requests, and adds them every few seconds to the day's record, which all servers share. */
public final class Usage implements AutoCloseable {
    /** Requests that were let through, and those that a limit turned away. */
    public record Count(long requests, long limited) {
        Count plus(Count other) {
            return new Count(requests + other.requests, limited + other.limited);
        }
    }

    public record Tally(SortedMap<String, Count> users) {
        private static final Tally NOTHING = new Tally(ImmutableSortedMap.of());

        Tally plus(Tally other) {
            var sum = new TreeMap<>(users);
            other.users.forEach((user, count) -> sum.merge(user, count, Count::plus));
            return new Tally(sum);
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(Usage.class);
    private static final String KIND = "usage";

    private final Supplier<Records> records;
    private final Map<String, Count> unsaved = new ConcurrentHashMap<>();
    private final ScheduledExecutorService clerk = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("usage").daemon().factory());

    Usage(Supplier<Records> records) {
        this.records = records;
        var _ = clerk.scheduleWithFixedDelay(this::save, 5, 5, TimeUnit.SECONDS);
    }

    /** Today is the last of the days, which are those of UTC. */
    public static Tally over(int days, Records records) {
        List<String> keys = IntStream.range(0, days)
                .mapToObj(back -> today().minusDays(back).toString())
                .toList();
        return records.get(KIND, keys).values().stream()
                .map(day -> Json.MAPPER.readValue(day.json(), Tally.class))
                .reduce(Tally.NOTHING, Tally::plus);
    }

    void count(Caller caller, boolean limited) {
        unsaved.merge(
                requireNonNullElse(caller.user(), "public"), limited ? new Count(0, 1) : new Count(1, 0), Count::plus);
    }

    private void save() {
        var taken = new TreeMap<String, Count>();
        unsaved.keySet().forEach(user -> taken.merge(user, requireNonNull(unsaved.remove(user)), Count::plus));
        if (taken.isEmpty()) {
            return;
        }
        try {
            records.get()
                    .update(
                            KIND,
                            today().toString(),
                            Tally.class,
                            day -> day.orElse(Tally.NOTHING).plus(new Tally(taken)));
        } catch (RuntimeException e) {
            taken.forEach((user, count) -> unsaved.merge(user, count, Count::plus));
            // The message could quote the record, which names users.
            LOG.warn("Usage counts could not be saved ({})", e.getClass().getSimpleName());
        }
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }

    @Override
    public void close() {
        clerk.close();
        save();
    }
}
