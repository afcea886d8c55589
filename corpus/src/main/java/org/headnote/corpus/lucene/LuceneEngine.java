package org.headnote.corpus.lucene;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.FSDirectory;
import org.headnote.corpus.Engine;
import org.jspecify.annotations.Nullable;

/** Reads the index without any lock, following both new commits and a switch of generation. */
public final class LuceneEngine implements Engine {
    private interface Pointer {
        Optional<Path> current() throws IOException;
    }

    private final Pointer folder;
    private @Nullable Path generation;
    private @Nullable DirectoryReader reader;

    public LuceneEngine(IndexFolder folder) {
        this.folder = folder::current;
    }

    /** Reads one generation, whether or not it is the one in use. */
    public LuceneEngine(Path generation) {
        this.folder = () -> Optional.of(generation);
    }

    @Override
    public synchronized View view() {
        try {
            while (true) {
                Path wanted = folder.current().orElse(null);
                try {
                    return new LuceneView(wanted == null ? new MultiReader() : acquire(wanted));
                } catch (IOException e) {
                    // A reindex may have switched, and deleted this generation, since the pointer was read.
                    if (folder.current().equals(Optional.ofNullable(wanted))) {
                        throw e;
                    }
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw IndexFolder.fault(e);
        }
    }

    private DirectoryReader acquire(Path wanted) throws IOException {
        String[] files = wanted.toFile().list();
        if (files == null) {
            throw new NoSuchFileException(wanted.toString());
        }
        DirectoryReader fresh = reader == null || !wanted.equals(generation)
                ? DirectoryReader.open(FSDirectory.open(wanted))
                // Listing the folder is much quicker than reading its last commit again.
                : SegmentInfos.getLastCommitGeneration(files)
                                == reader.getIndexCommit().getGeneration()
                        ? null
                        : DirectoryReader.openIfChanged(reader);
        if (fresh != null) {
            close();
            reader = fresh;
            generation = wanted;
        }
        DirectoryReader current = requireNonNull(reader);
        IndexFolder.checkFormat(current.getIndexCommit().getUserData());
        current.incRef();
        return current;
    }

    @Override
    public synchronized void close() {
        try {
            if (reader != null) {
                reader.decRef();
            }
            reader = null;
        } catch (IOException e) {
            throw IndexFolder.fault(e);
        }
    }
}
