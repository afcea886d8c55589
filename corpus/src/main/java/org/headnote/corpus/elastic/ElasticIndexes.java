package org.headnote.corpus.elastic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.headnote.corpus.Field;
import org.headnote.corpus.Filing;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.ClusterSettings;
import org.headnote.store.cluster.Elastic;

/** A cluster's indexes, and the aliases that name the one in use and the one being rebuilt. */
public final class ElasticIndexes {
    static final String DAY = "day";
    static final String PRECEDENCE = "precedence";
    static final String VERSION = "version";
    static final String PAYLOAD = "payload";

    private final Elastic elastic;
    private final ClusterSettings settings;

    public ElasticIndexes(Elastic elastic, ClusterSettings settings) {
        this.elastic = elastic;
        this.settings = settings;
    }

    Elastic elastic() {
        return elastic;
    }

    /** The format is in the name, so no version of Headnote reads or writes another's entries. */
    public String current() {
        return settings.prefix() + ".corpus-v" + Filing.FORMAT;
    }

    String next() {
        return current() + "-next";
    }

    /** Matches every index of any format. */
    String pattern() {
        return settings.prefix() + ".corpus-*";
    }

    /** The aliases of each index. */
    private Map<String, Set<String>> list() {
        return elastic
                .call(client -> client.indices().getAlias(request -> request.index(pattern())))
                .result()
                .entrySet()
                .stream()
                .collect(toMap(
                        Map.Entry::getKey, index -> index.getValue().aliases().keySet()));
    }

    /** A missing alias means an empty corpus, unless the corpus is in an index of another format. */
    void requireNoOtherFormat() {
        if (list().keySet().stream().anyMatch(index -> !index.startsWith(current() + "-"))) {
            throw new Unavailable(Filing.OTHER_FORMAT);
        }
    }

    /** The aliases that a write must reach. The one being rebuilt is first, so that it never lacks what the other has. */
    public List<String> targets() {
        Map<String, Set<String>> indexes = list();
        if (indexes.isEmpty()) {
            create(current() + "-first", current());
            return List.of(current());
        }
        List<String> targets = Stream.of(next(), current())
                .filter(alias -> indexes.values().stream().anyMatch(aliases -> aliases.contains(alias)))
                .toList();
        if (targets.isEmpty()) {
            throw new Unavailable(Filing.OTHER_FORMAT);
        }
        return targets;
    }

    /** Starts an index that workers also write to, in place of any that an earlier rebuild abandoned. */
    public String beginRebuild() {
        Map<String, Set<String>> indexes = list();
        if (indexes.isEmpty()) {
            create(current() + "-first", current());
        }
        indexes.forEach((index, aliases) -> {
            if (aliases.contains(next())) {
                delete(index);
            }
        });
        String index = current() + "-" + UUID.randomUUID().toString().substring(0, 8);
        create(index, next());
        return index;
    }

    public ElasticWriter rebuildWriter() {
        return new ElasticWriter(this, () -> List.of(next()));
    }

    public ElasticWriter writer() {
        return new ElasticWriter(this, this::targets);
    }

    /** Moves the alias and deletes every other index, in one step. */
    public void switchTo(String index) {
        refresh();
        List<String> others =
                list().keySet().stream().filter(other -> !other.equals(index)).toList();
        elastic.call(client -> client.indices().updateAliases(request -> {
            request.actions(action ->
                            action.remove(remove -> remove.index(index).alias(next())))
                    .actions(action -> action.add(add -> add.index(index).alias(current())));
            others.forEach(other -> request.actions(action -> action.removeIndex(remove -> remove.index(other))));
            return request;
        }));
    }

    public void delete(String index) {
        elastic.unless(Elastic.NO_INDEX, client -> client.indices().delete(request -> request.index(index)));
    }

    /** Makes everything written searchable. */
    public void refresh() {
        elastic.call(client -> {
            var shards = requireNonNull(client.indices()
                    .refresh(request -> request.index(pattern()))
                    .shards());
            if (shards.failed().intValue() > 0) {
                throw Elastic.fault(shards.failures().getFirst().reason());
            }
            return shards;
        });
    }

    private void create(String index, String alias) {
        var fields = new HashMap<String, Object>(Map.of(
                DAY,
                Map.of("type", "integer"),
                PRECEDENCE,
                Map.of("type", "integer", "index", false),
                VERSION,
                Map.of("type", "long", "index", false),
                PAYLOAD,
                Map.of("type", "binary", "store", true)));
        var similarities = new HashMap<String, Object>();
        for (Field field : Field.values()) {
            similarities.put(
                    field.column(),
                    Map.of(
                            "type",
                            "BM25",
                            "k1",
                            field.scoring().k1(),
                            "b",
                            field.scoring().b()));
            fields.put(
                    field.column(),
                    switch (field.kind()) {
                        case KEYWORD -> Map.of("type", "keyword", "doc_values", false);
                        case GROUPED -> Map.of("type", "keyword");
                        case WORDS ->
                            Map.of(
                                    "type",
                                    "text",
                                    "analyzer",
                                    "whitespace",
                                    "index_options",
                                    "freqs",
                                    "similarity",
                                    field.column());
                        case PHRASES -> Map.of("type", "text", "analyzer", "whitespace", "similarity", field.column());
                    });
        }
        elastic.create(
                index,
                Map.of(
                        "aliases", Map.of(alias, Map.of()),
                        "settings",
                                Map.of(
                                        "similarity",
                                        similarities,
                                        "number_of_shards",
                                        settings.shards(),
                                        "auto_expand_replicas",
                                        "0-1",
                                        "refresh_interval",
                                        "5s",
                                        "merge.policy.expunge_deletes_allowed",
                                        0),
                        "mappings",
                                Map.of(
                                        "dynamic",
                                        "strict",
                                        "_source",
                                        Map.of("enabled", false),
                                        "properties",
                                        fields)));
    }
}
