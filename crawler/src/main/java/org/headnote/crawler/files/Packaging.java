package org.headnote.crawler.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.FilenameUtils;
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
        String compression = COMPRESSIONS.get(FilenameUtils.getExtension(name));
        String inner = compression == null ? name : FilenameUtils.removeExtension(name);
        return new Packaging(compression, FilenameUtils.getExtension(inner));
    }

    public InputStream decompress(InputStream in) throws IOException {
        return compression == null
                ? in
                : new CompressorStreamFactory(true, DECOMPRESSOR_KILOBYTES)
                        .createCompressorInputStream(compression, in);
    }
}
