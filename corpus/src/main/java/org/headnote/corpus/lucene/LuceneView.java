package org.headnote.corpus.lucene;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.PerFieldSimilarityWrapper;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;

/** One commit of the index. */
final class LuceneView implements Engine.View {
    private interface Visitor {
        void visit(int doc, Scorer scorer) throws IOException;
    }

    private interface Visitors {
        Visitor in(LeafReader segment) throws IOException;
    }

    private record Best(LeafReader segment, int doc, float score) {}

    private final IndexSearcher searcher;

    LuceneView(IndexReader reader) {
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        searcher.setSimilarity(new PerFieldSimilarityWrapper() {
            @Override
            public Similarity get(String column) {
                Field.Scoring scoring =
                        Field.valueOf(column.toUpperCase(Locale.ROOT)).scoring();
                return new BM25Similarity(scoring.k1(), scoring.b());
            }
        });
    }

    @Override
    public List<Engine.Hit> top(Query query, Engine.Order order, int limit) {
        try {
            var translated = LuceneQueries.of(query);
            TopDocs top = switch (order) {
                case BEST -> searcher.search(translated, limit);
                case NEWEST, OLDEST ->
                    searcher.search(
                            translated,
                            limit,
                            new org.apache.lucene.search.Sort(
                                    new SortField(LuceneWriter.DAY, SortField.Type.LONG, order == Engine.Order.NEWEST),
                                    new SortField(Field.ID.column(), SortField.Type.STRING)),
                            true);
            };
            List<LeafReaderContext> segments = searcher.getLeafContexts();
            var hits = new ArrayList<Engine.Hit>();
            for (ScoreDoc hit : top.scoreDocs) {
                LeafReaderContext segment = segments.get(ReaderUtil.subIndex(hit.doc, segments));
                hits.add(new Engine.Hit(id(segment.reader(), hit.doc - segment.docBase), hit.score));
            }
            return hits;
        } catch (IndexSearcher.TooManyClauses e) {
            throw new IllegalArgumentException(Engine.TOO_BROAD, e);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public List<Engine.Hit> bestOfEach(Query query, Field group) {
        var best = new HashMap<String, Best>();
        visit(query, ScoreMode.COMPLETE, segment -> {
            var groups = new Groups(segment, group);
            return (doc, scorer) -> {
                String value = groups.of(doc);
                Best held = best.get(value);
                // A filing's entries are adjacent and in order, so the first of equals has the lowest id.
                if (held == null || scorer.score() > held.score()) {
                    best.put(value, new Best(segment, doc, scorer.score()));
                }
            };
        });
        return best.values().stream()
                .map(hit -> new Engine.Hit(id(hit.segment(), hit.doc()), hit.score()))
                .toList();
    }

    @Override
    public void scan(Query query, Consumer<byte[]> payloads) {
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            BinaryDocValues heads = DocValues.getBinary(segment, LuceneWriter.HEAD_PAYLOAD);
            var passages = new Payloads(segment);
            return (doc, _) -> {
                BytesRef payload = heads.advanceExact(doc) ? heads.binaryValue() : passages.at(doc);
                payloads.accept(Arrays.copyOfRange(payload.bytes, payload.offset, payload.offset + payload.length));
            };
        });
    }

    @Override
    public List<Integer> count(List<Query> queries) {
        try {
            var counts = new ArrayList<Integer>();
            for (Query query : queries) {
                counts.add(searcher.count(LuceneQueries.of(query)));
            }
            return counts;
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public Map<String, Integer> tally(Query query, Field group) {
        var tally = new HashMap<String, Integer>();
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            var groups = new Groups(segment, group);
            return (doc, _) -> tally.merge(groups.of(doc), 1, Integer::sum);
        });
        return tally;
    }

    @Override
    public Map<String, Integer> commonest(Query query, Field group, int values) {
        var counts = new HashMap<LeafReader, int[]>();
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            SortedDocValues groups = DocValues.getSorted(segment, group.column());
            int[] byOrdinal = new int[groups.getValueCount()];
            counts.put(segment, byOrdinal);
            return (doc, _) -> {
                if (groups.advanceExact(doc)) {
                    byOrdinal[groups.ordValue()]++;
                }
            };
        });
        var tally = new HashMap<String, Integer>();
        try {
            for (Map.Entry<LeafReader, int[]> segment : counts.entrySet()) {
                SortedDocValues groups = DocValues.getSorted(segment.getKey(), group.column());
                int[] byOrdinal = segment.getValue();
                for (int ordinal : IntStream.range(0, byOrdinal.length)
                        .filter(one -> byOrdinal[one] > 0)
                        .boxed()
                        .collect(Comparators.greatest(
                                values, Comparator.comparingInt((Integer one) -> byOrdinal[one])))) {
                    tally.merge(groups.lookupOrd(ordinal).utf8ToString(), byOrdinal[ordinal], Integer::sum);
                }
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
        return tally;
    }

    /** A segment's values of a grouped field, each decoded once. */
    private static final class Groups {
        private final SortedDocValues values;
        private final Map<Integer, String> decoded = new HashMap<>();

        Groups(LeafReader segment, Field field) throws IOException {
            values = DocValues.getSorted(segment, field.column());
        }

        String of(int doc) throws IOException {
            if (!values.advanceExact(doc)) {
                throw new CorruptIndexException("an entry lacks its group", values.toString());
            }
            String value = decoded.get(values.ordValue());
            if (value == null) {
                value = values.lookupOrd(values.ordValue()).utf8ToString();
                decoded.put(values.ordValue(), value);
            }
            return value;
        }
    }

    private static String id(LeafReader segment, int doc) {
        try {
            return new Groups(segment, Field.ID).of(doc);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    private void visit(Query query, ScoreMode mode, Visitors visitors) {
        try {
            Weight weight = searcher.createWeight(searcher.rewrite(LuceneQueries.of(query)), mode, 1);
            for (LeafReaderContext segment : searcher.getLeafContexts()) {
                Scorer scorer = weight.scorer(segment);
                if (scorer == null) {
                    continue;
                }
                Visitor visitor = visitors.in(segment.reader());
                Bits live = segment.reader().getLiveDocs();
                DocIdSetIterator docs = scorer.iterator();
                for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
                    if (live == null || live.get(doc)) {
                        visitor.visit(doc, scorer);
                    }
                }
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public void close() {
        try {
            searcher.getIndexReader().decRef();
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }
}
