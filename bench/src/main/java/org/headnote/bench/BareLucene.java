package org.headnote.bench;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/** The limit to compare with: one stored, positional field, on all cores, from text already in memory. */
record BareLucene(Path folder) {
    private static final String TEXT = "text";

    void index(List<String> texts) throws IOException {
        try (Directory directory = FSDirectory.open(folder);
                var writer = new IndexWriter(
                        directory, new IndexWriterConfig(new EnglishAnalyzer()).setRAMBufferSizeMB(96))) {
            texts.parallelStream().forEach(text -> {
                try {
                    writer.addDocument(List.of(new TextField(TEXT, text, org.apache.lucene.document.Field.Store.YES)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    /** BM25's top ten, each loaded. */
    Timings search(List<String> queries) throws IOException, InterruptedException {
        try (Directory directory = FSDirectory.open(folder);
                DirectoryReader reader = DirectoryReader.open(directory)) {
            var searcher = new IndexSearcher(reader);
            searcher.setQueryCache(null);
            var builder = new org.apache.lucene.util.QueryBuilder(new EnglishAnalyzer());
            return Timings.of(queries, words -> {
                var query = requireNonNullElse(builder.createBooleanQuery(TEXT, words), MatchNoDocsQuery.INSTANCE);
                StoredFields stored = reader.storedFields();
                for (ScoreDoc hit : searcher.search(query, 10).scoreDocs) {
                    stored.document(hit.doc);
                }
            });
        }
    }
}
