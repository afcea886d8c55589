package org.headnote.crawler.courtlistener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.crawler.sources.Selection;
import org.headnote.readers.Fields;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.Document;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Origin;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenJoinTest {
    private static final int CLUSTERS = 2100;

    @TempDir
    Path folder;

    private final List<Found> found = new ArrayList<>();
    private int room = CLUSTERS;

    private void table(String name, String header, IntFunction<String> row) throws IOException {
        Files.writeString(
                folder.resolve(name + "-2025-07-02.csv"),
                IntStream.rangeClosed(1, CLUSTERS).mapToObj(row).collect(joining("\n", header + "\n", "\n")));
    }

    private void read(Selection selection) throws IOException {
        var sink = new Source.Sink() {
            @Override
            public void found(Found one) {
                if (room-- == 0) {
                    throw new IllegalStateException("broken off");
                }
                found.add(one);
            }

            @Override
            public void failed(Failure failure) {
                throw new AssertionError(failure.cause());
            }

            @Override
            public void skipped(String file) {}

            @Override
            public void advanced(long bytes) {}
        };
        new BulkExport(folder, LocalDate.of(2025, 7, 2))
                .read(
                        sink,
                        new Choice(selection),
                        file -> new Origin("export", file.toString(), 0),
                        folder.resolve("join"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ca9"})
    void goesOnWithoutReadingATableOrGivingAMarkedClusterAgain(String court) throws IOException {
        var selection = new Selection(court.isEmpty() ? List.of() : List.of(court), List.of(), null, null);
        table("dockets", "id,court_id,docket_number", i -> (i + 9000) + ",ca9,20-" + i);
        table("opinion-clusters", "id,docket_id", i -> i + "," + (i + 9000));
        table("opinions", "cluster_id,html_with_citations", i -> i == 50 ? "50,\"cut short" : i + ",Wrong.");
        assertThatIOException().isThrownBy(() -> read(selection)).withMessageContaining("opinions");

        table("dockets", "spoilt", _ -> "");
        table("opinion-clusters", "spoilt", _ -> "");
        table("opinions", "cluster_id,plain_text,html_with_citations", i -> i + ",Spare.,Affirmed.");
        room = CLUSTERS - 50;
        assertThatIllegalStateException().isThrownBy(() -> read(selection));

        table("opinions", "spoilt", _ -> "");
        room = 100;
        read(selection);

        assertThat(found.stream().map(Found::name).distinct()).hasSize(CLUSTERS);
        assertThat(new String(found.getFirst().content(), UTF_8)).doesNotContain("Spare");
        Document first = ClusterReader.read(Fields.parse(found.getFirst().content()));
        assertThat(first.text()).isEqualTo("Affirmed.");
        assertThat(first.details().fileNumber()).isEqualTo("20-1");
    }
}
