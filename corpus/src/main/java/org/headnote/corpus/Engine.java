package org.headnote.corpus;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** All that Headnote asks of an index. An engine knows nothing of law; every fault is an {@link IndexUnavailable}. */
public interface Engine extends AutoCloseable {
    enum Order {
        BEST,
        NEWEST
    }

    record Hit(String id, float score) {}

    /** The index as it now stands, including what other processes have written. */
    View view();

    @Override
    void close();

    interface View extends AutoCloseable {
        List<Hit> top(Query query, Order order, int limit);

        /** The best hit for each value of a grouped field, and of equals the lowest id. There are at most 1,000 groups. */
        List<Hit> bestOfEach(Query query, Field group);

        /** The payload of every match, in no order. */
        void scan(Query query, Consumer<byte[]> payloads);

        List<Integer> count(List<Query> queries);

        /** The number of matches for each value of a grouped field. */
        Map<String, Integer> tally(Query query, Field group);

        @Override
        void close();
    }

    /** Safe for many threads. */
    interface Writer {
        /** Puts each filing in place of whatever its original had, unless that is of a newer version. */
        void replace(List<Filing> filings);
    }
}
