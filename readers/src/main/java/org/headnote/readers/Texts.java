package org.headnote.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Utf8;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Bytes to text, for files that do not name their encoding. */
public final class Texts {
    private Texts() {}

    /** Detectors take a short English text with one "§" for Thai, so what is neither marked nor UTF-8 is Windows' Western encoding. */
    public static String decode(byte[] content) {
        try (BOMInputStream in = unmarked(new ByteArrayInputStream(content))) {
            return new String(
                    in.readAllBytes(),
                    Charset.forName(requireNonNullElse(
                            in.getBOMCharsetName(), Utf8.isWellFormed(content) ? "UTF-8" : "windows-1252")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text as UTF-8: a byte-order mark is dropped, and UTF-16, as Windows tools save it, is converted. */
    public static InputStream utf8(InputStream bytes) throws IOException {
        BOMInputStream in = unmarked(bytes);
        String charset = in.getBOMCharsetName();
        return charset == null || charset.equals(UTF_8.name())
                ? in
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(in, Charset.forName(charset)))
                        .setCharset(UTF_8)
                        .get();
    }

    private static BOMInputStream unmarked(InputStream in) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }
}
