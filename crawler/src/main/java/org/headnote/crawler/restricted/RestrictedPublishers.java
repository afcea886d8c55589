package org.headnote.crawler.restricted;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class RestrictedPublishers {
    public static final List<Publisher> ALL = List.of(
            new NswCaselaw(),
            new Lii("austlii", "AustLII's cases and legislation, for every state and territory", LiiAddresses.AUSTLII),
            new Lii("nzlii", "NZLII's cases and legislation", LiiAddresses.NZLII));

    private RestrictedPublishers() {}
}
