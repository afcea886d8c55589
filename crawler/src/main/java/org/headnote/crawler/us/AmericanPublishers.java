package org.headnote.crawler.us;

import java.util.List;
import org.headnote.crawler.courtlistener.CourtListener;
import org.headnote.crawler.courtlistener.CourtListenerBulk;
import org.headnote.crawler.sources.Publisher;

public final class AmericanPublishers {
    public static final List<Publisher> ALL = List.of(
            new CourtListener(),
            new CourtListenerBulk(),
            new CaselawAccessProject(),
            new UsCode(),
            new FederalRegulations());

    private AmericanPublishers() {}
}
