package org.headnote.crawler.sources;

import org.headnote.crawler.web.Site;

/** Somewhere on the internet that documents come from. It is {@link Crawled}, {@link Asked}, or both. */
public interface Publisher {
    Site site();

    /** What it holds, in a few words. */
    String title();

    /** The terms on which it is used, in a sentence. */
    String terms();

    default String name() {
        return site().name();
    }
}
