package org.headnote.crawler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.readers.legislation.LawXml;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;

/** Finds the documents in a stream: one file, a file of records, or an archive of any of those. */
public final class Contents {
    private static final int DEEPEST = 3;

    private final String input;
    private final long savedAt;
    private final Source.Sink sink;
    private final Expansion expansion = new Expansion();

    private Contents(String input, long savedAt, Source.Sink sink) {
        this.input = input;
        this.savedAt = savedAt;
        this.sink = sink;
    }

    /** A file that was only met in a folder, and is not {@code asked} for by name, is skipped if it turns out to be other XML. */
    public static void read(InputStream raw, Origin origin, long savedAt, boolean asked, Source.Sink sink)
            throws IOException {
        var contents = new Contents(origin.input(), savedAt, sink);
        contents.file(contents.expansion.packed(raw), origin.file(), 0, asked);
    }

    /** Reads again a document whose unpacked bytes were kept. */
    public static void reread(byte[] content, Origin origin, Source.Sink sink) throws IOException {
        Kind kind = Kind.of(content, Packaging.of(origin.file()).extension());
        new Contents(origin.input(), 0, sink).document(new ByteArrayInputStream(content), kind, origin);
    }

    /** Whether a file of this name is worth opening, when it is met in a folder or an archive. */
    static boolean isWanted(String name) {
        // The Caselaw Access Project's lists of a volume's cases hold no text.
        return Kind.named(Packaging.of(name).extension()) != Kind.OTHER && !name.endsWith("Metadata.json");
    }

    private void file(InputStream raw, String name, int depth, boolean asked) throws IOException {
        Packaging packaging = Packaging.of(name);
        try (var in = new BufferedInputStream(expansion.unpacked(packaging.decompress(raw)), Kind.OPENING_BYTES)) {
            in.mark(Kind.OPENING_BYTES);
            byte[] opening = in.readNBytes(Kind.OPENING_BYTES);
            in.reset();
            if (opening.length == 0 && Kind.named(packaging.extension()) != Kind.JSON) {
                throw new IOException("the file is empty");
            }
            var origin = new Origin(input, name, 0);
            Kind kind = Kind.of(opening, packaging.extension());
            switch (kind) {
                case TAR -> members(new TarArchiveInputStream(in), name, depth);
                case ZIP -> members(new ZipArchiveInputStream(in, UTF_8.name(), true, true), name, depth);
                case JSON -> JsonFile.read(in, packaging.extension(), origin, savedAt, sink);
                case XML -> legislation(in, opening, origin, asked);
                default -> document(in, kind, origin);
            }
        }
    }

    private void members(ArchiveInputStream<?> archive, String archiveName, int depth) throws IOException {
        if (depth == DEEPEST) {
            throw new Expansion.Bomb("archives are nested more than %d deep".formatted(DEEPEST));
        }
        for (ArchiveEntry member = archive.getNextEntry(); member != null; member = archive.getNextEntry()) {
            String name = archiveName + "!" + member.getName();
            if (member.getName().indexOf(0) >= 0) {
                throw new IOException("the archive is damaged: a member's name cannot be read");
            }
            if (!archive.canReadEntryData(member)) {
                throw new IOException(
                        member.getName() + " is encrypted, or compressed in an unusual way: unpack the archive first");
            }
            if (!member.isDirectory()
                    && !FilenameUtils.getName(member.getName()).startsWith(".")) {
                member(archive, name, depth + 1);
            }
            // The archive would skip the rest of a member by unpacking it too, and unwatched.
            expansion.unpacked(archive).transferTo(OutputStream.nullOutputStream());
        }
    }

    private void member(InputStream archive, String name, int depth) throws Expansion.Bomb {
        try {
            if (isWanted(name)) {
                file(CloseShieldInputStream.wrap(archive), name, depth, false);
            } else {
                sink.skipped(name);
            }
        } catch (Expansion.Bomb e) {
            throw e;
        } catch (IOException e) {
            sink.failed(Failure.inSource(new Origin(input, name, 0), Causes.of(e), new byte[0]));
        }
    }

    private void legislation(InputStream in, byte[] opening, Origin origin, boolean asked) throws IOException {
        if (LawXml.recognises(opening)) {
            try {
                LawXml.split(
                        in,
                        piece -> sink.found(new Found(
                                Found.name(piece.source(), piece.id()),
                                Format.LAW_XML,
                                origin,
                                piece.content(),
                                0,
                                savedAt,
                                null)));
            } catch (IllegalArgumentException e) {
                throw new IOException(Causes.of(e), e);
            }
        } else if (asked) {
            throw new IOException("this XML is not legislation in USLM, eCFR, New Zealand or Akoma Ntoso markup");
        } else {
            sink.skipped(origin.file());
        }
    }

    private void document(InputStream in, Kind kind, Origin origin) throws IOException {
        if (kind.format == null) {
            throw new IOException("not a format that Headnote reads");
        }
        byte[] content = whole(in);
        Format format = kind.format;
        sink.take(origin, content, () -> Found.identified(format, origin, content, savedAt));
    }

    static byte[] whole(InputStream in) throws IOException {
        byte[] content = in.readNBytes(Original.MOST_BYTES + 1);
        if (content.length > Original.MOST_BYTES) {
            throw new IOException(Original.TOO_LARGE);
        }
        return content;
    }
}
