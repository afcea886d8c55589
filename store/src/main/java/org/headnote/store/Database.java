package org.headnote.store;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.sqlite.SQLiteConfig;

/** One SQLite connection, used by one thread at a time. */
public final class Database implements AutoCloseable {
    private final SingleConnectionDataSource connection;
    private final JdbcClient client;
    private final TransactionTemplate transactions;

    private Database(String location, SQLiteConfig config) {
        connection = new SingleConnectionDataSource("jdbc:sqlite:" + location, true);
        connection.setConnectionProperties(config.toProperties());
        client = JdbcClient.create(connection);
        transactions = new TransactionTemplate(new JdbcTransactionManager(connection));
    }

    static Database durable(Path file) {
        var config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(60_000);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return new Database(file.toUri().toString(), config);
    }

    /** A database with no write-ahead log, which is whole in its one file. */
    static Database single(Path file) {
        return new Database(file.toUri().toString(), new SQLiteConfig());
    }

    /** A database for TEMP tables, which SQLite keeps on disk and deletes however the process ends. */
    public static Database scratch() {
        var config = new SQLiteConfig();
        config.setTempStore(SQLiteConfig.TempStore.FILE);
        return new Database(":memory:", config);
    }

    public synchronized <T> T read(Function<JdbcClient, T> work) {
        return work.apply(client);
    }

    public synchronized void run(Consumer<JdbcClient> work) {
        work.accept(client);
    }

    /** Does the work in one transaction. */
    public synchronized void write(Consumer<JdbcClient> work) {
        transactions.executeWithoutResult(_ -> work.accept(client));
    }

    @Override
    public synchronized void close() {
        connection.destroy();
    }
}
