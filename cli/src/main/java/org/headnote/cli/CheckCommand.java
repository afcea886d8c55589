package org.headnote.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.headnote.crawler.files.Drafts;
import org.headnote.ocr.Recogniser;
import org.headnote.research.DraftCheck;
import org.headnote.research.Research;
import org.headnote.schemas.Causes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description =
                "Checks every authority in a draft. It exits with 0 only if all are confirmed and sound, and 3 if the check is incomplete.")
final class CheckCommand extends Question<DraftCheck.Answer> {
    @Parameters(paramLabel = "FILE", description = "Word, PDF, RTF, HTML, Markdown or plain text.")
    private Path file = Path.of("");

    @Option(
            names = "--jurisdiction",
            paramLabel = "CODE",
            description = "The writer's country, if the citations do not show it.")
    private @Nullable String jurisdiction;

    CheckCommand(Session session) {
        super(session);
    }

    @Override
    DraftCheck.Answer ask(Research research) {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("no such file: " + file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            Drafts.Draft draft = Drafts.read(in, file.toString(), new Recogniser(session.ocr()));
            DraftCheck.Answer answer = research.check(new DraftCheck.Request(draft.text(), jurisdiction));
            return draft.warnings().isEmpty() ? answer : incomplete(answer, draft.warnings());
        } catch (IOException e) {
            throw new IllegalArgumentException(file + ": " + Causes.of(e), e);
        }
    }

    /** A citation on a page that could not be read has not been checked. */
    private static DraftCheck.Answer incomplete(DraftCheck.Answer answer, List<String> warnings) {
        return new DraftCheck.Answer(
                (answer.complete() ? "INCOMPLETE. " : "") + answer.summary() + " " + String.join(" ", warnings),
                false,
                answer.verdicts(),
                answer.authorities(),
                answer.provenance());
    }

    @Override
    String describe(DraftCheck.Answer answer) {
        return Reports.of(answer);
    }

    @Override
    int exitCode(DraftCheck.Answer answer) {
        return !answer.complete()
                ? Main.COULD_NOT_RUN
                : answer.authorities().stream().allMatch(DraftCheck.Checked::isSound) ? 0 : Main.FAILURES;
    }
}
