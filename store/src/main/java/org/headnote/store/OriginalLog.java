package org.headnote.store;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;

/** The newest version of every original, in the order of arrival, so that an index can resume from a position. */
public final class OriginalLog {
    public record Logged(long position, Original original) {}

    private final Database database;

    OriginalLog(Database database) {
        this.database = database;
    }

    /** Stores the originals durably, and returns the position of the last. */
    public long append(List<Original> originals) {
        // Packed first, so that the workers' reads do not wait for it.
        Iterator<byte[]> packed = originals.stream()
                .map(original -> Packing.pack(original.content()))
                .toList()
                .iterator();
        database.write(sql -> {
            for (Original original : originals) {
                sql.sql("DELETE FROM originals WHERE key = ? AND version <= ?")
                        .params(original.key(), original.version())
                        .update();
                sql.sql(
                                "INSERT OR IGNORE INTO originals (key, version, format, origin, content) VALUES (?, ?, ?, ?, ?)")
                        .params(
                                original.key(),
                                original.version(),
                                original.format().name(),
                                Json.MAPPER.writeValueAsString(original.origin()),
                                packed.next())
                        .update();
            }
        });
        return database.read(sql -> sql.sql("SELECT coalesce(max(position), 0) FROM originals")
                .query(Long.class)
                .single());
    }

    public Optional<Logged> next(long after) {
        return database.read(sql -> sql.sql("SELECT * FROM originals WHERE position > ? ORDER BY position LIMIT 1")
                .param(after)
                .query((row, _) -> new Logged(
                        row.getLong("position"),
                        new Original(
                                row.getString("key"),
                                row.getLong("version"),
                                Format.valueOf(row.getString("format")),
                                Json.MAPPER.readValue(row.getString("origin"), Origin.class),
                                Packing.unpack(row.getBytes("content")))))
                .optional());
    }

    public long countAfter(long position) {
        return database.read(sql -> sql.sql("SELECT count(*) FROM originals WHERE position > ?")
                .param(position)
                .query(Long.class)
                .single());
    }
}
