package org.headnote.crawler.web;

import java.time.InstantSource;
import java.util.Optional;
import org.headnote.store.Records;

/** What paid calls to a site have cost over the last day, and the most that they may, in the site's currency. */
public record Budget(double spent, double limit) {
    /** Empty if the site's calls are free. */
    public static Optional<Budget> of(Terms terms, Records records) {
        if (terms.site().budget() == 0) {
            return Optional.empty();
        }
        long hundredths = new Turns(records, terms.site().name(), InstantSource.system()).used("budget");
        return Optional.of(new Budget(hundredths / 100.0, terms.budget()));
    }
}
