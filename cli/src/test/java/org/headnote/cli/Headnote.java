package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import org.headnote.store.cluster.ClusterSettings;
import tools.jackson.databind.JsonNode;

/** Runs the command under some settings: in this process, or through the launcher. */
record Headnote(Map<String, String> settings) {
    static final Path ROOT = Path.of(System.getProperty("headnote.root"));

    record Run(int exit, String out, String err) {
        JsonNode json() {
            return Json.MAPPER.readTree(out);
        }
    }

    static Headnote in(Path folder) {
        return new Headnote(Map.of("HEADNOTE_DATA", folder.resolve("data").toString(), "HEADNOTE_OFFLINE", "true"));
    }

    Headnote with(Map<String, String> more) {
        var all = new HashMap<>(settings);
        all.putAll(more);
        return new Headnote(all);
    }

    ClusterSettings cluster() {
        return ClusterSettings.from(
                        name -> Optional.ofNullable(settings.get(name)), Path.of(settings.get("HEADNOTE_DATA")))
                .orElseThrow();
    }

    Session session() {
        return new Session(
                settings,
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream());
    }

    Run run(String... arguments) {
        return feed("", arguments);
    }

    Run feed(String input, String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit =
                Main.run(new Session(settings, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err), arguments);
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a command that must succeed. */
    Run succeed(String... arguments) {
        Run run = run(arguments);
        assertThat(run.exit()).as(run.err() + run.out()).isZero();
        return run;
    }

    JsonNode ingest(Path file) {
        return succeed("ingest", "--json", file.toString()).json();
    }

    JsonNode call(String tool, Map<String, ?> arguments) {
        return succeed("call", tool, Json.MAPPER.writeValueAsString(arguments)).json();
    }

    JsonNode lookup(String citation) {
        return call("citation_lookup", Map.of("citation", citation));
    }

    String verdict(String citation) {
        return lookup(citation).path("verdict").asString();
    }

    List<String> search(String query) {
        return ids(call("search_cases", Map.of("query", query)));
    }

    int documents() {
        return call("corpus_coverage", Map.of()).path("documents").asInt();
    }

    static List<String> ids(JsonNode answer) {
        return answer.path("results")
                .valueStream()
                .map(result -> result.path("id").asString())
                .toList();
    }

    ProcessBuilder launcher(String... arguments) {
        return process(Stream.concat(Stream.of(ROOT.resolve("headnote").toString()), Stream.of(arguments))
                .toList());
    }

    ProcessBuilder process(List<String> command) {
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.startsWith("HEADNOTE_") && !name.equals("HEADNOTE_JDK"));
        builder.environment().putAll(settings);
        return builder;
    }
}
