package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.headnote.schemas.Topic;
import org.headnote.store.cluster.Broker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(240)
class ClusterWritesTest extends WritesContract {
    @RegisterExtension
    final WorkingCluster cluster = new WorkingCluster();

    @Override
    Headnote deploy(Path folder) {
        return cluster.deploy(folder);
    }

    @Test
    void anOldMessageReplayedOverwritesNothing() throws IOException {
        headnote.ingest(Judgments.file(folder, HARLOW));
        List<Broker.Message> old = messages(headnote, Topic.RAW);
        headnote.ingest(Judgments.file(folder, REISSUED));
        send(old);

        assertThat(headnote.search("hedge Harlow")).isEmpty();
        headnote.succeed("reindex");
        assertThat(headnote.lookup("[2011] NSWCA 40").at("/authority/title").asString())
                .isEqualTo("AB v Quill");
    }

    @Test
    void aRemovedJudgmentStaysOutWhenItsMessageIsReplayed() throws IOException {
        headnote.ingest(Judgments.file(folder, HARLOW));
        List<Broker.Message> old = messages(headnote, Topic.RAW);
        headnote.succeed("remove", "harlow");
        send(old);

        assertThat(headnote.documents()).isZero();
        assertThat(messages(headnote, Topic.RAW).getLast().value()).isNull();
    }

    @Test
    void anUnreadableMessageAndAHugeDocumentStallNothing() throws IOException, InterruptedException {
        send(List.of(new Broker.Message("junk", "not Avro".getBytes(UTF_8))));
        String text =
                ("The surveyor walked along the boundary fence and measured it. ".repeat(30) + "\n\n").repeat(27_000)
                        + "A heron watched.";
        Path file = Judgments.file(folder, Judgments.of("huge", "Marsh v Tern", "[2001] HCA 5", text), HARLOW);
        assertThat(Files.size(file)).isGreaterThan(50_000_000);
        assertThat(headnote.ingest(file).path("indexed").asInt()).isEqualTo(2);

        assertThat(headnote.search("heron")).containsExactly("huge");
        assertThat(headnote.succeed("failures").out()).contains("key junk", "unreadable message");
        assertThat(headnote.succeed("failures", "--show").out()).isEqualTo("not Avro\n");
        assertThat(messages(headnote, Topic.RAW)).allMatch(message -> message.value().length < 1000);
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(cluster.worker().get("/metrics").body())
                        .contains(
                                "headnote_documents_total{source=\"plain\",stage=\"index\"}",
                                "headnote_failures_total{",
                                "headnote_consumer_lag{stage=\"enrich\"}")
                        .contains("headnote_dead_letters{source=\"unknown\",stage=\"source\"} 1"));
        assertThat(cluster.worker().get("/readyz").statusCode()).isEqualTo(200);
    }

    /** Publishes, and waits for the workers by ingesting nothing. */
    private void send(List<Broker.Message> messages) throws IOException {
        try (var broker = new Broker(headnote.cluster())) {
            broker.send(Topic.RAW, messages);
        }
        headnote.ingest(Judgments.file(folder));
    }

    static List<Broker.Message> messages(Headnote headnote, Topic topic) {
        var messages = new ArrayList<Broker.Message>();
        try (var broker = new Broker(headnote.cluster());
                Consumer<String, byte[]> consumer = broker.consumer(Map.of())) {
            Map<TopicPartition, Long> ends = broker.offsets(topic, OffsetSpec.latest());
            consumer.assign(ends.keySet());
            Broker.readUntil(
                    consumer,
                    ends,
                    polled -> polled.forEach(
                            message -> messages.add(new Broker.Message(message.key(), message.value()))));
        }
        messages.removeIf(message -> message.key().equals(Broker.HEARTBEAT));
        return messages;
    }
}
