package org.headnote.indexer.cluster;

import org.headnote.crawler.web.Budget;
import org.headnote.schemas.Causes;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.function.Function;
import java.util.HashMap;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import java.util.Map;
import java.util.function.Supplier;
import org.headnote.store.Unavailable;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.MultiGauge;
import com.google.common.collect.Maps;
/** What Prometheus is told of the whole cluster. The alerts in infra/prometheus use these names. */
final class Gauges {
    private static final Logger LOG = LoggerFactory.getLogger(Gauges.class);

    private final Census census;
    private final Map<String, MultiGauge> gauges = new ConcurrentHashMap<>();

    Gauges(Census census) {
        this.census = census;
    }

    void readPipeline() {
        set("headnote.consumer.lag", census.lag(), stage -> Tags.of("stage", stage));
        set("headnote.dead.letters", census.deadLetters(), labels -> labels);
    }

    void readSources() {
        Function<String, Tags> labels = source -> Tags.of("source", source);
        set("headnote.source.without.success.seconds", Maps.transformValues(census.logbooks(), entries -> Census.withoutSuccess(entries).toSeconds()), labels);
        Map<String, Budget> budgets = census.budgets();
        set("headnote.budget.spent", Maps.transformValues(budgets, Budget::spent), labels);
        set("headnote.budget.limit", Maps.transformValues(budgets, Budget::limit), labels);
    }

    /** A server may withhold its disks from this user, which must not hide the others. */
    void readDisks() {
        var fullest = new HashMap<String, Double>();
        Map.<String, Supplier<DoubleStream>>of("elasticsearch", census::elasticsearchDisks, "kafka", census::kafkaDisks, "shared", census::sharedDisk)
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
                .register(values.entrySet().stream().map(value -> MultiGauge.Row.of(labels.apply(value.getKey()), value.getValue())).toList(), true);
    }
}
