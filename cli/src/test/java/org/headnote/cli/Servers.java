package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.elasticsearch.ElasticsearchContainer;
import org.testcontainers.kafka.KafkaContainer;

/** Real Kafka and Elasticsearch, started once for all the tests: in Docker if an engine answers, else by local-cluster. */
final class Servers {
    private static final Supplier<Map<String, String>> SETTINGS = Suppliers.memoize(Servers::start);

    private Servers() {}

    /** A deployment with a prefix of its own, and so with nothing in it. */
    static Headnote deploy(Path folder) {
        return Headnote.in(folder)
                .with(SETTINGS.get())
                .with(Map.of(
                        "HEADNOTE_PREFIX",
                        "test-" + UUID.randomUUID().toString().substring(0, 8),
                        "HEADNOTE_PARTITIONS",
                        "2"));
    }

    private static Map<String, String> start() {
        try {
            return DockerClientFactory.instance().isDockerAvailable() ? inDocker() : withoutDocker();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, String> inDocker() throws IOException {
        var kafka = new KafkaContainer("apache/kafka:4.4.0").withEnv("KAFKA_LOG_CLEANER_BACKOFF_MS", "1000");
        var elastic = new ElasticsearchContainer("elasticsearch:8.19.21");
        kafka.start();
        elastic.start();
        return Map.of(
                "HEADNOTE_KAFKA",
                kafka.getBootstrapServers(),
                "HEADNOTE_ELASTICSEARCH",
                "https://" + elastic.getHttpHostAddress(),
                "HEADNOTE_ELASTICSEARCH_CA",
                Files.write(
                                Files.createTempFile("ca", ".pem"),
                                elastic.caCertAsBytes().orElseThrow())
                        .toString(),
                "HEADNOTE_ELASTICSEARCH_USER",
                "elastic",
                "HEADNOTE_ELASTICSEARCH_PASSWORD",
                ElasticsearchContainer.ELASTICSEARCH_DEFAULT_PASSWORD);
    }

    private static Map<String, String> withoutDocker() throws IOException, InterruptedException {
        // Not under the user's own temporary folder, which Elasticsearch's unprivileged user may not reach.
        Path home = Files.createTempDirectory(Path.of("/var/tmp"), "headnote-test");
        var place = new Headnote(Map.of(
                "HEADNOTE_CLUSTER_HOME",
                home.toString(),
                "HEADNOTE_CLUSTER_PORT",
                String.valueOf(20_000 + 4 * new Random().nextInt(2000))));
        String script = Headnote.ROOT.resolve("infra/local-cluster").toString();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                place.process(List.of(script, "stop")).start().waitFor();
                PathUtils.deleteDirectory(home);
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }));
        Process start = place.process(List.of(script, "start", "--secure"))
                .redirectErrorStream(true)
                .start();
        String output = new String(start.getInputStream().readAllBytes(), UTF_8);
        assertThat(start.waitFor()).as(output).isZero();
        return Pattern.compile("export (\\w+)=(.*)")
                .matcher(output)
                .results()
                .collect(toMap(line -> line.group(1), line -> line.group(2)));
    }
}
