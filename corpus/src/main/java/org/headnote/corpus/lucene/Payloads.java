package org.headnote.corpus.lucene;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Reads the payloads of one segment, in order. */
final class Payloads {
    /** So many neighbours in a row mean that a whole judgment is being read. */
    private static final int RUN = 4;

    private final LeafReader segment;
    private final BinaryDocValues column;
    private @Nullable StoredFields fields;
    private int last = -2;
    private int neighbours;

    Payloads(LeafReader segment) throws IOException {
        this.segment = segment;
        column = DocValues.getBinary(segment, LuceneWriter.HEAD_PAYLOAD);
    }

    byte[] at(int doc) throws IOException {
        BytesRef payload = column.advanceExact(doc) ? column.binaryValue() : stored(doc);
        return Arrays.copyOfRange(payload.bytes, payload.offset, payload.offset + payload.length);
    }

    private BytesRef stored(int doc) throws IOException {
        if (fields == null) {
            fields = segment.storedFields();
        }
        // The merging reader unpacks each block once; the usual one does so for every entry.
        if (neighbours < RUN) {
            neighbours = doc == last + 1 ? neighbours + 1 : 0;
            last = doc;
            if (neighbours == RUN && segment instanceof CodecReader codec) {
                fields = codec.getFieldsReader().getMergeInstance();
            }
        }
        return fields.document(doc).getBinaryValue(LuceneWriter.PASSAGE_PAYLOAD);
    }
}
