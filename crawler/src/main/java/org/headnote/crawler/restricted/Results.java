package org.headnote.crawler.restricted;

import java.util.List;
import java.util.function.Predicate;
import org.headnote.crawler.web.Trouble;

/** The first page of a search, which is {@code whole} if the site has no more. */
record Results(List<Hit> hits, boolean whole) {
    /** That none of the first page fits does not show that the site has none. */
    List<Hit> fitting(Predicate<Hit> test) throws Trouble {
        List<Hit> fitting = hits.stream().filter(test).toList();
        if (fitting.isEmpty() && !whole) {
            throw Trouble.failed("none of its first %d results fits, and it has more".formatted(hits.size()));
        }
        return fitting;
    }
}
