package org.headnote.corpus.elastic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import co.elastic.clients.elasticsearch._types.ErrorCause;
import co.elastic.clients.elasticsearch._types.VersionType;
import co.elastic.clients.elasticsearch.core.MgetRequest;
import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import co.elastic.clients.elasticsearch.core.bulk.BulkResponseItem;
import co.elastic.clients.util.BinaryData;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Filing;
import org.headnote.corpus.Query;
import org.headnote.schemas.Json;
import org.headnote.store.Batches;
import org.headnote.store.Unavailable;
import org.headnote.store.cluster.Elastic;
import org.jspecify.annotations.Nullable;

/** Writes passages, then heads, then deletes what they replace. Any step can be repeated. */
public final class ElasticWriter implements Engine.Writer {
    private static final int BULK_BYTES = 6 << 20;

    private record Write(String original, BulkOperation operation, int bytes) {}

    private final ElasticIndexes indexes;
    private final Elastic elastic;
    private final Supplier<List<String>> aliases;

    ElasticWriter(ElasticIndexes indexes, Supplier<List<String>> aliases) {
        this.indexes = indexes;
        this.elastic = indexes.elastic();
        this.aliases = aliases;
    }

    @Override
    public Map<String, String> replace(List<Filing> filings) {
        Collection<Filing> newest = filings.stream()
                .collect(toMap(
                        Filing::original,
                        filing -> filing,
                        BinaryOperator.maxBy(Comparator.comparingLong(Filing::version))))
                .values();
        var rejected = new HashMap<String, String>();
        aliases.get().forEach(alias -> replace(alias, newest, rejected));
        return rejected;
    }

    private void replace(String alias, Collection<Filing> filings, Map<String, String> rejected) {
        Map<String, Long> held =
                versions(alias, filings.stream().map(Filing::original).toList());
        List<Filing> due = filings.stream()
                .filter(filing -> filing.version() >= held.getOrDefault(filing.original(), 0L))
                .toList();
        send(alias, due.stream().flatMap(filing -> filing.parts().map(entry -> write(filing, entry, false))), rejected);
        send(
                alias,
                due.stream()
                        .filter(filing -> !rejected.containsKey(filing.original()))
                        .map(filing -> write(filing, filing.head(), true)),
                rejected);

        Map<String, Filing> replacing = due.stream()
                .filter(filing -> held.containsKey(filing.original()) && !rejected.containsKey(filing.original()))
                .collect(toMap(Filing::original, filing -> filing));
        Set<String> kept = replacing.values().stream()
                .flatMap(filing -> Stream.concat(filing.parts(), Stream.of(filing.head())))
                .map(Filing.Entry::id)
                .collect(toSet());
        delete(alias, Maps.transformValues(replacing, Filing::version), kept);
    }

    @Override
    public Map<String, Long> versions(Collection<String> originals) {
        return versions(aliases.get().getLast(), originals);
    }

    private Map<String, Long> versions(String alias, Collection<String> originals) {
        if (originals.isEmpty()) {
            return Map.of();
        }
        MgetRequest request = MgetRequest.of(heads -> {
            originals.forEach(original -> heads.docs(head -> head.id(original).routing(original)));
            return heads.index(alias);
        });
        return elastic.get(request).stream()
                .collect(toMap(head -> head.id(), head -> requireNonNull(head.version()), Math::max));
    }

    @Override
    public void erase(Collection<String> originals) {
        if (delete(indexes.pattern(), Maps.asMap(Set.copyOf(originals), _ -> Long.MAX_VALUE), Set.of())) {
            // A deleted entry stays in its segment, and in the transaction log, until those are rewritten.
            elastic.call(client -> client.indices().flush(request -> request.index(indexes.pattern())));
            elastic.call(client -> client.indices()
                    .forcemerge(request -> request.index(indexes.pattern())
                            .onlyExpungeDeletes(true)
                            .waitForCompletion(false)));
        }
    }

