package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
    @TempDir
    Path folder;

    @Test
    void aNewSetUpIsSoundAndIsLeftAlone() {
        String report = Headnote.in(folder)
                .with(Map.of("HEADNOTE_CONTACT", "hush", "HEADNOTE_ANY_TOKEN", "hush"))
                .succeed("doctor")
                .out();
        assertThat(report)
                .contains("Tesseract loads", "no documents yet", "HEADNOTE_ANY_TOKEN")
                .doesNotContain("hush");
        String json = report.lines()
                .filter(line -> line.contains("mcpServers"))
                .findFirst()
                .orElseThrow();
        assertThat(Json.MAPPER
                        .readTree(json)
                        .at("/mcpServers/headnote/env/HEADNOTE_DATA")
                        .asString())
                .isEqualTo(folder.resolve("data").toString());
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void everyFaultIsReportedWithoutItsSecret() throws IOException {
        Files.createFile(folder.resolve("data"));
        Path login = Files.writeString(
                folder.resolve("kafka.properties"),
                "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\nsasl.jaas.config=Module required password=a hush;");
        Headnote.Run run = Headnote.in(folder)
                .with(Map.of(
                        "HEADNOTE_OCR_LANGUAGE", "hin",
                        "HEADNOTE_KAFKA", "no-port",
                        "HEADNOTE_KAFKA_CONFIG", login.toString(),
                        "HEADNOTE_ELASTICSEARCH", "https://clerk:hush@search.invalid"))
                .run("doctor");
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out() + run.err())
                .contains("FAULT  Shared folder", "FAULT  Elasticsearch", "FAULT  Kafka", "FAULT  OCR")
                .doesNotContain("hush");
    }

    @Test
    void bashCompletesACommand() throws IOException {
        Path script = Files.writeString(
                folder.resolve("completion"),
                Headnote.in(folder).succeed("completion").out());
        Process bash = new ProcessBuilder(
                        "bash",
                        "-c",
                        "source \"$0\"; COMP_WORDS=(headnote doc) COMP_CWORD=1 COMP_LINE='headnote doc'; _complete_headnote; echo \"${COMPREPLY[@]}\"",
                        script.toString())
                .start();
        assertThat(bash.getInputStream()).asString(UTF_8).isEqualToIgnoringWhitespace("doctor");
    }
}
