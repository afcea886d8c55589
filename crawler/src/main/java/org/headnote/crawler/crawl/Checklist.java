package org.headnote.crawler.crawl;

import java.util.HashMap;
import java.util.Map;
import org.headnote.schemas.Json;
import org.headnote.store.Records;

/** The stamp with which each document or unit of work was last taken. A new one waits in memory until its documents are safe. */
final class Checklist {
    private static final String KIND = "stamp";

    private final Records records;
    private final Map<String, String> unsaved = new HashMap<>();

    Checklist(Records records) {
        this.records = records;
    }

    boolean has(String name, String stamp) {
        return stamp.equals(
                unsaved.containsKey(name)
                        ? unsaved.get(name)
                        : records.find(KIND, name, String.class).orElse(null));
    }

    /** Returns how many now wait to be saved. */
    int tick(String name, String stamp) {
        unsaved.put(name, stamp);
        return unsaved.size();
    }

    void save() {
        unsaved.forEach((name, stamp) -> records.put(KIND, name, Json.MAPPER.writeValueAsString(stamp)));
        unsaved.clear();
    }
}
