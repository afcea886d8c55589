package org.headnote.crawler.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A large file as a stream. After a break it asks for the rest, and fails if the file has changed meanwhile. */
public final class Download extends InputStream {
    private static final int MOST_FRUITLESS_BREAKS = 3;

    private final Web web;
    private final Request request;
    private long offset;
    private long size = -1;
    private @Nullable String tag;
    private Wire wire;
    private InputStream body = InputStream.nullInputStream();

    Download(Web web, Request request, long offset) throws Trouble {
        this.web = web;
        this.request = request.header("Accept-Encoding", "identity");
        this.offset = offset;
        wire = connect();
    }

    /** Of the whole file; -1 if the server does not say. */
    public long size() {
        return size;
    }

    /** How far into the file the reading has come. */
    public long offset() {
        return offset;
    }

    private Wire connect() throws Trouble {
        // A range that starts at the very end would be refused.
        long from = offset == 0 ? 0 : offset - 1;
        Wire opened = web.open(offset == 0 ? request : request.header("Range", "bytes=" + from + "-"));
        try {
            Reply head = opened.head();
            String range = head.header("content-range").orElse("");
            long whole = requireNonNullElse(
                    Longs.tryParse(
                            head.status() == 206
                                    ? range.replaceFirst(".*/", "")
                                    : head.header("content-length").orElse("")),
                    -1L);
            String now = head.header("etag").orElse("") + " " + whole;
            if ((tag != null && !tag.equals(now))
                    || (head.status() == 206 && !range.startsWith("bytes " + from + "-"))) {
                throw Trouble.failed(request.place() + " changed while it was being downloaded");
            }
            tag = now;
            size = whole;
            body = opened.unhurried();
            // A server may ignore the range.
            body.skipNBytes(head.status() == 206 ? offset - from : offset);
            return opened;
        } catch (IOException e) {
            opened.close();
            throw e instanceof Trouble trouble ? trouble : opened.trouble(e);
        }
    }

    @Override
    public int read(byte[] buffer, int from, int length) throws Trouble {
        for (int breaks = 0; ; breaks++) {
            try {
                int read = body.read(buffer, from, length);
                if (read < 0 && offset < size) {
                    throw new EOFException();
                }
                offset += Math.max(0, read);
                return read;
            } catch (IOException e) {
                wire.close();
                if (breaks == MOST_FRUITLESS_BREAKS) {
                    throw wire.trouble(e);
                }
                wire = connect();
            }
        }
    }

    @Override
    public int read() throws Trouble {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public void close() {
        wire.close();
    }
}
