package org.headnote.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.indexer.Extraction;
import org.headnote.indexer.Pipeline;
import org.headnote.mcp.Wording;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "extract",
        description = "Prints each document's paragraphs and citations as a line of JSON, without indexing it.")
final class ExtractCommand implements Callable<Integer> {
    @Mixin
    private final Inputs inputs = new Inputs();

    private final Session session;
    private long documents;
    private long failed;

    ExtractCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        LocalFiles files = inputs.files();
        var out = new BufferedOutputStream(session.rawOut(), 1 << 16);
        try (TerminalProgress progress = session.progress()) {
            files.skipped().forEach(file -> progress.say("Skipped " + file));
            Extraction.run(files.sources(), session.ocr(), outcome -> print(outcome, out), progress);
        }
        out.flush();
        session.say("Extracted %s; %,d failed.".formatted(Wording.count(documents, "document"), failed));
        return failed == 0 ? 0 : Main.FAILURES;
    }

    private void print(Pipeline.Outcome outcome, OutputStream out) {
        switch (outcome) {
            case Pipeline.Enriched enriched -> {
                documents++;
                Json.MAPPER.writeValue(CloseShieldOutputStream.wrap(out), Extracted.of(enriched.document()));
                try {
                    out.write('\n');
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            case Pipeline.Failed(Failure failure) -> {
                failed++;
                session.report(failure);
            }
        }
    }
}
