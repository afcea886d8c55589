package org.headnote.corpus.lucene;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Filing;
import org.headnote.store.Unavailable;

/** A few documents, indexed in memory for the length of one question. */
public final class MemoryEngine implements Engine {
    private final Directory directory = new ByteBuffersDirectory();

    public MemoryEngine(List<Filing> filings) {
        try (var writer = new LuceneWriter(directory)) {
            Map<String, String> refused = writer.replace(filings);
            if (!refused.isEmpty()) {
                throw new Unavailable("what was fetched could not be indexed: " + refused);
            }
            writer.commit(0);
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public View view() {
        try {
            return new LuceneView(DirectoryReader.open(directory));
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }

    @Override
    public void close() {}
}
