package org.headnote.indexer.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.micrometer.core.instrument.Tags;
import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.Node;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Scope;
import org.headnote.corpus.elastic.ElasticEngine;
import org.headnote.corpus.elastic.ElasticIndexes;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.web.Budget;
import org.headnote.crawler.web.Terms;
import org.headnote.indexer.Meters;
import org.headnote.store.cluster.Broker;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.ClusterStore;

/** The state of the whole cluster, which is the same whichever worker asks. */
record Vitals(ClusterSettings settings, ClusterStore store, ElasticIndexes indexes) {
    /** By stage. It comes from the broker and not from the consumers, so that it rises while they are stuck. */
    Map<String, Long> lag() {
        Broker broker = store.broker();
        return Arrays.stream(Group.values())
                .collect(toMap(
                        Group::stage,
                        group -> group.lag(broker.offsets(group.topic, OffsetSpec.latest()), broker, settings)));
    }

    Map<Tags, Long> deadLetters() {
        return store.failures().list().stream().collect(groupingBy(Meters::labels, counting()));
    }

    Map<Holding, Integer> holdings() {
        try (var corpus = new Corpus(
                new ElasticEngine(indexes, indexes.current()), store.removals().current())) {
            return corpus.holdings(Scope.EVERYTHING);
        }
    }

    /** Of the sources that crawls keep current. */
    Map<String, Logbook.Entries> logbooks() {
        var logbooks = new TreeMap<String, Logbook.Entries>();
        for (Publisher publisher : Publishers.ALL) {
            Logbook.Entries entries = new Logbook(store.records(), publisher.name()).read();
            if (!entries.selections().isEmpty()) {
                logbooks.put(publisher.name(), entries);
            }
        }
        return logbooks;
    }

    /** A source that has never succeeded has been waiting since its earliest run. */
    static Duration withoutSuccess(Logbook.Entries entries) {
        String since = entries.lastSuccess() == null ? entries.runs().getLast().started() : entries.lastSuccess();
        return Duration.between(Instant.parse(since), Instant.now());
    }

    Map<String, Budget> budgets() {
        var budgets = new TreeMap<String, Budget>();
        for (Publisher publisher : Publishers.ALL) {
            Budget.of(new Terms(publisher.site(), settings.environment()), store.records())
                    .ifPresent(budget -> budgets.put(publisher.name(), budget));
        }
        return budgets;
    }

    /** The share of each disk that is free. */
    DoubleStream elasticsearchDisks() {
        return store
                .elastic()
                .call(client -> client.nodes().stats(request -> request.metric("fs")))
                .nodes()
                .values()
                .stream()
                .flatMap(node -> requireNonNull(node.fs()).data().stream())
                .mapToDouble(
                        disk -> (double) requireNonNull(disk.availableInBytes()) / requireNonNull(disk.totalInBytes()));
    }

    DoubleStream kafkaDisks() {
        List<Integer> brokers = store
                .broker()
                .ask(admin -> admin.describeCluster().nodes())
                .stream()
                .map(Node::id)
                .toList();
        return store.broker().ask(admin -> admin.describeLogDirs(brokers).allDescriptions()).values().stream()
                .flatMap(folders -> folders.values().stream())
                .filter(folder -> folder.totalBytes().isPresent())
                .mapToDouble(folder -> (double) folder.usableBytes().orElse(0)
                        / folder.totalBytes().getAsLong());
    }

    /** The folder is made when it is first needed. */
    DoubleStream sharedDisk() {
        File folder = settings.sharedFolder().toFile();
        return folder.exists()
                ? DoubleStream.of((double) folder.getUsableSpace() / folder.getTotalSpace())
                : DoubleStream.empty();
    }
}
