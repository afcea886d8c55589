package org.headnote.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.headnote.schemas.Json;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The user's data on one machine: one SQLite file in the data folder. */
public final class LocalStore implements Store {
    static final int FORMAT = 1;
    private static final List<String> TABLES =
            List.of("""
            CREATE TABLE originals (position INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,
                version INTEGER NOT NULL, format TEXT NOT NULL, origin TEXT NOT NULL, content BLOB NOT NULL)""", """
            CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, json TEXT NOT NULL, revision INTEGER NOT NULL,
                PRIMARY KEY (kind, key))""", "CREATE TABLE failures (id TEXT PRIMARY KEY, json TEXT NOT NULL, content BLOB NOT NULL)");

    private final Database database;
    private final Removals removals;

    private LocalStore(Database database) {
        this.database = database;
        removals = new Removals(new LocalRecords(database));
    }

    public static Path file(Path dataFolder) {
        return dataFolder.resolve("headnote.db");
    }

    public static LocalStore open(Path dataFolder) throws IOException {
        Files.createDirectories(dataFolder);
        var database = Database.durable(file(dataFolder));
        if (database.read(LocalStore::format) == 0) {
            database.write(sql -> {
                // Another process may have got here first.
                if (format(sql) == 0) {
                    TABLES.forEach(table -> sql.sql(table).update());
                    sql.sql("PRAGMA user_version = " + FORMAT).update();
                }
            });
        }
        int format = database.read(LocalStore::format);
        if (format != FORMAT) {
            database.close();
            throw new IOException("%s has format %d, from a newer Headnote than this one: upgrade Headnote"
                    .formatted(file(dataFolder), format));
        }
        return new LocalStore(database);
    }

    static int format(JdbcClient sql) {
        return sql.sql("PRAGMA user_version").query(Integer.class).single();
    }

    /** The last position that the log of originals has given out, even if that original has since been erased. */
    public long lastPosition() {
        return database.read(
                sql -> sql.sql("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'originals'")
                        .query(Long.class)
                        .single());
    }

    public OriginalLog originals() {
        return new OriginalLog(database);
    }

    @Override
    public Records records() {
        return new LocalRecords(database);
    }

    @Override
    public Removals removals() {
        return removals;
    }

    @Override
    public void erase(Collection<String> originals) {
        new Transcripts(records()).erase(originals);
        database.write(sql -> sql.sql("DELETE FROM originals WHERE key IN (SELECT value FROM json_each(?))")
                .param(Json.MAPPER.writeValueAsString(originals))
                .update());
        // Deleted pages are zeroed, but their old selves stay in the write-ahead log until it is emptied.
        database.read(sql -> sql.sql("PRAGMA wal_checkpoint(TRUNCATE)").query().listOfRows());
    }

    @Override
    public Failures failures() {
        return new LocalFailures(database);
    }

    @Override
    public void close() {
        database.close();
    }
}
