package org.headnote.crawler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.headnote.crawler.Source;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Lines;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;

/** A file of JSON Lines, or an archive of such files. */
record RecordFile(Path file) implements Source {
    @Override
    public String input() {
        return file.toString();
    }

    @Override
    public long size() {
        return file.toFile().length();
    }

    @Override
    public String fingerprint() throws IOException {
        return LocalFiles.fingerprint(List.of(file));
    }

    @Override
    public void read(Sink sink) throws IOException {
        Packaging packaging = Packaging.of(input());
        try (InputStream raw = LocalFiles.open(file, sink);
                InputStream in = packaging.decompress(raw)) {
            switch (packaging.content()) {
                case RECORDS, OTHER -> records(in, input(), sink);
                case TAR -> members(new TarArchiveInputStream(in), sink);
                case ZIP -> members(new ZipArchiveInputStream(in, UTF_8.name(), true, true), sink);
            }
        }
    }

    private void members(ArchiveInputStream<?> archive, Sink sink) throws IOException {
        for (ArchiveEntry member = archive.getNextEntry(); member != null; member = archive.getNextEntry()) {
            String name = input() + "!" + member.getName();
            Packaging packaging = Packaging.of(name);
            if (member.isDirectory()
                    || org.apache.commons.io.FilenameUtils.getName(member.getName())
                            .startsWith(".")) {
                continue;
            }
            if (packaging.content() != Packaging.Content.RECORDS) {
                sink.skipped(name);
                continue;
            }
            try (InputStream in = packaging.decompress(CloseShieldInputStream.wrap(archive))) {
                records(in, name, sink);
            } catch (IOException e) {
                sink.failed(Failure.inSource(new Origin(input(), name, 0), Causes.of(e), new byte[0]));
            }
        }
    }

    private void records(InputStream in, String name, Sink sink) throws IOException {
        long savedAt = Files.getLastModifiedTime(file).toMillis();
        var lines = new Lines(Packaging.utf8(in), Original.MOST_BYTES);
        boolean first = true;
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            if (first) {
                checkOpening(line.content(), name);
            }
            first = false;
            var origin = new Origin(input(), name, line.number());
            if (line.tooLong()) {
                sink.failed(Failure.inSource(origin, Original.TOO_LARGE, new byte[0]));
            } else {
                JsonRecords.read(line.content(), origin, savedAt, sink);
            }
        }
    }

    /** A file of another kind is one failure, not one for each of its lines. */
    private static void checkOpening(byte[] line, String name) throws IOException {
        if (line.length > 0 && line[0] != '{' && Packaging.of(name).content() == Packaging.Content.OTHER) {
            throw new IOException(
                    "not a format that Headnote reads: give JSON Lines, or the CSV tables of a CourtListener bulk export under their own names");
        }
        String opening = new String(line, 0, Math.min(2, line.length), UTF_8);
        if (Set.of("{", "[", "[{").contains(opening)) {
            throw new IOException(
                    "this is one JSON value, not JSON Lines: put each record on a line of its own, as `jq -c '.[]'` does for an array");
        }
    }
}
