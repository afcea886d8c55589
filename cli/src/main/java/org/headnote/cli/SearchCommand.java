package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.headnote.research.Dialect;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Finds cases by their words, name or citation.")
final class SearchCommand extends Question<Search.Answer> {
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

    SearchCommand(Session session) {
        super(session);
    }

    @Override
    Search.Answer ask(Research research) {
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
                offset));
    }

    @Override
    String describe(Search.Answer answer) {
        return Reports.of(answer, requireNonNullElse(offset, 0));
    }
}
