package org.headnote.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.headnote.schemas.Json;

/** Small JSON values that must outlive any index, each with a revision so that processes can share them. */
public interface Records {
    record Stored(String json, long revision) {}

    /** {@code expected} is the revision that was read, or 0 for a record that must not exist yet. */
    record Update(String key, String json, long expected) {}

    Map<String, Stored> get(String kind, Collection<String> keys);

    /** Applies each update whose record is still at the expected revision, and returns the keys of the others. */
    Set<String> compareAndSet(String kind, List<Update> updates);

    void delete(String kind, Collection<String> keys);

    default void put(String kind, String key, String json) {
        change(kind, key, _ -> json);
    }

    default <T> Optional<T> find(String kind, String key, Class<T> type) {
        return Optional.ofNullable(get(kind, List.of(key)).get(key))
                .map(stored -> Json.MAPPER.readValue(stored.json(), type));
    }

    /** Returns the new value. The change is tried again if another process gets in first. */
    default <T> T update(String kind, String key, Class<T> type, Function<Optional<T>, T> change) {
        return Json.MAPPER.readValue(
                change(
                        kind,
                        key,
                        held -> Json.MAPPER.writeValueAsString(
                                change.apply(held.map(json -> Json.MAPPER.readValue(json, type))))),
                type);
    }

    private String change(String kind, String key, Function<Optional<String>, String> change) {
        while (true) {
            Optional<Stored> held = Optional.ofNullable(get(kind, List.of(key)).get(key));
            String json = change.apply(held.map(Stored::json));
            if (compareAndSet(
                            kind,
                            List.of(new Update(
                                    key, json, held.map(Stored::revision).orElse(0L))))
                    .isEmpty()) {
                return json;
            }
        }
    }
}
