package org.headnote.crawler.india;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class IndianPublishers {
    public static final List<Publisher> ALL =
            List.of(new SupremeCourtReports(), new HighCourts(), new Kanoon(), new IndiaCode());

    private IndianPublishers() {}
}
