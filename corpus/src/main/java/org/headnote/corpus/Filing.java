package org.headnote.corpus;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Everything that the index holds for one version of one original. */
public record Filing(
        String original, long version, List<Entry> passages, List<Entry> links, List<Entry> provisions, Entry head) {
    /** Rises when stored entries change shape. An index of another format is rebuilt, not migrated. */
    public static final String FORMAT = "2";

    public static final String OTHER_FORMAT =
            "the index was built by another version of Headnote: run `headnote reindex`";

    /**
     * A head, a passage, a link or a provision.
     *
     * @param values keywords, or for a text field one string of tokens parted by spaces
     * @param order what it is sorted by: on a head its day, as YYYYMMDD or 0, and on a link its precedence
     * @param payload bytes that the engine gives back unchanged
     */
    @SuppressWarnings("ArrayRecordComponent") // Entries are only written.
    public record Entry(String id, Map<Field, Collection<String>> values, int order, byte[] payload) {}

    /** Every entry but the head. */
    public Stream<Entry> parts() {
        return Stream.of(passages, links, provisions).flatMap(List::stream);
    }

    /** The same, but also found by this id or address. */
    public Filing alsoCalled(String handle) {
        var values = new HashMap<>(head.values());
        values.put(
                Field.HANDLE,
                Stream.concat(values.getOrDefault(Field.HANDLE, List.of()).stream(), Stream.of(handle))
                        .toList());
        return new Filing(
                original,
                version,
                passages,
                links,
                provisions,
                new Entry(head.id(), values, head.order(), head.payload()));
    }
}
