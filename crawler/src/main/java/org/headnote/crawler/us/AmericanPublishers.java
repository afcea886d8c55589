package org.headnote.crawler.us;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class AmericanPublishers {
    public static final List<Publisher> ALL = List.of();

    private AmericanPublishers() {}
}
