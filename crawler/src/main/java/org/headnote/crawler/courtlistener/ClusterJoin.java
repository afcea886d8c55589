package org.headnote.crawler.courtlistener;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.headnote.schemas.Json;
import org.headnote.store.Database;
import org.headnote.store.Packing;
import tools.jackson.databind.node.ObjectNode;

/** Joins an export's tables on disk, since they come in no useful order and can be far larger than memory. */
final class ClusterJoin implements AutoCloseable {
    interface Joined {
        void accept(String clusterId, long line, byte[] json);
    }

    private record Stored(String owner, long line, ObjectNode columns) {}

    /** Only these columns of a docket or a court say anything about the decision. */
    private static final Map<String, Set<String>> KEPT =
            Map.of("dockets", Set.of("court_id", "docket_number"), "courts", Set.of("full_name"));

    private static final int SMALL_ROW = 512;

    private final Database database = Database.scratch();

    ClusterJoin() {
        database.write(sql -> sql.sql(
                        "CREATE TEMP TABLE rows (kind TEXT, owner TEXT, line INTEGER, packed INTEGER, json BLOB)")
                .update());
    }

    void load(String table, BulkTable rows, Choice choice) throws IOException {
        String ownerColumn = table.equals("opinions") || table.equals("citations") ? "cluster_id" : "id";
        rows.require(ownerColumn);
        database.write(sql -> {
            for (BulkTable.Row row = rows.next(); row != null; row = rows.next()) {
                String owner = row.columns().get(ownerColumn);
                if (owner == null) {
                    rows.reject(row, "the row has no " + ownerColumn);
                    continue;
                }
                if (!choice.keeps(table, row.columns())) {
                    continue;
                }
                row.columns()
                        .keySet()
                        .retainAll(KEPT.getOrDefault(table, row.columns().keySet()));
                byte[] json = Json.MAPPER.writeValueAsBytes(row.columns());
                boolean packed = json.length > SMALL_ROW;
                sql.sql("INSERT INTO rows VALUES (?, ?, ?, ?, ?)")
                        .params(table, owner, row.line(), packed, packed ? Packing.pack(json) : json)
                        .update();
            }
        });
    }

    /** Gives each cluster with its court, citations and opinions. */
    void clusters(Joined joined) {
        database.write(
                sql -> sql.sql("CREATE INDEX temp.owners ON rows (kind, owner)").update());
        each("kind = 'opinion-clusters'", stored -> {
            ObjectNode cluster = stored.columns();
            owned("dockets", cluster.path("docket_id").asString("")).forEach(cluster::setAll);
            owned("courts", cluster.path("court_id").asString(""))
                    .forEach(court -> cluster.set("court_name", court.get("full_name")));
            cluster.putArray("citations").addAll(owned("citations", stored.owner()));
            cluster.putArray("opinions").addAll(owned("opinions", stored.owner()));
            joined.accept(stored.owner(), stored.line(), Json.MAPPER.writeValueAsBytes(cluster));
        });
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

    @Override
    public void close() {
        database.close();
    }
}
