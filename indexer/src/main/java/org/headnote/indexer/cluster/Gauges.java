package org.headnote.indexer.cluster;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.headnote.crawler.web.Budget;
import org.headnote.schemas.Causes;
import org.headnote.store.Unavailable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What Prometheus is told of the whole cluster. The alerts in infra/prometheus use these names. */
final class Gauges {
    private static final Logger LOG = LoggerFactory.getLogger(Gauges.class);

    private final Vitals vitals;
    private final Map<String, MultiGauge> gauges = new ConcurrentHashMap<>();

    Gauges(Vitals vitals) {
        this.vitals = vitals;
    }

    void readPipeline() {
        set("headnote.consumer.lag", vitals.lag(), stage -> Tags.of("stage", stage));
        set("headnote.dead.letters", vitals.deadLetters(), labels -> labels);
    }

    void readSources() {
        Function<String, Tags> labels = source -> Tags.of("source", source);
        set(
                "headnote.source.without.success.seconds",
                Maps.transformValues(
                        vitals.logbooks(),
                        entries -> Vitals.withoutSuccess(entries).toSeconds()),
                labels);
        Map<String, Budget> budgets = vitals.budgets();
        set("headnote.budget.spent", Maps.transformValues(budgets, Budget::spent), labels);
        set("headnote.budget.limit", Maps.transformValues(budgets, Budget::limit), labels);
    }

    /** A server may withhold its disks from this user, which must not hide the others. */
    void readDisks() {
        var fullest = new HashMap<String, Double>();
        Map.<String, Supplier<DoubleStream>>of(
                        "elasticsearch",
                        vitals::elasticsearchDisks,
                        "kafka",
                        vitals::kafkaDisks,
                        "shared",
                        vitals::sharedDisk)
                .forEach((disk, free) -> {
                    try {
                        free.get().min().ifPresent(least -> fullest.put(disk, least));
                    } catch (Unavailable e) {
                        LOG.warn("the disks of {} were not measured: {}", disk, Causes.of(e));
                    }
                });
        set("headnote.disk.free.ratio", fullest, disk -> Tags.of("disk", disk));
    }

    void clear() {
        gauges.values().forEach(gauge -> gauge.register(List.of()));
    }

    private <K> void set(String name, Map<K, ? extends Number> values, Function<K, Tags> labels) {
        gauges.computeIfAbsent(name, _ -> MultiGauge.builder(name).register(Metrics.globalRegistry))
                .register(
                        values.entrySet().stream()
                                .map(value -> MultiGauge.Row.of(labels.apply(value.getKey()), value.getValue()))
                                .toList(),
                        true);
    }
}
