package org.headnote.crawler.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An ingest goes on to its next file only after an {@link IOException}. */
class DamagedFilesTest {
    private static final byte[] RECORD =
            "{\"id\": \"a\", \"title\": \"Harlow v Quill\", \"text\": \"The fence stands.\"}\n".getBytes(UTF_8);

    private static final class Tally implements Source.Sink {
        int found;

        @Override
        public void found(Found one) {
            found++;
        }

        @Override
        public void failed(Failure failure) {}

        @Override
        public void skipped(String file) {}

        @Override
        public void advanced(long bytes) {}
    }

    private static int read(byte[] file, String name) throws IOException {
        var tally = new Tally();
        Contents.read(new ByteArrayInputStream(file), new Origin(name, name, 0), 0, true, tally);
        return tally.found;
    }

    private static byte[] packed(String name) throws IOException {
        var bytes = new ByteArrayOutputStream();
        if (name.endsWith(".zip")) {
            try (var zip = new ZipOutputStream(bytes)) {
                var entry = new ZipEntry("cases/harlow.jsonl");
                entry.setTime(1_700_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(RECORD);
            }
        } else if (name.endsWith(".tar")) {
            try (var tar = new TarArchiveOutputStream(bytes)) {
                var entry = new TarArchiveEntry("cases/harlow.jsonl");
                entry.setSize(RECORD.length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(RECORD);
                tar.closeArchiveEntry();
            }
        } else {
            try (OutputStream out = new CompressorStreamFactory()
                    .createCompressorOutputStream(
                            requireNonNull(Packaging.of(name).compression()), bytes)) {
                out.write(RECORD);
            }
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.zip", "a.tar", "a.jsonl.gz", "a.jsonl.bz2", "a.jsonl.xz"})
    void aDamagedByteIsAFaultOfThatFileAlone(String name) throws IOException {
        byte[] sound = packed(name);
        assertThat(read(sound, name)).isOne();
        var random = new Random(4);
        for (int at = 0; at < Math.min(sound.length, 160); at++) {
            byte[] damaged = sound.clone();
            damaged[at] = (byte) (random.nextBoolean() ? 0 : random.nextInt(256));
            assertThat(catchThrowable(() -> read(damaged, name)))
                    .as("byte %d", at)
                    .matches(fault -> fault == null || fault instanceof IOException);
        }
    }

    @Test
    void aFolderThatCannotBeOpenedFailsAndIsNotSkipped(@TempDir Path folder) throws IOException {
        Path closed = Files.createDirectory(folder.resolve("2011"));
        assumeThat(closed.toFile().setReadable(false, false) && !Files.isReadable(closed))
                .isTrue();
        LocalFiles files = LocalFiles.under(List.of(folder));
        assertThat(files.skipped()).isEmpty();
        assertThat(catchThrowable(files.sources().getFirst()::fingerprint)).isInstanceOf(AccessDeniedException.class);
    }
}
