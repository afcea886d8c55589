package org.headnote.crawler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** What a file's name says about how it is compressed, and the extension of what is inside. */
public record Packaging(@Nullable String compression, String extension) {
    private static final Map<String, String> COMPRESSIONS = Map.of(
            "gz",
            CompressorStreamFactory.GZIP,
            "bz2",
            CompressorStreamFactory.BZIP2,
            "xz",
            CompressorStreamFactory.XZ,
            "zst",
            CompressorStreamFactory.ZSTANDARD);
    private static final int DECOMPRESSOR_KILOBYTES = 256 << 10;

    public static Packaging of(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT).replaceFirst("\\.tgz$", ".tar.gz");
        String compression = COMPRESSIONS.get(org.apache.commons.io.FilenameUtils.getExtension(name));
        String inner = compression == null ? name : org.apache.commons.io.FilenameUtils.removeExtension(name);
        return new Packaging(compression, org.apache.commons.io.FilenameUtils.getExtension(inner));
    }

    public InputStream decompress(InputStream in) throws IOException {
        return compression == null
                ? in
                : new CompressorStreamFactory(true, DECOMPRESSOR_KILOBYTES)
                        .createCompressorInputStream(compression, in);
    }

    /** The text as UTF-8: a byte-order mark is dropped, and UTF-16, as Windows tools save it, is converted. */
    public static InputStream utf8(InputStream in) throws IOException {
        var marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        org.apache.commons.io.ByteOrderMark.UTF_8,
                        org.apache.commons.io.ByteOrderMark.UTF_16LE,
                        org.apache.commons.io.ByteOrderMark.UTF_16BE)
                .get();
        String charset = marked.getBOMCharsetName();
        return charset == null || charset.equals(UTF_8.name())
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, Charset.forName(charset)))
                        .setCharset(UTF_8)
                        .get();
    }
}
