package org.headnote.corpus.lucene;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Tokens that are already made, each followed by a space. They reach the index as slices, with no second analysis. */
final class Spaced extends TokenStream {
    private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
    private final BytesRef token = new BytesRef();
    private int next;

    /** A field that borrows the writer's last stream, since a new one costs more than a paragraph's tokens do. */
    static IndexableField field(String column, String tokens, FieldType type) {
        return new org.apache.lucene.document.Field(column, tokens, type) {
            @Override
            public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream last) {
                Spaced stream = last instanceof Spaced spaced ? spaced : new Spaced();
                stream.token.bytes = tokens.getBytes(UTF_8);
                return stream;
            }
        };
    }

    @Override
    public void reset() {
        next = 0;
        clearAttributes();
        term.setBytesRef(token);
    }

    @Override
    public boolean incrementToken() {
        byte[] tokens = token.bytes;
        int end = next;
        while (end < tokens.length && tokens[end] != ' ') {
            end++;
        }
        token.offset = next;
        token.length = end - next;
        next = end + 1;
        return end < tokens.length;
    }

    @Override
    public void close() {
        token.bytes = BytesRef.EMPTY_BYTES;
    }
}
