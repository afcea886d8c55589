package org.headnote.crawler.crawl;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.web.Terms;
import org.headnote.store.Records;
import org.headnote.store.Removals;
import org.headnote.store.Removed;
import org.jspecify.annotations.Nullable;

/** A source's terms, state and runs, the latest first. */
public record SourceState(
        String name,
        String title,
        List<String> uses,
        String terms,
        boolean on,
        @Nullable String whyOff,
        boolean running,
        @Nullable String lastSuccess,
        List<Logbook.Run> runs,
        List<String> unconfirmed,
        List<String> withdrawn) {
    public static SourceState of(Publisher publisher, Function<String, Optional<String>> settings, Records records) {
        String name = publisher.name();
        var uses = new ArrayList<String>();
        if (publisher instanceof Crawled crawled) {
            uses.add(crawled.isBulk() ? "bulk" : "incremental");
        }
        if (publisher instanceof Asked) {
            uses.add("live");
        }
        String off = new Terms(publisher.site(), settings).whyOff().orElse(null);
        Logbook.Entries log = new Logbook(records, name).read();
        Removed removed = new Removals(records).current();
        // CourtListener's bulk files and its API give originals of one name.
        String prefix = name.replaceFirst("-bulk$", "") + ":";
        return new SourceState(
                name,
                publisher.title(),
                uses,
                publisher.terms(),
                off == null,
                off,
                Lease.isHeld(records, name),
                log.lastSuccess(),
                log.runs(),
                List.copyOf(new TreeSet<>(log.unconfirmed())),
                Sets.union(removed.withdrawn(), removed.restricted().keySet()).stream()
                        .filter(original -> original.startsWith(prefix))
                        .sorted()
                        .toList());
    }
}
