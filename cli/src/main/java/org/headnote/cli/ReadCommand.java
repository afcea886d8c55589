package org.headnote.cli;

import org.headnote.research.Read;
import org.headnote.research.ReadProvision;
import org.headnote.research.Research;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "read", description = "Prints a judgment, or some of its paragraphs or pages, or a provision.")
final class ReadCommand extends AuthorityQuestion<Record> {
    @Option(names = "--paragraphs", paramLabel = "RANGE", description = "Such as 12-15.")
    private @Nullable String paragraphs;

    @Option(names = "--pages", paramLabel = "RANGE", description = "Such as 655-657.")
    private @Nullable String pages;

    @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on from an earlier answer.")
    private @Nullable String cursor;

    @Option(
            names = "--provision",
            paramLabel = "PLACE",
            description = "Such as \"s 6(1)\", after an enactment's title or id.")
    private @Nullable String provision;

    @Option(names = "--term", paramLabel = "TERM", description = "Print an enactment's definition of this term.")
    private @Nullable String term;

    @Option(names = "--as-at", paramLabel = "DATE", description = "Read a provision as it stood then.")
    private @Nullable String asAt;

    ReadCommand(Session session) {
        super(session);
    }

    @Override
    Record ask(Research research) {
        if (provision == null && term == null && asAt == null && !ReadProvision.isProvision(citation())) {
            return research.read(new Read.Request(citation(), paragraphs, pages, cursor));
        }
        if (paragraphs != null || pages != null) {
            throw new IllegalArgumentException("a provision has no paragraphs or pages: cite its subsection");
        }
        return research.readProvision(new ReadProvision.Request(citation(), provision, term, asAt, cursor));
    }

    @Override
    String describe(Record answer) {
        return answer instanceof Read.Answer read ? Reports.of(read) : Reports.of((ReadProvision.Answer) answer);
    }
}
