package org.headnote.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.headnote.store.cluster.ClusterSettings;

/** Servers and workers that belong to one run, so that it can kill them and touches nobody's data. */
final class OwnCluster implements Closeable {
    private final Path home = Files.createTempDirectory(Path.of("/var/tmp"), "headnote-bench");
    private final Map<String, String> settings =
            new HashMap<>(Map.of("HEADNOTE_DATA", home.resolve("data").toString()));
    private final List<Process> processes = new ArrayList<>();

    OwnCluster() throws IOException {}

    /** Runs local-cluster. */
    void servers(String... arguments) throws IOException, InterruptedException {
        String script = Path.of(System.getProperty("headnote.command"))
                .resolveSibling("infra/local-cluster")
                .toString();
        var command =
                new ProcessBuilder(Lists.asList(script, arguments)).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment()
                .putAll(Map.of("HEADNOTE_CLUSTER_HOME", home.toString(), "HEADNOTE_CLUSTER_PORT", "19400"));
        Process process = command.start();
        Pattern.compile("export (\\w+)=(.*)")
                .matcher(new String(process.getInputStream().readAllBytes(), UTF_8))
                .results()
                .forEach(line -> settings.put(line.group(1), line.group(2)));
        if (process.waitFor() != 0) {
            throw new IOException("local-cluster failed");
        }
    }

    Product product(String prefix) {
        var all = new HashMap<>(settings);
        all.put("HEADNOTE_PREFIX", prefix);
        return new Product(all);
    }

    ClusterSettings settings(String prefix) {
        Map<String, String> all = product(prefix).settings();
        return ClusterSettings.from(name -> Optional.ofNullable(all.get(name)), home.resolve("data"))
                .orElseThrow();
    }

    Process start(ProcessBuilder command) throws IOException {
        processes.add(command.start());
        return processes.getLast();
    }

    /** Returns once it is working. */
    Process worker(String prefix) throws IOException {
        Process worker = start(product(prefix).command(List.of("worker", "all")));
        BufferedReader log = worker.errorReader(UTF_8);
        if (log.lines().noneMatch(line -> line.startsWith("Working"))) {
            throw new IOException("the worker did not start");
        }
        Thread.ofVirtual()
                .start(() -> log.lines().takeWhile(_ -> worker.isAlive()).forEach(_ -> {}));
        return worker;
    }

    Client client(Product product) throws IOException, InterruptedException {
        Client client = Client.overStdio(start(product.command(List.of("serve"))));
        client.initialize();
        return client;
    }

    @Override
    public void close() throws IOException {
        processes.forEach(process -> process.toHandle().destroyForcibly());
        try {
            servers("stop");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        PathUtils.deleteDirectory(home);
    }
}
