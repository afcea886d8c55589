package org.headnote.store;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.headnote.schemas.Json;
import org.springframework.jdbc.core.simple.JdbcClient;

record LocalRecords(Database database) implements Records {
    @Override
    public Map<String, Stored> get(String kind, Collection<String> keys) {
        return database.read(sql -> sql
                .sql(
                        "SELECT key, json, revision FROM records WHERE kind = ? AND key IN (SELECT value FROM json_each(?))")
                .params(kind, Json.MAPPER.writeValueAsString(keys))
                .query((row, _) -> Map.entry(row.getString(1), new Stored(row.getString(2), row.getLong(3))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    @Override
    public Set<String> compareAndSet(String kind, List<Update> updates) {
        var refused = new HashSet<String>();
        database.write(sql -> {
            for (Update update : updates) {
                JdbcClient.StatementSpec statement = update.expected() == 0
                        ? sql.sql("INSERT OR IGNORE INTO records VALUES (?, ?, ?, 1)")
                                .params(kind, update.key(), update.json())
                        : sql.sql(
                                        "UPDATE records SET json = ?, revision = revision + 1 WHERE kind = ? AND key = ? AND revision = ?")
                                .params(update.json(), kind, update.key(), update.expected());
                if (statement.update() == 0) {
                    refused.add(update.key());
                }
            }
        });
        return refused;
    }

    @Override
    public void delete(String kind, Collection<String> keys) {
        database.write(sql -> sql.sql("DELETE FROM records WHERE kind = ? AND key IN (SELECT value FROM json_each(?))")
                .params(kind, Json.MAPPER.writeValueAsString(keys))
                .update());
    }
}
