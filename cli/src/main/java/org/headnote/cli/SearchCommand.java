package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.research.Dialect;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.research.SearchLegislation;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Finds cases or legislation by their words, name or citation.")
final class SearchCommand extends Question<Record> {
    @Parameters(arity = "1..*", paramLabel = "QUERY")
    private List<String> words = List.of();

    @Mixin
    private final Filters filters = new Filters();

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description = "auto (the default), title, phrase, all, any, near or boolean.")
    private Search.@Nullable Method method;

    @Option(
            names = "--syntax",
            paramLabel = "SYNTAX",
            description = "Read it as a boolean search: sino, indiankanoon or connectors.")
    private @Nullable Dialect syntax;

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "case (the default), legislation, bill, treaty, report or debate.")
    private @Nullable DocumentType type;

    @Option(names = "--sort", paramLabel = "ORDER", description = "auto (the default), relevance, date or oldest.")
    private Search.@Nullable SortBy sort;

    @Option(names = "--limit", paramLabel = "N", description = "From 1 to 50; 10 by default.")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "Results to pass over.")
    private @Nullable Integer offset;

    @Option(
            names = "--legislation",
            description = "Find enactments, each with its best provision; --to gives the as-at date.")
    private boolean legislation;

    @Option(names = "--live", description = "Also send the query to the enabled sources.")
    private boolean live;

    SearchCommand(Session session) {
        super(session);
    }

    @Override
    Record ask(Research research) {
        if (legislation) {
            if (Stream.of(filters.court, filters.from, type, syntax).anyMatch(Objects::nonNull)) {
                throw new IllegalArgumentException("--legislation takes no --court, --from, --type or --syntax");
            }
            return research.searchLegislation(new SearchLegislation.Request(
                    String.join(" ", words), filters.jurisdiction, filters.to, method, sort, limit, offset, live));
        }
        return research.search(new Search.Request(
                String.join(" ", words),
                filters.jurisdiction,
                filters.court,
                filters.from,
                filters.to,
                type,
                sort,
                method,
                syntax,
                limit,
                offset,
                live));
    }

    @Override
    String describe(Record answer) {
        int skipped = requireNonNullElse(offset, 0);
        return answer instanceof Search.Answer cases
                ? Reports.of(cases, skipped)
                : Reports.of((SearchLegislation.Answer) answer, skipped);
    }
}
