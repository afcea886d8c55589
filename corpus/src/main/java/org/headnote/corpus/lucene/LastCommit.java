package org.headnote.corpus.lucene;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/** What an index says of itself, read without its lock. */
public final class LastCommit {
    private LastCommit() {}

    /** How far through the log of originals the index is: 0 if there is none. One of another format is refused. */
    public static long position(IndexFolder index) {
        try {
            Optional<Path> generation = index.current();
            if (generation.isEmpty()) {
                return 0;
            }
            try (Directory directory = FSDirectory.open(generation.get().toRealPath())) {
                Map<String, String> commit =
                        SegmentInfos.readLatestCommit(directory).getUserData();
                IndexFolder.checkFormat(commit);
                return Long.parseLong(requireNonNull(commit.get(IndexFolder.POSITION_KEY)));
            }
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }
}
