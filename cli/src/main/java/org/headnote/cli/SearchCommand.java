package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Finds cases by their words, name or citation.")
final class SearchCommand extends Question<Search.Answer> {
    @Parameters(arity = "1..*", paramLabel = "QUERY")
    private List<String> words = List.of();

    @Option(
            names = "--jurisdiction",
            paramLabel = "CODE",
            description = "au, nz, in or us, or one within them such as nsw.")
    private @Nullable String jurisdiction;

    @Option(names = "--court", paramLabel = "COURT", description = "A court's code or name.")
    private @Nullable String court;

    @Option(names = "--from", paramLabel = "DATE", description = "The earliest year or date.")
    private @Nullable String from;

    @Option(names = "--to", paramLabel = "DATE", description = "The latest year or date.")
    private @Nullable String to;

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "case (the default), legislation, bill, treaty, report or debate.")
    private @Nullable DocumentType type;

    @Option(names = "--sort", paramLabel = "ORDER", description = "relevance (the default) or date.")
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
        return research.search(
                new Search.Request(String.join(" ", words), jurisdiction, court, from, to, type, sort, limit, offset));
    }

    @Override
    String describe(Search.Answer answer) {
        return Reports.of(answer, requireNonNullElse(offset, 0));
    }
}
