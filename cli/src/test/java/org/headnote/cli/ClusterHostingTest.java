package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Timeout(240)
class ClusterHostingTest {
    private final List<Process> servers = new ArrayList<>();

    @AfterEach
    void stop() {
        servers.forEach(Process::destroy);
        servers.forEach(server -> server.onExit().join());
    }

    @Test
    void twoUsersOfTwoServersEachHaveOnlyTheirOwnBibliography(@TempDir Path folder) throws IOException {
        try (var issuer = new Issuer()) {
            Headnote headnote = issuer.guarding(Servers.deploy(folder));
            List<Visit> both = start(headnote, folder);
            List<Visit> harlow = both.stream()
                    .map(visit -> visit.bearing(issuer.token("harlow")))
                    .toList();
            List<Visit> marsh = both.stream()
                    .map(visit -> visit.bearing(issuer.token("marsh")))
                    .toList();

            String key = cite(harlow.getFirst(), "Heron v Quill [2011] NSWCA 40");
            cite(marsh.getLast(), "Grebe v Tern [2015] NSWCA 7");
            for (Visit intruder : marsh) {
                assertThat(intruder.call("bibliography", Map.of("op", "get", "query", key))
                                .at("/result/structuredContent/found")
                                .toString())
                        .isEqualTo("false");
                assertThat(intruder.call("cite", Map.of("action", "remove", "citeKey", key))
                                .at("/result/isError")
                                .asBoolean())
                        .isTrue();
                assertThat(intruder.call("bibliography", Map.of()).toString())
                        .contains("Grebe")
                        .doesNotContain("Heron");
            }
            for (Visit author : harlow) {
                assertThat(author.call("bibliography", Map.of()).toString())
                        .contains("Heron")
                        .doesNotContain("Grebe");
            }
            assertThat(headnote.call("bibliography", Map.of()).path("results")).isEmpty();

            stop();
            assertThat(headnote.succeed("serve", "usage").out())
                    .contains("3          0  " + issuer.url() + "#harlow", "7          0  " + issuer.url() + "#marsh");
        }
    }

    private static String cite(Visit user, String title) {
        JsonNode reply = user.call("cite", Map.of("title", title));
        String key = reply.at("/result/structuredContent/citeKey").asString();
        assertThat(key).as(reply.toString()).isNotEmpty();
        return key;
    }

    /** Two processes that share the cluster and nothing else. */
    private List<Visit> start(Headnote headnote, Path folder) throws IOException {
        for (String name : List.of("first", "second")) {
            servers.add(headnote.with(
                            Map.of("HEADNOTE_DATA", folder.resolve(name).toString()))
                    .process(List.of(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Main.class.getName(),
                            "serve",
                            "--http",
                            "--port",
                            "0"))
                    .start());
        }
        return servers.stream()
                .map(server -> server.errorReader(UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("Serving"))
                        .findFirst()
                        .orElseThrow())
                .map(line -> new Visit(line.replaceFirst(".* (.*)/mcp", "$1"), Map.of()))
                .toList();
    }
}
