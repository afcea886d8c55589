package org.headnote.crawler.crawl;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.crawler.sources.Listing;
import org.headnote.schemas.Json;
import org.headnote.store.Records;

/** The documents that failed, which each later run tries again. */
final class Retries {
    private static final String KIND = "retries-v1";

    record Held(Map<String, Listing> listings) {}

    private final Records records;
    private final String crawl;
    private final Runnable flush;
    private final Map<String, Listing> listings;

    /** {@code flush} makes safe what has been fetched, so that nothing leaves the list before it is stored. */
    Retries(Records records, String crawl, Runnable flush) {
        this.records = records;
        this.crawl = crawl;
        this.flush = flush;
        listings = new TreeMap<>(
                records.find(KIND, crawl, Held.class).map(Held::listings).orElse(Map.of()));
    }

    List<Listing> all() {
        return List.copyOf(listings.values());
    }

    boolean has(Listing listing) {
        return listing.equals(listings.get(listing.name()));
    }

    void add(Listing listing) {
        listings.put(listing.name(), listing);
        save();
    }

    /** Returns whether it was there. */
    boolean remove(String name) {
        boolean held = listings.remove(name) != null;
        if (held) {
            save();
        }
        return held;
    }

    private void save() {
        flush.run();
        records.put(KIND, crawl, Json.MAPPER.writeValueAsString(new Held(listings)));
    }
}
