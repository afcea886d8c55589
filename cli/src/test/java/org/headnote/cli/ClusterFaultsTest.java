package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.headnote.schemas.Topic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A cluster with something missing: a worker, a password, a server. */
@Timeout(240)
class ClusterFaultsTest {
    private static final String LOOKUP = "{\"citation\": \"[2011] NSWCA 40\"}";

    @TempDir
    Path folder;

    @Test
    void withNoWorkerIngestSaysSoAndOneStartedLaterCatchesUp() throws IOException {
        Headnote headnote = Servers.deploy(folder);
        Headnote.Run run = headnote.succeed(
                "ingest",
                "--detach",
                Judgments.file(folder, WritesContract.HARLOW).toString());
        assertThat(run.err()).contains("No worker is running");
        assertThat(run.out()).contains("1 handed to the workers");

        try (Running _ = Running.worker(headnote)) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> headnote.verdict("[2011] NSWCA 40").equals("verified"));
        }
    }

    @Test
    void aLargeOriginalThatAWorkerCannotReachIsAFailureToRetry() throws IOException {
        Headnote headnote = Servers.deploy(folder);
        String file = Judgments.file(
                        folder,
                        Judgments.of(
                                "long",
                                "Marsh v Tern",
                                "[2001] HCA 5",
                                "A boat sank.\n\n".repeat(9) + "Salt water. ".repeat(100_000)))
                .toString();
        try (Running _ = Running.worker(headnote)) {
            Headnote.Run run = headnote.with(Map.of(
                            "HEADNOTE_SHARED", folder.resolve("elsewhere").toString()))
                    .run("ingest", file);
            assertThat(run.exit()).isOne();
            assertThat(run.err()).contains("HEADNOTE_SHARED");
            assertThat(headnote.succeed("failures", "--retry").out()).contains("1 mended");
        }
    }

    @Test
    void kafkaCompactsARemovedJudgmentAwayOnAQuietTopic() throws IOException {
        Headnote headnote = Servers.deploy(folder).with(Map.of("HEADNOTE_COMPACTION_SECONDS", "2"));
        try (Running _ = Running.worker(headnote)) {
            headnote.ingest(Judgments.file(folder, WritesContract.HARLOW));
            headnote.succeed("remove", "harlow");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Arrays.stream(Topic.values())
                            .flatMap(topic -> ClusterWritesTest.messages(headnote, topic).stream())
                            .allMatch(message -> message.value() == null));
        }
    }

    @Test
    void aWrongPasswordOrAnUnknownCertificateIsUnchecked() {
        for (var wrong : List.of(
                Map.of("HEADNOTE_ELASTICSEARCH_PASSWORD", "hunter2"), Map.of("HEADNOTE_ELASTICSEARCH_CA", ""))) {
            Headnote.Run run = Servers.deploy(folder).with(wrong).run("call", "citation_lookup", LOOKUP);
            assertThat(run.exit()).isEqualTo(3);
            assertThat(run.out()).contains("unchecked").doesNotContain("hunter2");
        }
    }

    @Test
    void anIndexThatNeverRepliesIsUncheckedAndItsServerIsNotReady() throws IOException, InterruptedException {
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Headnote headnote = Servers.deploy(folder)
                    .with(Map.of("HEADNOTE_ELASTICSEARCH", "http://127.0.0.1:" + silent.getLocalPort()));
            try (Running server = Running.start(headnote, "serve", "--http", "--port", "0")) {
                assertThat(headnote.run("call", "citation_lookup", LOOKUP)
                                .json()
                                .path("verdict")
                                .asString())
                        .isEqualTo("unchecked");
                assertThat(server.get("/healthz").statusCode()).isEqualTo(200);
                assertThat(server.get("/readyz").statusCode()).isEqualTo(503);
                assertThat(server.get("/metrics").body())
                        .contains("headnote_tool_seconds_count{outcome=\"unchecked\",tool=\"citation_lookup\"} 1");
            }
        }
    }

    @Test
    void halfAClusterIsWrongUsage() {
        Headnote.Run run =
                Headnote.in(folder).with(Map.of("HEADNOTE_KAFKA", "unused")).run("coverage");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("set both");
    }
}
