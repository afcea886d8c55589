package org.headnote.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.headnote.crawler.crawl.Lease;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.crawl.SourceState;
import org.headnote.crawler.crawl.Withdrawing;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.headnote.store.Removals;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sources", description = "Lists the sources, with their terms, their state and their last runs.")
final class SourcesCommand implements Callable<Integer> {
    static final class Action {
        @Option(names = "--withdraw", description = "Hide the documents that seem withdrawn from this source.")
        boolean withdraw;

        @Option(names = "--keep", description = "Leave in view the documents that seem withdrawn.")
        boolean keep;

        @Option(
                names = "--restore",
                arity = "0..*",
                paramLabel = "NAME",
                description = "Show again these hidden documents, or all of this source's.")
        @Nullable
        List<String> restore;

        @Option(names = "--forget", description = "Stop keeping current the parts of this source that were asked for.")
        boolean forget;
    }

    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "One source, with all its recorded runs and withdrawals.")
    private @Nullable String name;

    @CommandLine.ArgGroup
    private @Nullable Action action;

    @Option(names = "--json", description = "List as JSON.")
    private boolean json;

    private final Session session;

    SourcesCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        List<Publisher> publishers = name == null ? Publishers.ALL : List.of(Choosing.named(name));
        Records records = session.deployment().store().records();
        if (action != null) {
            if (name == null) {
                throw new IllegalArgumentException("name the source");
            }
            act(action, SourceState.of(publishers.getFirst(), session::setting, records), records);
        }
        List<SourceState> states = publishers.stream()
                .map(publisher -> SourceState.of(publisher, session::setting, records))
                .toList();
        session.print(
                json
                        ? Json.MAPPER.writeValueAsString(Map.of("sources", states))
                        : states.stream()
                                .map(state -> SourceReports.of(state, name != null))
                                .collect(joining("\n\n")));
        return 0;
    }

    private static void act(Action action, SourceState source, Records records) {
        var logbook = new Logbook(records, source.name());
        try (Lease _ = Lease.take(records, source.name())
                .orElseThrow(() -> new Unavailable(source.name() + " is being crawled: try again when that ends"))) {
            if (action.withdraw) {
                new Withdrawing(logbook).apply(true);
            } else if (action.keep) {
                new Withdrawing(logbook).dismiss();
            } else if (action.forget) {
                logbook.read().selections().forEach(logbook::forget);
            } else if (action.restore != null && source.withdrawn().containsAll(action.restore)) {
                new Removals(records)
                        .restore(Set.copyOf(action.restore.isEmpty() ? source.withdrawn() : action.restore));
            } else {
                throw new IllegalArgumentException(
                        "give names of hidden documents, as `headnote sources %s` lists them".formatted(source.name()));
            }
        }
    }
}
