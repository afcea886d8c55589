package org.headnote.crawler.au;

import java.io.IOException;
import java.io.InputStream;

/** Ends every read at a line's end, so that a buffering reader never runs ahead of the line that it has just given. */
final class LineFeed extends InputStream {
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int filled;
    private long offset;

    LineFeed(InputStream in, long offset) {
        this.in = in;
        this.offset = offset;
    }

    /** How far into the file the bytes handed out reach. */
    long offset() {
        return offset;
    }

    @Override
    public int read(byte[] into, int from, int length) throws IOException {
        if (position == filled) {
            int read = in.read(buffer);
            if (read < 0) {
                return -1;
            }
            position = 0;
            filled = read;
        }
        int limit = Math.min(filled, position + length);
        int end = position;
        while (end < limit && buffer[end] != '\n') {
            end++;
        }
        int count = Math.min(end + 1, limit) - position;
        System.arraycopy(buffer, position, into, from, count);
        position += count;
        offset += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
}
