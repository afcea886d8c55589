package org.headnote.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Original;

/** A whole and consistent copy of a data folder's database, in one file. */
public final class Snapshot {
    private Snapshot() {}

    /** Copies the database as of one moment, while others go on writing to it. */
    public static void take(Path dataFolder, Path file) throws IOException {
        try (Database database = Database.durable(LocalStore.file(dataFolder))) {
            database.run(sql -> sql.sql("VACUUM INTO ?")
                    .param(file.toAbsolutePath().toString())
                    .update());
        } catch (org.springframework.dao.DataAccessException e) {
            throw new IOException("the backup failed: " + Causes.of(e.getMostSpecificCause()), e);
        }
    }

    /** Adds originals to a copy, and returns how many it then holds. */
    public static long add(Path file, List<Original> originals) {
        try (Database database = Database.single(file)) {
            var log = new OriginalLog(database);
            log.append(originals);
            return log.countAfter(0);
        }
    }

    /** Refuses a file that is not a sound copy. */
    public static void verify(Path file) {
        try (Database database = Database.single(file)) {
            int format = database.read(LocalStore::format);
            if (format > LocalStore.FORMAT) {
                throw new IllegalArgumentException(
                        "that backup is from a newer Headnote than this one: upgrade Headnote");
            }
            new OriginalLog(database).countAfter(0);
            if (format < 1
                    || !database.read(sql -> sql.sql("PRAGMA quick_check(1)")
                            .query(String.class)
                            .single()
                            .equals("ok"))) {
                throw new IllegalArgumentException("that backup is damaged");
            }
        } catch (org.springframework.dao.DataAccessException e) {
            throw new IllegalArgumentException("that file is not a Headnote backup, or is damaged", e);
        }
    }
}
