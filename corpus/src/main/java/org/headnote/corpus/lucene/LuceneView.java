package org.headnote.corpus.lucene;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.internal.hppc.IntIntHashMap;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopFieldCollector;
import org.apache.lucene.search.TopFieldCollectorManager;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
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

    private final IndexSearcher searcher;

    LuceneView(IndexReader reader) {
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        searcher.setSimilarity(LuceneQueries.SIMILARITY);
    }

    @Override
    public List<Engine.Hit> hits(Query query, int limit) {
        var hits = new ArrayList<Engine.Hit>();
        visit(query, ScoreMode.COMPLETE, segment -> {
            BinaryDocValues ids = DocValues.getBinary(segment, Field.ID.column());
            return (doc, scorer) -> {
                if (hits.size() < limit) {
                    hits.add(new Engine.Hit(text(ids, doc), scorer.score()));
                }
            };
        });
        return hits;
    }

    @Override
    public List<Engine.Loaded> first(Query query, Engine.Order order, int limit) {

        try {
            var translated = LuceneQueries.of(query);
            // No total is wanted, so whatever cannot be among the first is skipped from the start.
            TopDocs top = order == Engine.Order.BEST
                    ? searcher.search(translated, new TopScoreDocCollectorManager(limit, limit))
                    : searcher.search(translated, new TopFieldCollectorManager(LuceneQueries.of(order), limit, limit));
            if (order != Engine.Order.BEST) {
                TopFieldCollector.populateScores(top.scoreDocs, searcher, translated);
            }
            List<LeafReaderContext> segments = searcher.getLeafContexts();
            var read = new ArrayList<Engine.Loaded>();
            for (ScoreDoc hit : top.scoreDocs) {
                LeafReaderContext segment = segments.get(ReaderUtil.subIndex(hit.doc, segments));
                read.add(new Engine.Loaded(new Payloads(segment.reader()).at(hit.doc - segment.docBase), hit.score));
            }
            return read;
        } catch (IndexSearcher.TooManyClauses e) {
            throw new IllegalArgumentException(Engine.TOO_BROAD, e);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public List<Engine.Hit> bestOfEach(Query query, Field group) {
        var best = new ArrayList<Engine.Hit>();
        visit(query, ScoreMode.COMPLETE, segment -> new Visitor() {
            private final SortedDocValues groups = DocValues.getSorted(segment, group.column());
            private final BinaryDocValues ids = DocValues.getBinary(segment, Field.ID.column());
            private int current = -1;

            // A filing's entries are adjacent and in order, so a group is a run, and the first of equals has the lowest
            // id.
            @Override
            public void visit(int doc, Scorer scorer) throws IOException {
                float score = scorer.score();
                int previous = current;
                current = groupOf(groups, doc);
                if (current == previous) {
                    if (score <= best.getLast().score()) {
                        return;
                    }
                    best.removeLast();
                }
                best.add(new Engine.Hit(text(ids, doc), score));
            }
        });
        return best;
    }

    @Override
    public void scan(Query query, Consumer<byte[]> payloads) {
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            var stored = new Payloads(segment);
            return (doc, _) -> payloads.accept(stored.at(doc));
        });
    }

    @Override
    public Optional<List<Engine.Joined>> withHeads(Query query, int most) {
        var joined = new ArrayList<Engine.Joined>();
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            var links = new Payloads(segment);
            var heads = new Payloads(segment);
            // Only a head has a version, and it is the last of its filing.
            NumericDocValues versions = DocValues.getNumeric(segment, LuceneWriter.VERSION);
            return (doc, _) -> {
                if (joined.size() <= most) {
                    joined.add(new Engine.Joined(
                            links.at(doc),
                            heads.at(versions.docID() > doc ? versions.docID() : versions.advance(doc))));
                }
            };
        });
        return joined.size() <= most ? Optional.of(joined) : Optional.empty();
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
        return commonest(query, group, Integer.MAX_VALUE);
    }

    @Override
    public Map<String, Integer> commonest(Query query, Field group, int values) {
        var counts = new HashMap<SortedDocValues, IntIntHashMap>();
        visit(query, ScoreMode.COMPLETE_NO_SCORES, segment -> {
            SortedDocValues groups = DocValues.getSorted(segment, group.column());
            var byOrdinal = new IntIntHashMap();
            counts.put(groups, byOrdinal);
            return (doc, _) -> byOrdinal.addTo(groupOf(groups, doc), 1);
        });
        var tally = new HashMap<String, Integer>();
        try {
            for (Map.Entry<SortedDocValues, IntIntHashMap> segment : counts.entrySet()) {
                IntIntHashMap byOrdinal = segment.getValue();
                int[] ordinals = byOrdinal.keys().toArray();
                if (ordinals.length > values) {
                    ordinals = Ints.toArray(Ints.asList(ordinals).stream()
                            .collect(Comparators.greatest(values, Comparator.comparingInt(byOrdinal::get))));
                }
                // In order, neighbours are unpacked together.
                Arrays.sort(ordinals);
                for (int ordinal : ordinals) {
                    tally.merge(
                            segment.getKey().lookupOrd(ordinal).utf8ToString(), byOrdinal.get(ordinal), Integer::sum);
                }
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
        return tally;
    }

    private static int groupOf(SortedDocValues groups, int doc) throws IOException {
        if (!groups.advanceExact(doc)) {
            throw new CorruptIndexException("an entry lacks its group", groups.toString());
        }
        return groups.ordValue();
    }

    private static String text(BinaryDocValues ids, int doc) throws IOException {
        if (!ids.advanceExact(doc)) {
            throw new CorruptIndexException("an entry lacks its id", ids.toString());
        }
        return ids.binaryValue().utf8ToString();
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
        } catch (IndexSearcher.TooManyClauses e) {
            throw new IllegalArgumentException(Engine.TOO_BROAD, e);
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
