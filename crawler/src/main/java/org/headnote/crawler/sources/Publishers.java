package org.headnote.crawler.sources;

import org.headnote.crawler.us.AmericanPublishers;
import org.headnote.crawler.au.AustralianPublishers;
import org.headnote.crawler.india.IndianPublishers;
import java.util.List;
import org.headnote.crawler.nz.NewZealandPublishers;
import java.util.Optional;
import org.headnote.crawler.restricted.RestrictedPublishers;
import java.util.stream.Stream;
/** Every source, in the order in which they are listed, crawled and preferred. */
public final class Publishers {
    public static final List<Publisher> ALL = Stream.of(
                    AustralianPublishers.ALL, NewZealandPublishers.ALL, IndianPublishers.ALL, AmericanPublishers.ALL, RestrictedPublishers.ALL)
            .flatMap(List::stream)
            .toList();

    private Publishers() {}

    public static Optional<Publisher> named(String name) {
        return ALL.stream().filter(publisher -> publisher.name().equalsIgnoreCase(name)).findFirst();
    }
}
