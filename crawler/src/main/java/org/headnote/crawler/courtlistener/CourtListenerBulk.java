package org.headnote.crawler.courtlistener;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.headnote.crawler.sources.Bucket;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;

/** CourtListener's quarterly export. Its tables and their join are kept on disk until they have been read, so that a break costs little. */
public final class CourtListenerBulk implements Crawled {
    private static final String HOST = "com-courtlistener-storage.s3-us-west-2.amazonaws.com";
    private static final String FOLDER = "bulk-data/";
    private static final Pattern TABLE = Pattern.compile(FOLDER + "([a-z-]+)-(\\d{4}-\\d\\d-\\d\\d)\\.csv\\.bz2");
    /** An export that fails still uploads an archive of nothing. */
    private static final int EMPTY_BZIP2 = 14;

    @Override
    public Site site() {
        return Site.api("courtlistener-bulk", HOST);
    }

    @Override
    public String title() {
        return "US federal and state decisions, from CourtListener's quarterly export";
    }

    @Override
    public String terms() {
        return "Free of known copyright restrictions; not for uses that the Fair Credit Reporting Act covers.";
    }

    @Override
    public boolean isBulk() {
        return true;
    }

    @Override
    public void crawl(Visit visit) throws IOException {
        var choice = new Choice(visit.selection());
        var bucket = new Bucket(HOST, visit.web());
        Map.Entry<String, Map<String, Bucket.Item>> newest = newest(bucket, choice.tables());
        List<Bucket.Item> tables =
                choice.tables().stream().map(newest.getValue()::get).toList();
        String stamp = Failure.idOf(tables.toString());
        if (visit.isFinished("export", stamp)) {
            return;
        }
        Path folder = visit.folder().resolve(stamp);
        long left = tables.stream()
                .mapToLong(table -> table.size() - file(folder, table).toFile().length())
                .sum();
        visit.announce("the export of " + newest.getKey(), left);
        prepare(visit.folder(), folder, left);
        var export = new BulkExport(folder, LocalDate.parse(newest.getKey()));
        Function<Path, Origin> origins = file -> Origin.remote(name(), bucket.url(FOLDER + file.getFileName()), 0);
        for (Bucket.Item table : tables) {
            download(visit, bucket, table, file(folder, table));
            if (table.equals(tables.getFirst())) {
                checkCourts(visit, export, file(folder, table), origins);
            }
        }
        export.read(
                visit.sink(),
                choice,
                origins,
                folder.resolve(Failure.idOf(visit.selection().text()) + ".db"));
        visit.finished("export", stamp);
        PathUtils.deleteDirectory(folder);
    }

    /** Tables appear one by one over many hours, so the latest date may not have them all. */
    private static Map.Entry<String, Map<String, Bucket.Item>> newest(Bucket bucket, List<String> needed)
            throws Trouble {
        var exports = new TreeMap<String, Map<String, Bucket.Item>>(Comparator.reverseOrder());
        for (Bucket.Item item : bucket.items(FOLDER)) {
            Matcher name = TABLE.matcher(item.key());
            if (name.matches() && item.size() > EMPTY_BZIP2) {
                exports.computeIfAbsent(name.group(2), _ -> new HashMap<>()).put(name.group(1), item);
            }
        }
        return exports.entrySet().stream()
                .filter(export -> export.getValue().keySet().containsAll(needed))
                .findFirst()
                .orElseThrow(() -> Trouble.changed("the bucket lists no complete export"));
    }

    private static void prepare(Path downloads, Path folder, long needed) throws IOException {
        if (!Files.exists(folder)) {
            // What is left of an older export can no longer be finished.
            PathUtils.cleanDirectory(downloads);
            Files.createDirectory(folder);
        }
        long free = Files.getFileStore(folder).getUsableSpace();
        if (free < needed) {
            throw new IOException("the export needs %,d MB in %s, which has %,d MB free"
                    .formatted(needed >> 20, downloads, free >> 20));
        }
    }

    private static Path file(Path folder, Bucket.Item table) {
        return folder.resolve(Origin.name(table.key()));
    }

    private static void download(Visit visit, Bucket bucket, Bucket.Item table, Path file) throws IOException {
        long held = file.toFile().length();
        if (held < table.size()) {
            try (InputStream in = visit.web().download(Request.get(bucket.url(table.key())), held);
                    OutputStream out =
                            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                var buffer = new byte[1 << 16];
                for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                    out.write(buffer, 0, read);
                    visit.sink().advanced(read);
                }
            }
        }
        if (Files.size(file) != table.size()) {
            Files.delete(file);
            throw Trouble.failed(table.key() + " is not of the size that the bucket lists");
        }
    }

    /** A mistyped court is caught before the large tables are fetched. */
    private static void checkCourts(Visit visit, BulkExport export, Path table, Function<Path, Origin> origins)
            throws IOException {
        var unknown = new ArrayList<>(Choice.courts(visit.selection()));
        try (var rows = new BulkTable(table, export.date(), origins.apply(table), visit.sink())) {
            rows.require("id");
            for (BulkTable.Row row = rows.next(); row != null; row = rows.next()) {
                unknown.remove(row.columns().get("id"));
            }
        }
        if (!unknown.isEmpty()) {
            throw Choice.unknown(unknown.getFirst());
        }
    }
}
