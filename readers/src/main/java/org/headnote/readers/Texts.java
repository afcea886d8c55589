package org.headnote.readers;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes to text, for files that do not name their encoding. */
public final class Texts {
    private Texts() {}

    /** Detectors take a short English text with one "§" for Thai, so what is neither marked nor UTF-8 is Windows' Western encoding. */
    public static String decode(byte[] content) {
        try (var in = BOMInputStream.builder()
                .setByteArray(content)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return new String(
                    in.readAllBytes(),
                    Charset.forName(requireNonNullElse(
                            in.getBOMCharsetName(), Utf8.isWellFormed(content) ? "UTF-8" : "windows-1252")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
