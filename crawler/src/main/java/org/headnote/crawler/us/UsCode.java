package org.headnote.crawler.us;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Download;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.legislation.LawXml;
import org.headnote.readers.legislation.Rubric;
import org.headnote.schemas.Failure;
import org.jsoup.nodes.Element;

/** The United States Code, a title at a time, at the House's current release point. */
public final class UsCode implements Crawled, Asked {
    private static final String HOME = "https://uscode.house.gov";
    private static final Pattern FILE =
            Pattern.compile("releasepoints/us/pl/\\d+/\\w+/xml_usc(\\d\\d[aA]?)@[\\w-]+\\.zip");
    /** What is made afresh for every release, whether or not the text has changed. */
    private static final Pattern GENERATED = Pattern.compile("(?s)<meta>.*?</meta>| id=\"[^\"]*\"");

    private static final Pattern SECTION = Pattern.compile("<section\\b[^<>]*? identifier=\"([^\"]*)\"");
    private static final int MOST_LIVE_BYTES = 8_000_000;
    /** These are known to be over that size, so they are not asked for. */
    private static final Set<String> LARGE = Set.of("26", "42");

    @Override
    public Site site() {
        return Site.api("uscode", "uscode.house.gov").pacedAt(Duration.ofSeconds(1));
    }

    @Override
    public String title() {
        return "The United States Code, from the Office of the Law Revision Counsel";
    }

    @Override
    public String terms() {
        return "A work of the US government, with no copyright.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    @Override
    public boolean hasCourts() {
        return false;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        var editions = Editions.of(visit);
        Map<String, String> files = files(visit.web());
        var due = new LinkedHashMap<String, String>();
        long bytes = 0;
        for (String title : Editions.chosen(visit.selection(), files.keySet())) {
            String url = requireNonNull(files.get(title));
            if (!editions.title(title).release().equals(url)) {
                due.put(title, url);
                long size = size(url, visit.web());
                bytes = size < 0 || bytes < 0 ? -1 : bytes + size;
            }
        }
        if (!due.isEmpty()) {
            visit.announce("%d of the Code's titles".formatted(due.size()), bytes);
        }
        for (Map.Entry<String, String> title : due.entrySet()) {
            take(title.getKey(), title.getValue(), editions, visit);
        }
    }

    private static void take(String title, String url, Editions editions, Visit visit) throws IOException {
        var present = new HashSet<String>();
        try (Download zip = visit.web().download(Request.get(url), 0)) {
            split(zip, piece -> {
                String chapter = piece.id().substring(0, piece.id().lastIndexOf('/'));
                String digest = Failure.idOf(
                        GENERATED.matcher(new String(piece.content(), UTF_8)).replaceAll(""));
                Editions.Held held = editions.title(title).pieces().get(chapter);
                present.add(chapter);
                if (held == null || !held.digest().equals(digest)) {
                    Found found = Editions.found(piece, url);
                    visit.sink().found(found);
                    editions.hold(
                            title,
                            chapter,
                            digest,
                            piece.id().substring(piece.id().lastIndexOf('@') + 1),
                            found.name());
                }
            });
            visit.sink().advanced(zip.offset());
        }
        editions.complete(title, url, present, visit);
    }

    /** Each title's file. The page lists the reserved title 53 too, though it has no text. */
    private static Map<String, String> files(Web web) throws Trouble {
        var files = new LinkedHashMap<String, String>();
        for (Element link : web.get(HOME + "/download/download.shtml").html().select("a[href]")) {
            FILE.matcher(link.attr("href"))
                    .results()
                    .forEach(file ->
                            files.putIfAbsent(Editions.plain(file.group(1)), HOME + "/download/" + file.group()));
        }
        files.remove("53");
        if (files.isEmpty()) {
            throw Trouble.changed("the download page lists no titles");
        }
        return files;
    }

    private static long size(String url, Web web) throws Trouble {
        return web.head(Request.get(url))
                .header("content-length")
                .map(Long::valueOf)
                .orElse(-1L);
    }

    private static void split(InputStream zip, Consumer<LawXml.Piece> pieces) throws IOException {
        var archive = new ZipInputStream(new BufferedInputStream(zip, 1 << 16));
        for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            if (entry.getName().endsWith(".xml")) {
                LawXml.split(archive, pieces);
                return;
            }
        }
        throw Trouble.changed("a title's archive holds no XML");
    }

    private static Optional<CodePlace> section(Wanted wanted) {
        return CodePlace.of(wanted, "U.S.C.").filter(place -> place.unit() == Unit.SECTION);
    }

    @Override
    public boolean covers(Wanted wanted) {
        return wanted instanceof Wanted.Law law
                && law.asAt() == null
                && section(wanted)
                        .filter(place -> !LARGE.contains(place.title()))
                        .isPresent();
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        CodePlace place = section(wanted).orElseThrow();
        String url = files(web).get(place.title());
        if (url == null) {
            return Offer.NOTHING;
        }
        if (size(url, web) > MOST_LIVE_BYTES) {
            throw Trouble.failed(
                    "title %1$s is too large to fetch while you wait: run `headnote ingest uscode --title %1$s`"
                            .formatted(place.title()));
        }
        var chapters = new ArrayList<Found>();
        split(new ByteArrayInputStream(web.get(url).body()), piece -> {
            if (SECTION.matcher(new String(piece.content(), UTF_8))
                    .results()
                    .anyMatch(section -> includes(section.group(1), place.number()))) {
                chapters.add(Editions.found(piece, url));
            }
        });
        return new Offer(chapters, List.of());
    }

    /** One element can stand for several sections, as in "s155, 155A" and "s71...78". */
    private static boolean includes(String identifier, String number) {
        int wanted = leading(number);
        return Splitter.onPattern("[, ]+")
                .splitToStream(Rubric.hyphenated(identifier).replaceAll("/us/usc/t\\w+/s", ""))
                .map(run -> Splitter.on("...").splitToList(run))
                .anyMatch(ends -> ends.size() == 1
                        ? ends.getFirst().equalsIgnoreCase(number)
                        : leading(ends.getFirst()) <= wanted && wanted <= leading(ends.getLast()));
    }

    private static int leading(String number) {
        return new Provision.Level(Unit.SECTION, number).leadingNumber();
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return section(wanted)
                .map(place -> "%s/view.xhtml?req=granuleid:USC-prelim-title%s-section%s&num=0&edition=prelim"
                        .formatted(HOME, place.title(), place.number()));
    }
}
