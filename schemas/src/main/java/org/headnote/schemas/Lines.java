package org.headnote.schemas;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits bytes into numbered lines, holding no more of one than the limit. Bytes stay as they are, so a bad line can be kept. */
public final class Lines {
    @SuppressWarnings("ArrayRecordComponent") // Lines are never compared.
    public record Line(long number, byte[] content, boolean tooLong) {}

    private final InputStream in;
    private final int limit;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int filled;
    private long number = 1;
    private long passed;
    private boolean afterReturn;

    public Lines(InputStream in, int limit) {
        this.in = in;
        this.limit = limit;
    }

    /** The next line that is not blank, without the white space around it. */
    public @Nullable Line next() throws IOException {
        while (fill() && buffer[position] >= 0 && buffer[position] <= ' ') {
            byte space = buffer[position++];
            number += space == '\r' || (space == '\n' && !afterReturn) ? 1 : 0;
            afterReturn = space == '\r';
        }
        if (!fill()) {
            return null;
        }
        afterReturn = false;
        var line = new ByteArrayOutputStream();
        long length = 0;
        do {
            int end = position;
            while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
                end++;
            }
            length += end - position;
            if (length <= limit) {
                line.write(buffer, position, end - position);
            }
            position = end;
        } while (position == filled && fill());
        byte[] content = length > limit ? new byte[0] : line.toByteArray();
        int end = content.length;
        while (end > 0 && (content[end - 1] == ' ' || content[end - 1] == '\t')) {
            end--;
        }
        return new Line(number, end == content.length ? content : Arrays.copyOf(content, end), length > limit);
    }

    /** How many bytes lie before the end of the last line given, or before the end of the input once there is none. */
    public long offset() {
        return passed + position;
    }

    private boolean fill() throws IOException {
        while (position == filled) {
            passed += filled;
            position = 0;
            filled = in.read(buffer);
        }
        return filled > 0;
    }
}
