package org.headnote.store;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;

record LocalFailures(Database database) implements Failures {
    @Override
    public void add(Failure failure) {
        database.write(sql -> sql.sql("INSERT OR REPLACE INTO failures VALUES (?, ?, ?)")
                .params(
                        failure.id(),
                        Json.MAPPER.writeValueAsString(failure.withoutContent()),
                        Packing.pack(failure.content()))
                .update());
    }

    @Override
    public List<Failure> list() {
        return select("ORDER BY rowid");
    }

    @Override
    public List<Failure> among(Collection<String> ids) {
        return select("WHERE id IN (SELECT value FROM json_each(?))", Json.MAPPER.writeValueAsString(ids));
    }

    private List<Failure> select(String clause, Object... parameters) {
        return database.read(sql -> sql.sql("SELECT json FROM failures " + clause)
                .params(parameters)
                .query((row, _) -> Json.MAPPER.readValue(row.getString(1), Failure.class))
                .list());
    }

    @Override
    public Optional<Failure> get(String id) {
        return database.read(sql -> sql.sql("SELECT json, content FROM failures WHERE id = ?")
                .param(id)
                .query((row, _) -> Json.MAPPER
                        .readValue(row.getString(1), Failure.class)
                        .withContent(Packing.unpack(row.getBytes(2))))
                .optional());
    }

    @Override
    public void remove(Collection<String> ids) {
        if (!ids.isEmpty()) {
            database.write(sql -> sql.sql("DELETE FROM failures WHERE id IN (SELECT value FROM json_each(?))")
                    .param(Json.MAPPER.writeValueAsString(ids))
                    .update());
        }
    }
}
