package org.headnote.crawler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulkExportTest {
    @TempDir
    Path folder;

    private final List<Found> found = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();

    private void read() throws IOException {
        LocalFiles.under(List.of(folder)).sources().getFirst().read(new Source.Sink() {
            @Override
            public void found(Found one) {
                found.add(one);
            }

            @Override
            public void failed(Failure failure) {
                failures.add(failure);
            }

            @Override
            public void skipped(String file) {}

            @Override
            public void advanced(long bytes) {}
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"2024-05-06", "2024-08-31", "2025-07-02"})
    void anyTextSurvivesEachYearsQuoting(String date) throws IOException {
        UnaryOperator<String> quoted = switch (date) {
            case "2024-05-06" -> text -> '"' + text.replace("\"", "\"\"") + '"';
            case "2024-08-31" -> text -> '`' + text.replace("`", "``") + '`';
            default -> text -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        };
        var random = new Random(4);
        String alphabet = "an \"`\\,\né";
        List<String> texts = Stream.generate(() -> "x"
                        + random.ints(40, 0, alphabet.length())
                                .mapToObj(i -> alphabet.substring(i, i + 1))
                                .collect(joining()))
                .limit(100)
                .toList();
        Files.writeString(
                folder.resolve("opinion-clusters-" + date + ".csv"),
                IntStream.range(0, 100).mapToObj(i -> i + ",Case " + i).collect(joining("\n", "id,case_name\n", "\n")));
        Files.writeString(
                folder.resolve("opinions-" + date + ".csv"),
                IntStream.range(0, 100)
                        .mapToObj(i -> (99 - i) + "," + quoted.apply(texts.get(99 - i)))
                        .collect(joining("\n", "cluster_id,plain_text\n", "\n")));
        read();
        assertThat(failures).isEmpty();
        assertThat(found)
                .extracting(one -> Json.MAPPER
                        .readTree(one.content())
                        .at("/opinions/0/plain_text")
                        .asString())
                .containsExactlyInAnyOrderElementsOf(texts);
    }

    @Test
    void aShortRowAndAnOrphanAreReportedAndTheRestIsRead() throws IOException {
        Files.writeString(folder.resolve("opinion-clusters-2025-07-02.csv"), "id,case_name\n1,Harlow v. Quill\n2\n");
        Files.writeString(
                folder.resolve("opinions-2025-07-02.csv"), "cluster_id,plain_text\n1,Affirmed.\n9,Reversed.\n");
        read();
        assertThat(found).extracting(Found::name).containsExactly("courtlistener:1");
        assertThat(failures)
                .extracting(failure -> failure.origin().line(), Failure::cause)
                .containsExactly(
                        tuple(3L, "the row has 1 columns, and the header 2"),
                        tuple(3L, "this opinion belongs to cluster 9, which the export lacks"));
    }
}
