package org.headnote.store;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Parts a run of things into lists of bounded weight, reading no further ahead than it must. */
public final class Batches {
    private Batches() {}

    /** A thing heavier than the limit is a list by itself. */
    public static <T> Iterator<List<T>> of(Iterator<T> things, ToIntFunction<T> weight, int limit) {
        PeekingIterator<T> rest = Iterators.peekingIterator(things);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return rest.hasNext();
            }

            @Override
            public List<T> next() {
                var batch = new ArrayList<T>();
                long total = 0;
                do {
                    batch.add(rest.next());
                    total += weight.applyAsInt(batch.getLast());
                } while (total < limit && rest.hasNext() && total + weight.applyAsInt(rest.peek()) <= limit);
                return batch;
            }
        };
    }
}
