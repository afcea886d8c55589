package org.headnote.crawler.files;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.io.input.ProxyInputStream;
import org.headnote.crawler.Source;
import org.headnote.schemas.Origin;

/** One file on this machine, {@code asked} for by name or met in a folder. */
public record LocalFile(Path file, boolean asked) implements Source {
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
        return Optional.of(fingerprintOf(List.of(file)));
    }

    @Override
    public void read(Sink sink) throws IOException {
        try (InputStream in = open(file, sink)) {
            Contents.read(
                    in,
                    new Origin(input(), input(), 0),
                    Files.getLastModifiedTime(file).toMillis(),
                    asked,
                    sink);
        }
    }

    /** Of files' contents and the times they were saved. A size and a time alone would miss a change by a tool that keeps both. */
    public static String fingerprintOf(Collection<Path> files) throws IOException {
        var fingerprint = new StringJoiner(" ");
        for (Path file : files) {
            fingerprint.add(MoreFiles.asByteSource(file).hash(Hashing.murmur3_128()) + "@"
                    + Files.getLastModifiedTime(file).toMillis());
        }
        return fingerprint.toString();
    }

    /** Opens a file, telling the sink how far it has been read. */
    public static InputStream open(Path file, Sink sink) throws IOException {
        return new BufferedInputStream(
                new ProxyInputStream(Files.newInputStream(file)) {
                    @Override
                    protected void afterRead(int bytes) {
                        sink.advanced(Math.max(0, bytes));
                    }
                },
                1 << 16);
    }
}
