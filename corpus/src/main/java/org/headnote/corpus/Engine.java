package org.headnote.corpus;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.headnote.store.Unavailable;

/** All that Headnote asks of an index. An engine knows nothing of law; every fault is an {@link Unavailable}. */
public interface Engine extends AutoCloseable {
    String TOO_BROAD = "the search stands for too many words: give its wildcards more letters";

    enum Order {
        BEST,
        NEWEST,
        OLDEST,
        /** Links from the highest court first, then the newest. */
        PRECEDENCE
    }

    record Hit(String id, float score) {}

    @SuppressWarnings("ArrayRecordComponent") // It is only read.
    record Loaded(byte[] payload, float score) {}

    /** The payloads of a link and of its original's head, which may be of another version. */
    @SuppressWarnings("ArrayRecordComponent") // It is only read.
    record Joined(byte[] link, byte[] head) {}

    /** The index as it now stands, including what other processes have written. */
    View view();

    @Override
    void close();

    interface View extends AutoCloseable {
        /** Up to so many matches, in no order and with nothing loaded. */
        List<Hit> hits(Query query, int limit);

        /** The payloads of the first heads, links or provisions in that order. */
        List<Loaded> first(Query query, Order order, int limit);

        /** The best hit for each value of a grouped field, and of equals the lowest id. There are at most 1,000 groups. */
        List<Hit> bestOfEach(Query query, Field group);

        /** The payload of every match, in no order. */
        void scan(Query query, Consumer<byte[]> payloads);

        /** Every matching link, in no order; empty if there are more than {@code most}. */
        Optional<List<Joined>> withHeads(Query query, int most);

        List<Integer> count(List<Query> queries);

        /** The number of matches for each value of a grouped field. */
        Map<String, Integer> tally(Query query, Field group);

        /** The tally of at least the commonest values, for a field with too many to list. Counts may fall short. */
        default Map<String, Integer> commonest(Query query, Field group, int values) {
            return tally(query, group);
        }

        @Override
        void close();
    }

    /** Safe for many threads. */
    interface Writer {
        /** Puts each filing in place of whatever its original had, unless that is newer. Returns why any original was refused. */
        Map<String, String> replace(List<Filing> filings);

        /** The version written for each of these originals that has one, searchable yet or not. */
        Map<String, Long> versions(Collection<String> originals);

        /** Deletes every entry of these originals, and has the files that held them rewritten. */
        void erase(Collection<String> originals);
    }
}
