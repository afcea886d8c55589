package org.headnote.corpus.lucene;

import java.io.IOException;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.util.BytesRef;

/** Reads the stored payloads of one segment, in order. */
final class Payloads {
    /** So many neighbours in a row mean that a whole judgment is being read. */
    private static final int RUN = 4;

    private final LeafReader segment;
    private StoredFields fields;
    private int last = -2;
    private int neighbours;

    Payloads(LeafReader segment) throws IOException {
        this.segment = segment;
        fields = segment.storedFields();
    }

    BytesRef at(int doc) throws IOException {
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
