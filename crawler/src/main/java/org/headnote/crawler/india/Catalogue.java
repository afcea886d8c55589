package org.headnote.crawler.india;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.headnote.crawler.sources.Bucket;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.store.Database;

/** The metadata of one bench's year, kept on disk. Its archives are downloaded newest first, and only until a judgment is found. */
final class Catalogue implements AutoCloseable {
    private final Database database = Database.scratch();
    private final Bucket bucket;
    private final Deque<Bucket.Item> unread;

    Catalogue(Bucket bucket, List<Bucket.Item> parts) {
        this.bucket = bucket;
        // Later parts are named by the time of their making.
        unread = new ArrayDeque<>(parts.stream()
                .sorted(Comparator.comparing(Bucket.Item::key).reversed())
                .toList());
        database.run(sql -> {
            sql.sql("CREATE TEMP TABLE rows (stem TEXT PRIMARY KEY, json TEXT)").update();
            sql.sql("CREATE TEMP TABLE taken (id TEXT PRIMARY KEY, size INTEGER)")
                    .update();
        });
    }

    /** What a judgment's PDF and its metadata have in common of their names. */
    static String stem(String file) {
        return Origin.name(file).replaceFirst("(?i)(?:_EN)?\\.(?:pdf|json)$", "");
    }

    Optional<PortalRow> find(String stem) throws IOException {
        while (true) {
            Optional<String> json = database.read(sql -> sql.sql("SELECT json FROM rows WHERE stem = ?")
                    .param(stem)
                    .query(String.class)
                    .optional());
            if (json.isPresent() || unread.isEmpty()) {
                return json.map(row -> Json.MAPPER.readValue(row, PortalRow.class));
            }
            load(unread.pop());
        }
    }

    /** Whether this is the largest copy so far. A day's short order must not displace its judgment. */
    boolean isFullest(String id, long size) {
        return database.read(sql -> sql.sql(
                                "INSERT INTO taken VALUES (?, ?) ON CONFLICT DO UPDATE SET size = excluded.size WHERE excluded.size > size")
                        .params(id, size)
                        .update())
                > 0;
    }

    private void load(Bucket.Item part) throws IOException {
        int members = 0;
        int rows = 0;
        try (var tar = new Tar(bucket, part, 0)) {
            for (Tar.Member member = tar.next(); member != null; member = tar.next()) {
                members++;
                String stem = stem(member.name());
                Optional<PortalRow> row = PortalRow.read(tar.content());
                if (row.isPresent()) {
                    rows++;
                    database.run(sql -> sql.sql("INSERT OR IGNORE INTO rows VALUES (?, ?)")
                            .params(stem, Json.MAPPER.writeValueAsString(row.get()))
                            .update());
                }
            }
        }
        if (members > 0 && rows == 0) {
            throw new IOException("the layout has changed: nothing in %s describes a judgment".formatted(part.key()));
        }
    }

    @Override
    public void close() {
        database.close();
    }
}
