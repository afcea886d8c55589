package org.headnote.corpus.lucene;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Field;
import org.headnote.corpus.Filing;
import org.headnote.schemas.Causes;

/** Writes one generation. Nothing is visible, or survives a kill, until {@link #commit}. */
public final class LuceneWriter implements Engine.Writer, Closeable {
    static final String DAY = "day";
    static final String PRECEDENCE = "precedence";
    static final String HEAD_PAYLOAD = "head";
    static final String PASSAGE_PAYLOAD = "payload";
    static final String VERSION = "version";
    private static final FieldType WORDS = new FieldType(TextField.TYPE_NOT_STORED);

    static {
        WORDS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    }

    private final ConcurrentMergeScheduler merges = new ConcurrentMergeScheduler();
    private final IndexWriter writer;
    private final Map<String, Long> uncommitted = new ConcurrentHashMap<>();
    private volatile DirectoryReader committed;

    public LuceneWriter(Path generation) throws IOException {
        this(FSDirectory.open(generation));
    }

    LuceneWriter(Directory directory) throws IOException {
        boolean exists = DirectoryReader.indexExists(directory);
        if (exists) {
            IndexFolder.checkFormat(SegmentInfos.readLatestCommit(directory).getUserData());
        }
        writer = new IndexWriter(
                directory,
                new IndexWriterConfig()
                        // Any more, and a document near the size limit does not fit beside it in a 1 GB heap.
                        .setRAMBufferSizeMB(96)
                        .setMergePolicy(new TieredMergePolicy().setForceMergeDeletesPctAllowed(0))
                        .setMergeScheduler(merges)
                        .setCommitOnClose(false)
                        .setUseCompoundFile(false));
        if (!exists) {
            commitAt(0);
        }
        committed = DirectoryReader.open(directory);
    }

    /** The position in the log of originals up to which everything is in the last commit. */
    public long position() throws IOException {
        return Long.parseLong(
                requireNonNull(committed.getIndexCommit().getUserData().get(IndexFolder.POSITION_KEY)));
    }

    @Override
    public Map<String, String> replace(List<Filing> filings) {
        var rejected = new HashMap<String, String>();
        for (Filing filing : filings) {
            try {
                replace(filing);
            } catch (IllegalArgumentException | OutOfMemoryError e) {
                rejected.put(filing.original(), Causes.of(e));
            }
        }
        return rejected;
    }

    private void replace(Filing filing) {
        var documents = Iterables.concat(
                Iterables.transform(filing.passages(), entry -> passage(filing, entry)),
                Iterables.transform(filing.links(), entry -> link(filing, entry)),
                Iterables.transform(filing.provisions(), entry -> columnar(filing, entry)),
                List.of(head(filing)));
        // Computing in the map keeps two versions of one original from racing.
        uncommitted.compute(filing.original(), (original, pending) -> {
            try {
                long held = pending != null ? pending : committedVersion(original);
                if (filing.version() >= held) {
                    writer.updateDocuments(new Term(Field.ORIGINAL.column(), original), documents);
                }
                return Math.max(held, filing.version());
            } catch (IOException | AlreadyClosedException e) {
                throw IndexFolder.fault(e);
            }
        });
    }

    @Override
    public Map<String, Long> versions(Collection<String> originals) {
        var versions = new HashMap<String, Long>();
        try {
            for (String original : originals) {
                versions.put(original, uncommitted.getOrDefault(original, committedVersion(original)));
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
        versions.values().removeIf(version -> version == Long.MIN_VALUE);
        return versions;
    }

    @Override
    public void erase(Collection<String> originals) {
        try {
            writer.deleteDocuments(originals.stream()
                    .map(original -> new Term(Field.ORIGINAL.column(), original))
                    .toArray(Term[]::new));
            // A segment that is already being merged is passed over, and that merge may have begun before the deletion.
            for (int round = 0; round < 2; round++) {
                writer.forceMergeDeletes();
                merges.sync();
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    /** Writes out one thread's buffer, so that several threads can share the work of a commit. */
    public void flushOne() {
        try {
            writer.flushNextBuffer();
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    /** Call this only while no filing is being written. */
    public void commit(long position) throws IOException {
        if (position == position() && !writer.hasUncommittedChanges()) {
            return;
        }
        commitAt(position);
        DirectoryReader fresh = DirectoryReader.openIfChanged(committed);
        if (fresh != null) {
            committed.close();
            committed = fresh;
        }
        uncommitted.clear();
    }

    private void commitAt(long position) throws IOException {
        writer.setLiveCommitData(
                Map.of(IndexFolder.FORMAT_KEY, Filing.FORMAT, IndexFolder.POSITION_KEY, Long.toString(position))
                        .entrySet());
        writer.commit();
    }

    private long committedVersion(String original) throws IOException {
        for (LeafReaderContext segment : committed.leaves()) {
            PostingsEnum heads = segment.reader().postings(new Term(Field.ID.column(), original), PostingsEnum.NONE);
            Bits live = segment.reader().getLiveDocs();
            while (heads != null && heads.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                NumericDocValues versions = DocValues.getNumeric(segment.reader(), VERSION);
                if ((live == null || live.get(heads.docID())) && versions.advanceExact(heads.docID())) {
                    return versions.longValue();
                }
            }
        }
        return Long.MIN_VALUE;
    }

    private static List<IndexableField> passage(Filing filing, Filing.Entry entry) {
        List<IndexableField> fields = fields(filing, entry);
        fields.add(new StoredField(PASSAGE_PAYLOAD, entry.payload()));
        return fields;
    }

    /** The payloads of heads and links are a column, not compressed, since a cited-by list reads all of them. */
    private static List<IndexableField> columnar(Filing filing, Filing.Entry entry) {
        List<IndexableField> fields = fields(filing, entry);
        fields.add(new BinaryDocValuesField(HEAD_PAYLOAD, new BytesRef(entry.payload())));
        return fields;
    }

    private static List<IndexableField> link(Filing filing, Filing.Entry entry) {
        List<IndexableField> fields = columnar(filing, entry);
        fields.add(new NumericDocValuesField(PRECEDENCE, entry.order()));
        return fields;
    }

    private static List<IndexableField> head(Filing filing) {
        List<IndexableField> fields = columnar(filing, filing.head());
        fields.add(new NumericDocValuesField(DAY, filing.head().order()));
        fields.add(new LongPoint(DAY, filing.head().order()));
        fields.add(new NumericDocValuesField(VERSION, filing.version()));
        return fields;
    }

    private static List<IndexableField> fields(Filing filing, Filing.Entry entry) {
        var fields = new ArrayList<IndexableField>();
        add(fields, Field.ID, entry.id());
        add(fields, Field.ORIGINAL, filing.original());
        entry.values().forEach((field, values) -> values.forEach(value -> add(fields, field, value)));
        return fields;
    }

    private static void add(List<IndexableField> fields, Field field, String value) {
        fields.add(
                switch (field.kind()) {
                    case KEYWORD, GROUPED ->
                        new org.apache.lucene.document.Field(field.column(), value, StringField.TYPE_NOT_STORED);
                    case WORDS -> Spaced.field(field.column(), value, WORDS);
                    case PHRASES -> Spaced.field(field.column(), value, TextField.TYPE_NOT_STORED);
                });
        if (field.kind() == Field.Kind.GROUPED) {
            // Ids are never grouped by, and a column that is not sorted is quicker both to write and to read.
            fields.add(
                    field == Field.ID
                            ? new BinaryDocValuesField(field.column(), new BytesRef(value))
                            : new SortedDocValuesField(field.column(), new BytesRef(value)));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(committed, writer);
    }
}
