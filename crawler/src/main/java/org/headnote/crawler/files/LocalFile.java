package org.headnote.crawler.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.headnote.crawler.Source;
import org.headnote.schemas.Origin;

/** One file on this machine, {@code asked} for by name or met in a folder. */
record LocalFile(Path file, boolean asked) implements Source {
    @Override
    public String input() {
        return file.toString();
    }

    @Override
    public long size() {
        return file.toFile().length();
    }

    @Override
    public Optional<String> fingerprint() throws IOException {
        return Optional.of(LocalFiles.fingerprint(List.of(file)));
    }

    @Override
    public void read(Sink sink) throws IOException {
        try (InputStream in = LocalFiles.open(file, sink)) {
            Contents.read(
                    in,
                    new Origin(input(), input(), 0),
                    Files.getLastModifiedTime(file).toMillis(),
                    asked,
                    sink);
        }
    }
}
