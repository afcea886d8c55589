package org.headnote.crawler.india;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.headnote.crawler.files.Packaging;
import org.headnote.crawler.sources.Bucket;
import org.headnote.crawler.web.Download;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.jspecify.annotations.Nullable;

/** One archive in a bucket, read as it arrives, from the start of any member on. */
final class Tar implements Closeable {
    private static final int BLOCK = 512;

    /** The {@code offset} is where its header starts. */
    record Member(String name, long size, long offset) {}

    private final BoundedInputStream counted;
    private final TarArchiveInputStream archive;
    private final long start;
    private long next;

    Tar(Bucket bucket, Bucket.Item part, long offset) throws IOException {
        Download download = bucket.web().download(Request.get(bucket.url(part.key())), offset);
        try {
            if (download.size() >= 0 && download.size() != part.size()) {
                throw Trouble.failed(part.key() + " is not the size that its bucket listed");
            }
            counted = BoundedInputStream.builder()
                    .setInputStream(Packaging.of(part.key()).decompress(new BufferedInputStream(download, 1 << 16)))
                    .get();
        } catch (IOException e) {
            download.close();
            throw e;
        }
        archive = new TarArchiveInputStream(counted);
        start = offset;
        next = offset;
    }

    /** Null at the end. */
    @Nullable
    Member next() throws IOException {
        TarArchiveEntry entry = archive.getNextEntry();
        if (entry == null) {
            return null;
        }
        var member = new Member(Origin.name(entry.getName()), entry.getSize(), next);
        next = start + Math.ceilDiv(counted.getCount() + entry.getSize(), BLOCK) * BLOCK;
        return member;
    }

    /** The current member's bytes, up to the most that an original may have. */
    byte[] content() throws IOException {
        return archive.readNBytes(Original.MOST_BYTES);
    }

    @Override
    public void close() throws IOException {
        archive.close();
    }
}
