package org.headnote.cli;

import org.headnote.research.Coverage;
import org.headnote.research.Research;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "coverage", description = "Shows the courts and years that the index holds.")
final class CoverageCommand extends Question<Coverage.Answer> {
    @Option(names = "--jurisdiction", paramLabel = "CODE", description = "Only this jurisdiction.")
    private @Nullable String jurisdiction;

    @Option(names = "--court", paramLabel = "COURT", description = "Only this court, year by year.")
    private @Nullable String court;

    CoverageCommand(Session session) {
        super(session);
    }

    @Override
    Coverage.Answer ask(Research research) {
        return research.coverage(new Coverage.Request(jurisdiction, court));
    }

    @Override
    String describe(Coverage.Answer answer) {
        return Reports.of(answer);
    }
}
