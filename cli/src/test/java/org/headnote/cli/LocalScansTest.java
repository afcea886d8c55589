package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class LocalScansTest extends ScansContract {
    @Override
    Headnote headnote() {
        return Headnote.in(folder);
    }

    @ParameterizedTest
    @CsvSource({"JPEG, 3", "JPEG_2000, 90", "CCITT, 180", "JBIG2, 269"})
    void readsEveryCodingWhicheverWayUp(Papers.Coding coding, int degrees) throws IOException {
        Path scan = new Papers().scanned(REASONS, coding, degrees).save(folder.resolve("scan.pdf"));

        JsonNode document = headnote().succeed("extract", scan.toString()).json();

        assertThat(document.path("text").asString())
                .contains("The boundary follows the hedge", "only afterwards to the plan");
        assertThat(document.at("/authorities/0/citations/0").asString()).isEqualTo("[2011] NSWCA 40");
    }

    @Test
    void twoScansWithOneFileNameAreBothKept() throws IOException {
        headnote().ingest(new Papers().scanned(COVER).save(folder.resolve("scan.pdf")));
        headnote().ingest(new Papers().scanned(REASONS).save(folder.resolve("scan.pdf")));

        assertThat(headnote().documents()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"LANGUAGE, hin, hin.traineddata", "SEGMENTATION, 0, takes one of", "ENGINE_MODE, 0, engine mode 0"})
    void aSettingThatCannotWorkIsNamed(String setting, String value, String message) throws IOException {
        Path scan = new Papers().scanned(REASONS).save(folder.resolve("scan.pdf"));

        Headnote.Run run =
                headnote().with(Map.of("HEADNOTE_OCR_" + setting, value)).run("extract", scan.toString());

        assertThat(run.exit()).isNotZero();
        assertThat(run.err()).contains(message);
    }
}
