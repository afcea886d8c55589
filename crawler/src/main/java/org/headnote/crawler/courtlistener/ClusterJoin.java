package org.headnote.crawler.courtlistener;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.Json;
import org.headnote.store.Database;
import org.headnote.store.Packing;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Joins an export's tables on disk, since they come in no useful order and can be far larger than memory. A join in a file goes on after a break. */
final class ClusterJoin implements AutoCloseable {
    interface Joined {
        void accept(String clusterId, long line, byte[] json);
    }

    private record Stored(String owner, long line, ObjectNode columns) {}

    /** Only these columns of a docket or a court say anything about the decision. */
    private static final Map<String, Set<String>> KEPT =
            Map.of("dockets", Set.of("court_id", "docket_number"), "courts", Set.of("full_name"));

    private static final int SMALL_ROW = 512;
    private static final int CLUSTERS_BETWEEN_MARKS = 2000;
    private static final String GIVEN = "given";

    private final Database database = Database.scratch();
    private final Choice choice;

    /** With no file, the join is in the temporary folder, and is gone when it is closed. */
    ClusterJoin(@Nullable Path file, Choice choice) {
        this.choice = choice;
        database.run(sql -> {
            sql.sql("ATTACH ? AS joined")
                    .param(file == null ? "" : file.toString())
                    .update();
            sql.sql(
                            "CREATE TABLE IF NOT EXISTS joined.rows (kind TEXT, owner TEXT, line INTEGER, packed INTEGER, json BLOB)")
                    .update();
            sql.sql("CREATE TABLE IF NOT EXISTS joined.marks (step TEXT PRIMARY KEY, reached TEXT)")
                    .update();
        });
    }

    /** Whether an earlier run loaded this table. If so, the choice is reminded of what it kept. */
    boolean recalls(String table) {
        if (reached(table).isEmpty()) {
            return false;
        }
        if (Choice.learnsFrom(table) && reached("opinions").isEmpty()) {
            each(
                    "kind = ?",
                    stored -> {
                        var row = new HashMap<String, String>(Map.of("id", stored.owner()));
                        stored.columns().forEachEntry((column, value) -> row.put(column, value.asString()));
                        choice.keeps(table, row);
                    },
                    table);
        }
        return true;
    }

    /** Loads the whole table, or none of it. */
    void load(String table, BulkTable rows) throws IOException {
        String ownerColumn = table.equals("opinions") || table.equals("citations") ? "cluster_id" : "id";
        rows.require(ownerColumn);
        database.write(sql -> {
            for (BulkTable.Row row = rows.next(); row != null; row = rows.next()) {
                Map<String, String> columns = row.columns();
                String owner = columns.get(ownerColumn);
                if (owner == null) {
                    rows.reject(row, "the row has no " + ownerColumn);
                } else if (choice.keeps(table, columns)) {
                    columns.keySet().retainAll(KEPT.getOrDefault(table, columns.keySet()));
                    ClusterReader.dropSpareTexts(columns);
                    byte[] json = Json.MAPPER.writeValueAsBytes(columns);
                    boolean packed = json.length > SMALL_ROW;
                    sql.sql("INSERT INTO rows VALUES (?, ?, ?, ?, ?)")
                            .params(table, owner, row.line(), packed, packed ? Packing.pack(json) : json)
                            .update();
                }
            }
            mark(table, "");
        });
    }

    /** Gives each cluster with its court, citations and opinions. Those given before a {@code flush} are not given by a later run. */
    void clusters(Joined joined, Runnable flush) {
        database.write(sql -> sql.sql("CREATE INDEX IF NOT EXISTS joined.owners ON rows (kind, owner)")
                .update());
        for (String from = reached(GIVEN).orElse(""); ; ) {
            String after = from;
            Optional<String> last = database.read(sql -> sql.sql(
                            "SELECT max(owner) FROM (SELECT owner FROM rows WHERE kind = 'opinion-clusters' AND owner > ? ORDER BY owner LIMIT ?)")
                    .params(after, CLUSTERS_BETWEEN_MARKS)
                    .query(String.class)
                    .optional());
            if (last.isEmpty()) {
                return;
            }
            each(
                    "kind = 'opinion-clusters' AND owner > ? AND owner <= ?",
                    stored -> joined.accept(stored.owner(), stored.line(), whole(stored)),
                    after,
                    last.get());
            flush.run();
            from = last.get();
            mark(GIVEN, from);
        }
    }

    private byte[] whole(Stored stored) {
        ObjectNode cluster = stored.columns();
        owned("dockets", cluster.path("docket_id").asString("")).forEach(cluster::setAll);
        owned("courts", cluster.path("court_id").asString(""))
                .forEach(court -> cluster.set("court_name", court.get("full_name")));
        cluster.putArray("citations").addAll(owned("citations", stored.owner()));
        cluster.putArray("opinions").addAll(owned("opinions", stored.owner()));
        return Json.MAPPER.writeValueAsBytes(cluster);
    }

    /** Gives each opinion whose cluster is missing, as happens because tables are exported hours apart. */
    void orphans(Joined joined) {
        each(
                "kind = 'opinions' AND NOT EXISTS (SELECT 1 FROM rows cluster WHERE cluster.kind = 'opinion-clusters' AND cluster.owner = rows.owner)",
                stored ->
                        joined.accept(stored.owner(), stored.line(), Json.MAPPER.writeValueAsBytes(stored.columns())));
    }

    /** In order of id, so that an export's row order does not make a decision look changed. */
    private List<ObjectNode> owned(String kind, String owner) {
        var rows = new ArrayList<ObjectNode>();
        each("kind = ? AND owner = ?", stored -> rows.add(stored.columns()), kind, owner);
        rows.sort(Comparator.comparingLong(row -> row.path("id").asLong(0)));
        return rows;
    }

    private void each(String condition, Consumer<Stored> action, Object... parameters) {
        database.run(sql -> sql.sql("SELECT owner, line, packed, json FROM rows WHERE " + condition)
                .params(parameters)
                .query(row -> {
                    byte[] json = row.getBoolean(3) ? Packing.unpack(row.getBytes(4)) : row.getBytes(4);
                    action.accept(
                            new Stored(row.getString(1), row.getLong(2), (ObjectNode) Json.MAPPER.readTree(json)));
                }));
    }

    private Optional<String> reached(String step) {
        return database.read(sql -> sql.sql("SELECT reached FROM marks WHERE step = ?")
                .param(step)
                .query(String.class)
                .optional());
    }

    private void mark(String step, String reached) {
        database.run(sql -> sql.sql("REPLACE INTO marks VALUES (?, ?)")
                .params(step, reached)
                .update());
    }

    @Override
    public void close() {
        database.close();
    }
}
