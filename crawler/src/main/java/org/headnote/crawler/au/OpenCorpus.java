package org.headnote.crawler.au;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.headnote.crawler.Found;
import org.headnote.crawler.files.JsonRecords;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Download;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.Fields;
import org.headnote.readers.oalc.OalcReader;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Lines;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;

/** The Open Australian Legal Corpus: one very large file of JSON lines, which is published afresh with each release. */
final class OpenCorpus implements Crawled {
    private static final String FILE =
            "https://huggingface.co/datasets/isaacus/open-australian-legal-corpus/resolve/%s/corpus.jsonl";
    private static final long BYTES_BETWEEN_POSITIONS = 64 << 20;

    /**
     * How far the reading of one release has come.
     *
     * @param release the file's own hash, which a commit to the card beside it leaves alone
     * @param listed how many decisions have gone past, chosen or not
     * @param unnamed whether a line was too damaged to say which document it is
     */
    record Place(String release, long offset, long line, int listed, boolean unnamed, boolean done) {
        static Place start(String release) {
            return new Place(release, 0, 0, 0, false, false);
        }
    }

    @Override
    public Site site() {
        return Site.api(OalcReader.SOURCE, "huggingface.co", "*.huggingface.co", "*.hf.co");
    }

    @Override
    public String title() {
        return "Open Australian Legal Corpus: High Court, Federal Court and NSW decisions, and the legislation of seven jurisdictions";
    }

    @Override
    public String terms() {
        return "CC BY 4.0, and each document keeps the terms of its court or register.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        var choice = CorpusChoice.of(visit.selection());
        // The hub describes the file in its redirect to the CDN.
        Reply latest = visit.web().head(Request.get(FILE.formatted("main")).accepting(302));
        String revision = header(latest, "x-repo-commit", "[0-9a-f]{40}");
        String release = header(latest, "x-linked-etag", ".+");
        long size = Long.parseLong(header(latest, "x-linked-size", "\\d{1,15}"));
        Place place = visit.position(Place.class)
                .filter(held -> held.release().equals(release))
                .orElse(Place.start(release));
        if (place.done()) {
            return;
        }

        Path roll =
                visit.folder().resolve(Failure.idOf(release + visit.selection().text()) + ".names");
        List<String> earlier = Files.exists(roll) ? Files.readAllLines(roll, ISO_8859_1) : List.of();
        if (earlier.size() < place.listed()) {
            // Another machine began the reading. Without its list, all that it passed would look withdrawn.
            place = Place.start(release);
        }
        visit.announce(
                "revision " + revision.substring(0, 8) + ", which is read whole whatever is chosen from it",
                size - place.offset());
        Files.write(roll, earlier.subList(0, place.listed()), ISO_8859_1);
        if (place.offset() < size) {
            place = new Pass(visit, choice, FILE.formatted(revision), roll, place).read(size);
        }
        if (!place.unnamed()) {
            visit.listedInFull(new HashSet<>(Files.readAllLines(roll)));
        }
        visit.advance(new Place(release, size, place.line(), place.listed(), place.unnamed(), true));
        Files.delete(roll);
    }

    private static String header(Reply reply, String name, String form) throws Trouble {
        return reply.header(name)
                .filter(value -> value.matches(form))
                .orElseThrow(() -> Trouble.changed("the hub gave no " + name));
    }

    /** One reading, from a place to the end of the file or to a break. */
    private static final class Pass {
        private final Visit visit;
        private final CorpusChoice choice;
        private final String url;
        private final Path roll;
        /** Only decisions are listed: an Act's id changes with each amendment, and its earlier version is still the law of its day. */
        private final List<String> decisions = new ArrayList<>();

        private Place saved;
        private long offset;
        private long line;
        private boolean unnamed;

        Pass(Visit visit, CorpusChoice choice, String url, Path roll, Place from) {
            this.visit = visit;
            this.choice = choice;
            this.url = url;
            this.roll = roll;
            saved = from;
            offset = from.offset();
            line = from.line();
            unnamed = from.unnamed();
        }

        Place read(long size) throws IOException {
            try (Download download = visit.web().download(Request.get(url), offset)) {
                long start = offset;
                var lines = new Lines(download, Original.MOST_BYTES);
                for (Lines.Line next = lines.next(); next != null; next = lines.next()) {
                    take(next, Origin.remote(OalcReader.SOURCE, url, ++line));
                    visit.sink().advanced(start + lines.offset() - offset);
                    offset = start + lines.offset();
                    if (offset - saved.offset() >= BYTES_BETWEEN_POSITIONS) {
                        save();
                    }
                }
                if (download.offset() != size) {
                    throw Trouble.failed("the corpus ended at %,d bytes, where the hub gave its size as %,d"
                            .formatted(download.offset(), size));
                }
            } catch (Trouble trouble) {
                save();
                throw trouble;
            }
            save();
            return saved;
        }

        private void take(Lines.Line record, Origin origin) {
            boolean named = false;
            try {
                if (record.tooLong()) {
                    throw new IllegalArgumentException(Original.TOO_LARGE);
                }
                Fields heading = OalcReader.heading(record.content());
                String name = Found.name(OalcReader.SOURCE, heading.required("version_id"));
                if (heading.required("type").equals("decision")) {
                    decisions.add(name);
                }
                named = true;
                if (!choice.has(heading)) {
                    return;
                }
            } catch (IllegalArgumentException e) {
                unnamed |= !named;
                visit.sink().failed(Failure.inSource(origin, Causes.of(e), record.content()));
                return;
            }
            JsonRecords.read(record.content(), origin, System.currentTimeMillis(), visit.sink());
        }

        private void save() throws IOException {
            Files.write(roll, decisions, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
            saved = new Place(saved.release(), offset, line, saved.listed() + decisions.size(), unnamed, false);
            decisions.clear();
            visit.advance(saved);
        }
    }
}
