package org.headnote.crawler.nz;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class NewZealandPublishers {
    public static final List<Publisher> ALL = List.of(new NzLegislation(), new SupremeCourt());

    private NewZealandPublishers() {}
}
