package org.headnote.crawler.au;

import java.util.List;
import org.headnote.crawler.sources.Publisher;

public final class AustralianPublishers {
    public static final List<Publisher> ALL = List.of(
            new OpenCorpus(),
            new CommonwealthRegister(),
            new StateRegister("qld", "Queensland", "OQPC-BrowseDataSource"),
            new StateRegister("tas", "Tasmanian", "EnAct-BrowseDataSource"),
            new HighCourt());

    private AustralianPublishers() {}
}
