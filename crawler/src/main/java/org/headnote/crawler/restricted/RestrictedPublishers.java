package org.headnote.crawler.restricted;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class RestrictedPublishers {
    public static final List<Publisher> ALL = List.of();

    private RestrictedPublishers() {}
}
