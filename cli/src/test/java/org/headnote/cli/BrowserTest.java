package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Every page in headless Chromium. What is asked of them is in pages.js. */
@Timeout(180)
class BrowserTest {
    private static final Path SCRIPTS = Headnote.ROOT.resolve("cli/src/test/typescript");

    @Test
    void aReaderCanUseEveryPage(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(
                System.getenv("CI") != null
                        || (Files.exists(SCRIPTS.resolve("node_modules/playwright-core"))
                                && chromium().isPresent()),
                "Node.js or Chromium is not installed");
        Headnote headnote = Headnote.in(folder);
        var records = new ArrayList<>(Files.readAllLines(Judgments.demo()));
        records.addAll(Judgments.year(25));
        records.add(Judgments.of("long", "Marsh v Tern", "[2012] NSWCA 9", Judgments.numbered(900)));
        records.add(
                Json.MAPPER.writeValueAsString(
                        Map.of(
                                "id",
                                "markup",
                                "title",
                                "<b>Quill</b> v <i>Marsh</i> & Sons",
                                "citations",
                                List.of("[2013] NSWCA 2"),
                                "url",
                                "ftp://files.example/quill",
                                "text",
                                "1 The <em>placard</em> was hung under s 3 of the Wharves Act 1990 (NZ).\n2 We decline to follow Marsh v Tern [2012] NSWCA 9 at [850].")));
        headnote.ingest(Judgments.file(folder, records));
        headnote.ingest(LawFiles.wharvesAct(folder));
        try (var server = Running.start(headnote, "serve", "--http", "--port", "0")) {
            Process node = headnote.process(List.of(
                            "node",
                            "pages.js",
                            server.url(),
                            chromium().orElseThrow().toString()))
                    .directory(SCRIPTS.toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(node.getInputStream().readAllBytes(), UTF_8);
            assertThat(node.waitFor()).as(said).isZero();
        }
    }

    private static Optional<Path> chromium() {
        return Splitter.on(java.io.File.pathSeparatorChar)
                .splitToStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
