package org.headnote.crawler.sources;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.crawler.au.AustralianPublishers;
import org.headnote.crawler.india.IndianPublishers;
import org.headnote.crawler.jade.Jade;
import org.headnote.crawler.nz.NewZealandPublishers;
import org.headnote.crawler.restricted.RestrictedPublishers;
import org.headnote.crawler.us.AmericanPublishers;

/** Every source, in the order in which they are listed, crawled and preferred. */
public final class Publishers {
    public static final List<Publisher> ALL = Stream.of(
                    AustralianPublishers.ALL,
                    NewZealandPublishers.ALL,
                    IndianPublishers.ALL,
                    AmericanPublishers.ALL,
                    RestrictedPublishers.ALL,
                    List.<Publisher>of(new Jade()))
            .flatMap(List::stream)
            .toList();

    private Publishers() {}

    public static Optional<Publisher> named(String name) {
        return ALL.stream()
                .filter(publisher -> publisher.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
