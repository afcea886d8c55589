package org.headnote.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.headnote.schemas.Json;
import org.headnote.schemas.Page;

/** What OCR made of an original's pages. It is costly to make again, so it is kept among the records. */
public record Transcripts(Records records) {
    private static final String PAGES = "transcript-v1";
    /** How far an original's stored pages go, since records cannot be listed. */
    private static final String EXTENTS = "transcript-extent";

    /** The {@code digest} names the file that was read, and the {@code edition} the settings. */
    public record Transcript(String digest, String edition, Page page) {}

    public Map<Integer, Transcript> get(String original, List<Integer> pages) {
        Map<String, Integer> keys = Maps.uniqueIndex(pages, index -> key(original, index));
        return records.get(PAGES, keys.keySet()).entrySet().stream()
                .collect(toMap(
                        stored -> requireNonNull(keys.get(stored.getKey())),
                        stored -> Json.MAPPER.readValue(stored.getValue().json(), Transcript.class)));
    }

    public void put(String original, int index, Transcript transcript) {
        records.update(EXTENTS, original, Integer.class, extent -> Math.max(extent.orElse(0), index + 1));
        records.put(PAGES, key(original, index), Json.MAPPER.writeValueAsString(transcript));
    }

    public void erase(Collection<String> originals) {
        records.get(EXTENTS, originals).forEach((original, extent) -> {
            records.delete(
                    PAGES,
                    IntStream.range(0, Integer.parseInt(extent.json()))
                            .mapToObj(index -> key(original, index))
                            .toList());
            records.delete(EXTENTS, List.of(original));
        });
    }

    private static String key(String original, int index) {
        return original + "#" + index;
    }
}
