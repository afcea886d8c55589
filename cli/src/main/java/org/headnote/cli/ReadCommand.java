package org.headnote.cli;

import org.headnote.research.Read;
import org.headnote.research.Research;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "read", description = "Prints a judgment, or some of its paragraphs or pages.")
final class ReadCommand extends AuthorityQuestion<Read.Answer> {
    @Option(names = "--paragraphs", paramLabel = "RANGE", description = "Such as 12-15.")
    private @Nullable String paragraphs;

    @Option(names = "--pages", paramLabel = "RANGE", description = "Such as 655-657.")
    private @Nullable String pages;

    @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on from an earlier answer.")
    private @Nullable String cursor;

    ReadCommand(Session session) {
        super(session);
    }

    @Override
    Read.Answer ask(Research research) {
        return research.read(new Read.Request(citation(), paragraphs, pages, cursor));
    }

    @Override
    String describe(Read.Answer answer) {
        return Reports.of(answer);
    }
}
