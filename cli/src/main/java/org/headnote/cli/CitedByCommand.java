package org.headnote.cli;

import org.headnote.research.CitedBy;
import org.headnote.research.Research;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "cited-by", description = "Lists the held cases that cite an authority.")
final class CitedByCommand extends AuthorityQuestion<CitedBy.Answer> {
    @Option(names = "--paragraph", paramLabel = "N", description = "Only cases that pinpoint this paragraph.")
    private @Nullable String paragraph;

    @Option(names = "--cites", description = "List what it cites, instead.")
    private boolean cites;

    @Option(
            names = "--treatment",
            paramLabel = "LABEL",
            description = "positive, negative, or a label such as followed.")
    private @Nullable String treatment;

    @Option(names = "--words", paramLabel = "QUERY", description = "Only citing cases that have these words.")
    private @Nullable String query;

    @Mixin
    private final Filters filters = new Filters();

    @Option(names = "--limit", paramLabel = "N", description = "From 1 to 50; 10 by default.")
    private @Nullable Integer limit;

    @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on from an earlier answer.")
    private @Nullable String cursor;

    @Option(names = "--live", description = "Also ask the enabled sources for citing cases.")
    private boolean live;

    CitedByCommand(Session session) {
        super(session);
    }

    @Override
    CitedBy.Answer ask(Research research) {
        return research.citedBy(new CitedBy.Request(
                citation(),
                cites ? CitedBy.Direction.CITES : null,
                paragraph,
                treatment,
                filters.jurisdiction,
                filters.court,
                filters.from,
                filters.to,
                query,
                limit,
                cursor,
                live));
    }

    @Override
    String describe(CitedBy.Answer answer) {
        return Reports.of(answer);
    }
}
