package org.headnote.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Small JSON values that must outlive any index, each with a revision so that processes can share them. */
public interface Records {
    record Stored(String json, long revision) {}

    /** {@code expected} is the revision that was read, or 0 for a record that must not exist yet. */
    record Update(String key, String json, long expected) {}

    Map<String, Stored> get(String kind, Collection<String> keys);

    /** Applies each update whose record is still at the expected revision, and returns the keys of the others. */
    Set<String> compareAndSet(String kind, List<Update> updates);

    default void put(String kind, String key, String json) {
        while (true) {
            Stored held = get(kind, List.of(key)).get(key);
            if (compareAndSet(kind, List.of(new Update(key, json, held == null ? 0 : held.revision())))
                    .isEmpty()) {
                return;
            }
        }
    }
}
