package org.headnote.crawler.india;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.files.Packaging;
import org.headnote.crawler.sources.Bucket;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Catalogued;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Format;
import org.jspecify.annotations.Nullable;

/** One of the two buckets of Indian judgments in AWS Open Data, which are laid out alike. */
abstract class OpenData implements Crawled {
    private static final String PDFS = "data/tar/";
    private static final String METADATA = "metadata/tar/";
    private static final Pattern YEAR = Pattern.compile("year=(\\d{4})/");

    /** The archives of one bench's year that are still to be read, and all of its metadata. */
    record Shelf(String folder, List<Bucket.Item> parts, List<Bucket.Item> metadata) {}

    abstract List<Bench> courts();

    /** The code of the court whose judgments a folder holds; empty if they are not to be taken. */
    abstract Optional<String> court(String folder);

    /** Whether a finished archive may later be added to. */
    abstract boolean appends();

    /** The same for every copy of one decision. */
    abstract String id(String stem, @Nullable PortalRow row);

    @Override
    public String terms() {
        return "Open data from the courts' eCourts portals, under CC BY 4.0.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    Bucket bucket(Web web) {
        return new Bucket(site().hosts().getFirst(), web);
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        List<Shelf> shelves = unread(visit);
        long bytes = shelves.stream()
                .flatMap(shelf -> Stream.concat(shelf.parts().stream(), shelf.metadata().stream()))
                .mapToLong(Bucket.Item::size)
                .sum();
        visit.announce(shelves.isEmpty() ? "new judgments" : "judgments and their metadata, at most", bytes);
        var unpacker = new Unpacker(this, visit);
        var faults = new ArrayList<String>();
        for (Shelf shelf : shelves) {
            try {
                unpacker.read(shelf);
            } catch (Trouble e) {
                throw e;
            } catch (IOException e) {
                // One bench's damaged archive must not hold up the others for ever.
                faults.add(shelf.folder() + ": " + Causes.of(e));
            }
        }
        if (!faults.isEmpty()) {
            throw Trouble.failed("%d of %d folders could not be read, the first being %s"
                    .formatted(faults.size(), shelves.size(), faults.getFirst()));
        }
    }

    private List<Shelf> unread(Visit visit) throws Trouble {
        Selection selection = visit.selection();
        if (!selection.parts().isEmpty()) {
            throw new Selection.Unknown(name() + " has no parts: choose by --court and --year");
        }
        List<String> chosen = Bench.chosen(selection, courts(), name()).stream()
                .map(Bench::court)
                .toList();
        Bucket bucket = bucket(visit.web());
        List<MatchResult> years = bucket.folders(PDFS).stream()
                .flatMap(folder -> YEAR.matcher(folder).results())
                .toList();
        if (years.isEmpty()) {
            throw Trouble.changed("the bucket has no years under " + PDFS);
        }
        var shelves = new ArrayList<Shelf>();
        for (MatchResult year : years.reversed()) {
            if (!selection.hasYear(Integer.parseInt(year.group(1)))) {
                continue;
            }
            List<Bucket.Item> archives = archives(bucket, PDFS + year.group());
            if (archives.isEmpty()) {
                throw Trouble.changed("the bucket has no tar files under " + PDFS + year.group());
            }
            Map<String, List<Bucket.Item>> folders = archives.stream()
                    .filter(part -> court(folder(part))
                                    .filter(court -> chosen.isEmpty() || chosen.contains(court))
                                    .isPresent()
                            && !visit.isFinished(part.key(), part.tag()))
                    .collect(groupingBy(OpenData::folder, TreeMap::new, Collectors.toList()));
            List<Bucket.Item> metadata = folders.isEmpty() ? List.of() : archives(bucket, METADATA + year.group());
            folders.forEach((folder, parts) -> shelves.add(new Shelf(
                    folder,
                    parts,
                    metadata.stream()
                            .filter(part -> folder.startsWith(folder(part)))
                            .toList())));
        }
        return shelves;
    }

    private static List<Bucket.Item> archives(Bucket bucket, String prefix) throws Trouble {
        return bucket.items(prefix).stream()
                .filter(item -> Packaging.of(item.key()).extension().equals("tar"))
                .toList();
    }

    /** Such as "year=2025/court=10_8/bench=patnahcucisdb94/". */
    private static String folder(Bucket.Item part) {
        return part.key().substring(part.key().indexOf("year="), part.key().lastIndexOf('/') + 1);
    }

    /** The address of a PDF by itself. */
    String url(Web web, String folder, String file) {
        return bucket(web).url("data/pdf/" + folder + file);
    }

    Found judgment(String folder, String url, @Nullable PortalRow row, byte[] pdf) {
        String id = id(Catalogue.stem(url), row);
        String court = court(folder).orElseThrow();
        Catalogued entry = row == null
                ? Catalogued.judgment(Format.PDF, name(), id, null, List.of(), "in", court, null, url)
                        .warning(
                                "The open data has no metadata for this judgment, so its name and date are read from its first page.")
                : Catalogued.judgment(
                                Format.PDF, name(), id, row.title(), row.citations(), "in", court, row.decided(), url)
                        .before(row.judges(), row.fileNumber());
        return Listing.of(this, id, "", url, Map.of()).found(entry, pdf);
    }
}