    /** Deletes each original's entries up to a version, and says whether there were any. */
    private boolean delete(String index, Map<String, Long> through, Set<String> kept) {
        if (through.isEmpty()) {
            return false;
        }
        indexes.refresh();
        var stale = new ArrayList<Write>();
        new ElasticEngine(indexes, index)
                .each(
                        new Query.AnyOf(Field.ORIGINAL, through.keySet()),
                        // An id can stand in two indexes, and paging by id alone would pass over one.
                        request -> request.docvalueFields(field -> field.field(ElasticIndexes.VERSION))
                                .sort(sort -> sort.field(field -> field.field("_index"))),
                        hit -> {
                            String original = requireNonNull(hit.routing());
                            long version = requireNonNull(hit.fields().get(ElasticIndexes.VERSION))
                                    .to(long[].class)[0];
                            if (!kept.contains(hit.id()) && version <= requireNonNull(through.get(original))) {
                                stale.add(new Write(
                                        original,
                                        BulkOperation.of(operation -> operation.delete(entry -> entry.index(hit.index())
                                                .id(hit.id())
                                                .routing(original))),
                                        200));
                            }
                        });
        send(null, stale.stream(), new HashMap<>());
        indexes.refresh();
        return !stale.isEmpty();
    }

    private static Write write(Filing filing, Filing.Entry entry, boolean head) {
        var source = new HashMap<String, Object>();
        entry.values().forEach((field, values) -> source.put(field.column(), values));
        source.put(Field.ID.column(), entry.id());
        source.put(Field.ORIGINAL.column(), filing.original());
        source.put(ElasticIndexes.VERSION, filing.version());
        source.put(ElasticIndexes.PAYLOAD, entry.payload());
        if (head || entry.order() != 0) {
            source.put(head ? ElasticIndexes.DAY : ElasticIndexes.PRECEDENCE, entry.order());
        }
        byte[] json = Json.MAPPER.writeValueAsBytes(source);
        // One shard holds a whole filing, so a refresh never shows a head before its passages.
        return new Write(
                filing.original(),
                BulkOperation.of(operation -> operation.index(write -> {
                    write.id(entry.id()).routing(filing.original()).document(BinaryData.of(json, "application/json"));
                    return head ? write.versionType(VersionType.ExternalGte).version(filing.version()) : write;
                })),
                json.length);
    }

    private void send(@Nullable String alias, Stream<Write> writes, Map<String, String> rejected) {
        Batches.of(writes.iterator(), Write::bytes, BULK_BYTES)
                .forEachRemaining(bulk -> rejected.putAll(elastic.call(client -> {
                    // An entry that the server can never hold must not be offered to it for ever.
                    boolean outsize = bulk.getFirst().bytes() > BULK_BYTES;
                    List<BulkResponseItem> items;
                    try {
                        items = client.bulk(request -> request.index(alias)
                                        .requireAlias(alias != null)
                                        .operations(Lists.transform(bulk, Write::operation)))
                                .items();
                    } catch (IOException e) {
                        if (outsize && Set.of(413, 429).contains(Elastic.status(e))) {
                            return Map.of(
                                    bulk.getFirst().original(),
                                    "the document is too large for this Elasticsearch's memory");
                        }
                        throw e;
                    }
                    return rejections(bulk, items, outsize);
                })));
    }

    private static Map<String, String> rejections(List<Write> bulk, List<BulkResponseItem> items, boolean outsize)
            throws IOException {
        var rejected = new HashMap<String, String>();
        for (int i = 0; i < items.size(); i++) {
            ErrorCause error = items.get(i).error();
            int status = items.get(i).status();
            // 409: a newer version got there first.
            if (error == null || status == 409) {
                continue;
            }
            if (status == 404) {
                throw new Unavailable("the index was switched in the middle of a write");
            }
            if (status != 400 && !(outsize && status == 429)) {
                throw Elastic.fault(error);
            }
            rejected.put(bulk.get(i).original(), "Elasticsearch refused it: " + error.type());
        }
        return rejected;
    }
}
