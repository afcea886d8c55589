package org.headnote.crawler.india;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.crawler.sources.Bucket;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;

/** Streams a bucket's archives of PDFs to a visit, and keeps its place in each. */
final class Unpacker {
    private static final long BYTES_BETWEEN_MARKS = 32 << 20;

    /** The last member that was handed on, from the archive when it had this tag and size. */
    record Mark(String tag, long size, Tar.Member member) {}

    record Marks(Map<String, Mark> byPart) {}

    private final OpenData source;
    private final Visit visit;
    private final Bucket bucket;
    private final Map<String, Mark> marks;

    Unpacker(OpenData source, Visit visit) {
        this.source = source;
        this.visit = visit;
        bucket = source.bucket(visit.web());
        marks = new TreeMap<>(visit.position(Marks.class).map(Marks::byPart).orElse(Map.of()));
    }

    void read(OpenData.Shelf shelf) throws IOException {
        if (shelf.metadata().isEmpty()) {
            throw new IOException("the bucket has no metadata for it");
        }
        try (var catalogue = new Catalogue(bucket, shelf.metadata())) {
            for (Bucket.Item part : shelf.parts()) {
                try {
                    read(shelf.folder(), part, catalogue);
                    visit.finished(part.key(), part.tag());
                    if (!source.appends()) {
                        marks.remove(part.key());
                    }
                } finally {
                    visit.advance(new Marks(marks));
                }
            }
        }
        visit.sink()
                .advanced(shelf.metadata().stream().mapToLong(Bucket.Item::size).sum());
    }

    private void read(String folder, Bucket.Item part, Catalogue catalogue) throws IOException {
        long reached = 0;
        try (Tar tar = open(part)) {
            for (Tar.Member member = tar.next(); member != null; member = tar.next()) {
                if (member.name().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
                    take(folder, member, tar, catalogue);
                }
                marks.put(part.key(), new Mark(part.tag(), part.size(), member));
                if (member.offset() / BYTES_BETWEEN_MARKS > reached / BYTES_BETWEEN_MARKS) {
                    visit.advance(new Marks(marks));
                }
                visit.sink().advanced(member.offset() - reached);
                reached = member.offset();
            }
        }
        visit.sink().advanced(part.size() - reached);
    }

    /** Opens an archive after its mark, if it is as it was or has only been added to. */
    private Tar open(Bucket.Item part) throws IOException {
        Mark mark = marks.get(part.key());
        if (mark != null
                && part.key().endsWith(".tar")
                && (mark.tag().equals(part.tag()) || part.size() > mark.size())) {
            var tar = new Tar(bucket, part, mark.member().offset());
            if (startsWith(tar, mark.member())) {
                return tar;
            }
            tar.close();
        }
        return new Tar(bucket, part, 0);
    }

    private static boolean startsWith(Tar tar, Tar.Member member) throws Trouble {
        try {
            return member.equals(tar.next());
        } catch (Trouble e) {
            throw e;
        } catch (IOException e) {
            // In an archive that was made afresh, the mark falls in the middle of some PDF.
            return false;
        }
    }

    private void take(String folder, Tar.Member member, Tar tar, Catalogue catalogue) throws IOException {
        String url = source.url(visit.web(), folder, member.name());
        if (member.size() > Original.MOST_BYTES) {
            visit.sink()
                    .failed(Failure.inSource(Origin.remote(source.name(), url, 0), Original.TOO_LARGE, new byte[0]));
            return;
        }
        String stem = Catalogue.stem(member.name());
        PortalRow row = catalogue.find(stem).orElse(null);
        if (catalogue.isFullest(source.id(stem, row), member.size())) {
            visit.sink().found(source.judgment(folder, url, row, tar.content()));
        }
    }
}
