package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(240)
class ClusterLiveTest {
    private static final String MARSH = "[2015] NSWCA 7";

    @RegisterExtension
    final WorkingCluster cluster = new WorkingCluster();

    private final Registry source = new Registry("free", 0, false).has(7, "Marsh v Tern", "1 The ferry sank.");

    @AfterEach
    void stop() {
        source.close();
    }

    @Test
    void whatIsFetchedReachesTheIndexThroughTheRawTopic(@TempDir Path folder) {
        Headnote headnote = cluster.deploy(folder);
        try (var server = new Asking(headnote, Map.of(), source)) {
            assertThat(server.verdict(MARSH)).isEqualTo("verified");
        }
        await().atMost(Duration.ofMinutes(1))
                .until(() -> headnote.verdict(MARSH).equals("verified"));
    }

    @Test
    void aQuestionIsAnsweredWhileKafkaIsSilent(@TempDir Path folder) throws IOException {
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                var server = new Asking(
                        Servers.deploy(folder),
                        Map.of("HEADNOTE_KAFKA", "127.0.0.1:" + silent.getLocalPort(), "HEADNOTE_LIVE_SECONDS", "8"),
                        source)) {
            assertThat(server.verdict(MARSH)).isEqualTo("verified");
        }
    }
}
