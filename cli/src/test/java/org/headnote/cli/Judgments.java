package org.headnote.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.headnote.schemas.Json;

/** Invented judgments, as plain records. */
final class Judgments {
    private Judgments() {}

    /** Several citations are parted by semicolons. */
    static String of(String id, String title, String citations, String text) {
        return Json.MAPPER.writeValueAsString(new TreeMap<>(
                Map.of("id", id, "title", title, "citations", List.of(citations.split("; ", -1)), "text", text)));
    }

    static String numbered(int paragraphs) {
        return IntStream.rangeClosed(1, paragraphs)
                .mapToObj(number -> number + " The surveyor measured post p" + number + " of the boundary fence.")
                .collect(joining("\n"));
    }

    /** A court's whole year, each decision citing one case. */
    static List<String> year(int decisions) {
        return IntStream.rangeClosed(1, decisions)
                .mapToObj(
                        number -> of(
                                "n" + number,
                                "Appellant" + number + " v Registrar",
                                "[2015] NSWCA " + number,
                                "1 Harlow v Quill [2011] NSWCA 40 governs. Harlow v Quill is clear, and Harlow v Quill binds us.\n2 The appeal is dismissed."))
                .toList();
    }

    static Path file(Path folder, List<String> records) throws IOException {
        return Files.write(Files.createTempFile(folder, "records", ".jsonl"), records);
    }

    static Path file(Path folder, String... records) throws IOException {
        return file(folder, List.of(records));
    }

    static Path demo() {
        return Headnote.ROOT.resolve("cli/src/main/resources/org/headnote/cli/fictional.jsonl");
    }
}
