package org.headnote.crawler.sources;

import com.google.common.collect.Comparators;
import java.time.LocalDate;

/** The position of a crawl that goes by dates. */
public record Reached(String day) {
    /** Where a crawl starts: so many days before its position, since what is listed late bears an earlier date. */
    public static LocalDate from(Visit visit, int daysReread) {
        LocalDate first = visit.since();
        return visit.position(Reached.class)
                .map(held -> Comparators.max(first, LocalDate.parse(held.day()).minusDays(daysReread)))
                .orElse(first);
    }
}
