package org.headnote.store.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import co.elastic.clients.elasticsearch.core.MgetRequest;
import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import co.elastic.clients.elasticsearch.core.bulk.BulkResponseItem;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.headnote.store.Records;

/** Records in an index of their own, which no reindex touches. */
public final class ElasticRecords implements Records {
    /** A revision is the primary's term above the shard's sequence number. */
    private static final int SEQUENCE_BITS = 44;

    private final Elastic elastic;
    private final String index;
    private volatile boolean created;

    public ElasticRecords(Elastic elastic, ClusterSettings settings) {
        this.elastic = elastic;
        index = settings.prefix() + ".records-v1";
    }

    @Override
    public Map<String, Stored> get(String kind, Collection<String> keys) {
        if (keys.isEmpty()) {
            return Map.of();
        }
        return elastic
                .get(MgetRequest.of(request -> request.index(index)
                        .ids(keys.stream().map(key -> id(kind, key)).toList())))
                .stream()
                .collect(toMap(
                        found -> found.id().substring(id(kind, "").length()),
                        found -> new Stored(
                                requireNonNull(found.source()).path("json").asString(),
                                (requireNonNull(found.primaryTerm()) << SEQUENCE_BITS) | requireNonNull(found.seqNo())),
                        (first, _) -> first));
    }

    @Override
    public Set<String> compareAndSet(String kind, List<Update> updates) {
        if (!created) {
            elastic.create(
                    index,
                    Map.of("settings", Map.of("auto_expand_replicas", "0-2"), "mappings", Map.of("enabled", false)));
            created = true;
        }
        return write(
                updates.stream().map(Update::key).toList(),
                updates.stream()
                        .map(update -> operation(id(kind, update.key()), update))
                        .toList());
    }

    @Override
    public void delete(String kind, Collection<String> keys) {
        if (!keys.isEmpty()) {
            write(
                    List.copyOf(keys),
                    keys.stream()
                            .map(key ->
                                    BulkOperation.of(operation -> operation.delete(delete -> delete.id(id(kind, key)))))
                            .toList());
        }
    }

    /** Returns the keys whose operations met another revision. */
    private Set<String> write(List<String> keys, List<BulkOperation> operations) {
        return elastic.call(client -> {
            var refused = new HashSet<String>();
            List<BulkResponseItem> items = client.bulk(
                            request -> request.index(index).operations(operations))
                    .items();
            for (int i = 0; i < items.size(); i++) {
                if (items.get(i).status() == 409) {
                    refused.add(keys.get(i));
                } else if (items.get(i).error() != null) {
                    throw Elastic.fault(requireNonNull(items.get(i).error()));
                }
            }
            return refused;
        });
    }

    private static BulkOperation operation(String id, Update update) {
        Map<String, String> document = Map.of("json", update.json());
        return BulkOperation.of(operation -> update.expected() == 0
                ? operation.create(create -> create.id(id).document(document))
                : operation.index(write -> write.id(id)
                        .document(document)
                        .ifPrimaryTerm(update.expected() >>> SEQUENCE_BITS)
                        .ifSeqNo(update.expected() & ((1L << SEQUENCE_BITS) - 1))));
    }

    private static String id(String kind, String key) {
        return kind + "/" + key;
    }
}
