package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.headnote.schemas.Json;
import org.headnote.store.LocalStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that share a data folder, and are killed. */
@Timeout(120)
class ProcessesTest {
    @TempDir
    Path folder;

    @Test
    void aKilledIngestLeavesAWorkingIndexAndTheNextOneFinishesIt() throws IOException, InterruptedException {
        Headnote headnote = Headnote.in(folder);
        headnote.ingest(Judgments.demo());
        String file = Judgments.file(folder, Judgments.year(15_000)).toString();
        Process first = headnote.launcher("ingest", file).start();
        try (LocalStore store = LocalStore.open(folder.resolve("data"))) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> store.originals().countAfter(0) > 100);
        }
        // Frozen, it holds the lock for as long as the second takes to start.
        new ProcessBuilder("sh", "-c", "kill -STOP " + first.pid()).start().waitFor();
        Process second = headnote.launcher("ingest", file).start();
        try {
            assertThat(second.errorReader(UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("Waiting"))
                            .findFirst()
                            .orElseThrow())
                    .contains("process " + first.pid());
            assertThat(headnote.verdict("[2091] HCA 7")).isEqualTo("verified");
        } finally {
            first.destroyForcibly();
        }
        assertThat(first.waitFor()).isNotZero();
        assertThat(second.waitFor()).isZero();
        assertThat(headnote.documents()).isEqualTo(15_013);
    }

    @Test
    void aRunningServerSeesNewDocumentsAndANewIndex() throws IOException {
        Headnote headnote = Headnote.in(folder);
        var command = ServerParameters.builder(Headnote.ROOT.resolve("headnote").toString())
                .args("serve")
                .env(headnote.settings())
                .build();
        try (McpSyncClient client = McpClient.sync(
                        new StdioClientTransport(command, new JacksonMcpJsonMapper(Json.MAPPER)))
                .build()) {
            client.initialize();
            Supplier<String> verdict = () -> Json.MAPPER
                    .valueToTree(client.callTool(McpSchema.CallToolRequest.builder("citation_lookup")
                                    .arguments(Map.of("citation", "[2091] HCA 7"))
                                    .build())
                            .structuredContent())
                    .path("verdict")
                    .asString();
            assertThat(verdict.get()).isEqualTo("outside_coverage");
            headnote.ingest(Judgments.demo());
            assertThat(verdict.get()).isEqualTo("verified");
            headnote.succeed("reindex");
            assertThat(verdict.get()).isEqualTo("verified");
        }
    }

    @Test
    void withoutAJdkTheLauncherSaysWhatToInstall() throws IOException, InterruptedException {
        Process launcher = new Headnote(Map.of("HEADNOTE_JDK", folder.toString()))
                .launcher("demo")
                .start();
        assertThat(launcher.getErrorStream()).asString(UTF_8).contains("no JDK 25", "openjdk-25-jdk");
        assertThat(launcher.waitFor()).isEqualTo(3);
    }
}
