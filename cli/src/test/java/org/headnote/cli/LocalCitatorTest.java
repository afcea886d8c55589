package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalCitatorTest extends CitatorContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }

    @Test
    void aCheckThatCannotReachTheIndexIsIncomplete(@TempDir Path folder) throws IOException {
        Headnote broken = Headnote.in(folder);
        broken.ingest(Judgments.demo());
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.getFileName().toString().startsWith("segments"))
                    .toList()) {
                Files.writeString(file, "damaged");
            }
        }
        Headnote.Run run = broken.run(
                "check",
                Files.writeString(folder.resolve("draft.txt"), "See Wren v Saltmarsh [2091] HCA 7.")
                        .toString());
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("INCOMPLETE", "unchecked");
    }
}
