package org.headnote.crawler.web;

import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.headnote.schemas.Causes;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a site's requests within its limits. The log of recent ones is a record, so the limits hold across processes
 * and restarts. Times are rounded up to a fiftieth of each window, which keeps the log short and can only make a wait longer.
 */
final class Turns {
    private static final String KIND = "turns";
    private static final int SLOTS = 50;

    /** A limit, the name of its log, and how much of it one request uses. */
    record Gauge(String log, Limit limit, long weight, String cause) {
        private long slot(long time) {
            long length = Math.max(1, limit.window().toMillis() / SLOTS);
            return Math.ceilDiv(time, length) * length + limit.window().toMillis();
        }
    }

    record Hold(long until, Trouble.Kind kind, String cause) {}

    /** Each log gives the amounts used, by when they stop counting. */
    record Ledger(
            Map<String, TreeMap<Long, Long>> logs, @Nullable Hold hold) {}

    private final Records records;
    private final String site;
    private final InstantSource clock;

    Turns(Records records, String site, InstantSource clock) {
        this.records = records;
        this.site = site;
        this.clock = clock;
    }

    /** Takes a turn now and returns its time, or says what stands in the way. */
    long take(List<Gauge> gauges) throws Trouble {
        long now = clock.millis();
        Hold obstacle = obstacle(records.find(KIND, site, Ledger.class), gauges, now);
        if (obstacle == null && !gauges.isEmpty()) {
            var found = new AtomicReference<@Nullable Hold>();
            change(ledger -> {
                found.set(obstacle(Optional.of(ledger), gauges, now));
                if (found.get() == null) {
                    gauges.forEach(gauge -> log(ledger, gauge).merge(gauge.slot(now), gauge.weight(), Long::sum));
                }
                return ledger;
            });
            obstacle = found.get();
        }
        if (obstacle != null) {
            Instant until = Instant.ofEpochMilli(obstacle.until());
            throw obstacle.kind() == Trouble.Kind.BLOCKED
                    ? Trouble.blocked("%s; it is left alone until %s"
                            .formatted(obstacle.cause(), until.truncatedTo(ChronoUnit.SECONDS)))
                    : Trouble.rateLimited(obstacle.cause(), until);
        }
        return now;
    }

    /** The site counts a request when it arrives, which can be as late as its reply. */
    void settle(List<Gauge> gauges, long taken) {
        long now = clock.millis();
        if (gauges.stream().anyMatch(gauge -> gauge.slot(taken) != gauge.slot(now))) {
            change(ledger -> {
                for (Gauge gauge : gauges) {
                    log(ledger, gauge)
                            .computeIfPresent(
                                    gauge.slot(taken),
                                    (_, used) -> used > gauge.weight() ? Long.valueOf(used - gauge.weight()) : null);
                    log(ledger, gauge).merge(gauge.slot(now), gauge.weight(), Long::sum);
                }
                return ledger;
            });
        }
    }

    /** How much of a log still counts. */
    long used(String log) {
        return records
                .find(KIND, site, Ledger.class)
                .map(ledger -> ledger.logs().get(log))
                .stream()
                .flatMap(amounts -> amounts.tailMap(clock.millis(), false).values().stream())
                .mapToLong(Long::longValue)
                .sum();
    }

    /** Stops every process from calling the site until then. */
    void hold(Instant until, Trouble why) {
        var hold = new Hold(until.toEpochMilli(), why.kind(), Causes.of(why));
        change(ledger -> new Ledger(
                ledger.logs(), ledger.hold() != null && ledger.hold().until() > hold.until() ? ledger.hold() : hold));
    }

    private void change(UnaryOperator<Ledger> change) {
        records.update(KIND, site, Ledger.class, held -> {
            Ledger ledger = held.orElseGet(() -> new Ledger(new HashMap<>(), null));
            ledger.logs().values().forEach(log -> log.headMap(clock.millis()).clear());
            return change.apply(ledger);
        });
    }

    private static NavigableMap<Long, Long> log(Ledger ledger, Gauge gauge) {
        return ledger.logs().computeIfAbsent(gauge.log(), _ -> new TreeMap<>());
    }

    private static @Nullable Hold obstacle(Optional<Ledger> held, List<Gauge> gauges, long now) {
        Ledger ledger = held.orElseGet(() -> new Ledger(new HashMap<>(), null));
        var obstacles = new ArrayList<>(Stream.ofNullable(ledger.hold()).toList());
        for (Gauge gauge : gauges) {
            long room = gauge.limit().most() - gauge.weight();
            long free = room < 0 ? gauge.slot(now) : 0;
            for (Map.Entry<Long, Long> used : log(ledger, gauge).descendingMap().entrySet()) {
                if (room >= 0 && (room -= used.getValue()) < 0) {
                    free = used.getKey();
                }
            }
            obstacles.add(new Hold(free, Trouble.Kind.RATE_LIMITED, gauge.cause()));
        }
        return obstacles.stream()
                .filter(hold -> hold.until() > now)
                .max(Comparator.comparingLong(Hold::until))
                .orElse(null);
    }
}
