package org.headnote.indexer.cluster;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.headnote.corpus.Holding;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.store.Records;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;
import org.headnote.store.cluster.FiguresIndex;

/** Keeps the figures that Kibana shows, since it can read neither the corpus nor the records. */
final class Figures {
    private static final Duration LAG_KEPT = Duration.ofDays(14);

    private final Duration period;
    private final Records records;
    private final Vitals vitals;
    private final FiguresIndex index;

    Figures(ClusterSettings settings, ClusterStore store, Vitals vitals) {
        period = settings.betweenFigures();
        records = store.records();
        index = new FiguresIndex(store.elastic(), settings);
        this.vitals = vitals;
    }

    void update() {
        Instant now = Instant.now();
        if (!takeTurn(now)) {
            return;
        }
        index.create();
        String minute = now.truncatedTo(ChronoUnit.MINUTES).toString();
        index.append(
                "lag",
                rows(
                        vitals.lag(),
                        (stage, messages) -> Map.of("stage", stage, "messages", messages, "at", minute),
                        stage -> stage + minute),
                now.minus(LAG_KEPT));
        index.replace(
                "failure",
                rows(
                        vitals.deadLetters(),
                        (labels, count) -> {
                            var row = new TreeMap<String, Object>(Map.of("failed", count));
                            labels.forEach(label -> row.put(label.getKey(), label.getValue()));
                            return row;
                        },
                        Object::toString));
        Map<String, Logbook.Entries> logbooks = vitals.logbooks();
        index.replace("source", rows(logbooks, Figures::source, source -> source));
        var runs = new HashMap<String, Object>();
        logbooks.values()
                .forEach(entries -> entries.runs().forEach(run -> runs.put(run.source() + run.started(), run(run))));
        index.replace("run", runs);
        index.replace("holding", rows(vitals.holdings(), Figures::holding, Object::toString));
    }

    /** Only the first worker to come in each period does the work. */
    private boolean takeTurn(Instant now) {
        String turn = String.valueOf(now.toEpochMilli() / period.toMillis());
        Records.Stored last = records.get("figures", List.of("turn")).getOrDefault("turn", new Records.Stored("", 0));
        return !last.json().equals(turn)
                && records.compareAndSet("figures", List.of(new Records.Update("turn", turn, last.revision())))
                        .isEmpty();
    }

    private static <K, V> Map<String, Object> rows(
            Map<K, V> facts, BiFunction<K, V, Object> row, Function<K, String> id) {
        var rows = new HashMap<String, Object>();
        facts.forEach((key, value) -> rows.put(id.apply(key), row.apply(key, value)));
        return rows;
    }

    private static Object source(String name, Logbook.Entries entries) {
        return Map.of(
                "source",
                name,
                "result",
                entries.runs().getFirst().result(),
                "hours_without_success",
                Vitals.withoutSuccess(entries).toHours());
    }

    private static Object run(Logbook.Run run) {
        return Map.of(
                "source",
                run.source(),
                "at",
                run.started(),
                "result",
                run.result(),
                "fetched",
                run.fetched(),
                "failed",
                run.failed(),
                "withdrawn",
                run.withdrawn());
    }

    /** What is unknown is named, since a chart would leave out a row that lacks its field. */
    private static Object holding(Holding holding, int documents) {
        var row = new TreeMap<String, Object>(Map.of(
                "type", holding.type(),
                "jurisdiction", requireNonNullElse(holding.jurisdiction(), "unknown"),
                "court", requireNonNullElse(holding.court(), "none"),
                "source", holding.source(),
                "documents", documents));
        Optional.ofNullable(holding.year()).ifPresent(year -> row.put("year", year));
        return row;
    }
}
