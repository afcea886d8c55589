package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalLegislationTest extends LegislationContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }

    @Test
    void pagesPromiseNoMoreThanIsKnownAndTakeAddressesAsTheyAreTyped(@TempDir Path folder) throws IOException {
        Path files = Files.createDirectory(folder.resolve("law"));
        for (String date : List.of("", "2010-01-01")) {
            Files.writeString(
                    files.resolve("ditches" + date + ".xml"),
                    LawFiles.act(
                            "Ditches Act 1881",
                            "nz",
                            date,
                            LawFiles.section("1", "Depth", LawFiles.words("A ditch is deep."))));
        }
        Headnote.in(folder).ingest(files);
        try (Running server = Visit.serve(Headnote.in(folder))) {
            Visit visit = Visit.to(server);
            assertThat(visit.get("/judgment?cite=Ditches+Act+1881+s+1").body())
                    .contains("date=2010-01-01", "undated")
                    .doesNotContain("date=undated");
            assertThat(visit.get("/authority?cite=Ditches+Act+1881+ss+1-2").body())
                    .contains("More than one")
                    .doesNotContain("Cited by");
            assertThat(visit.get("/?q=ditch&type=legislation&page=2").body()).contains("No more results");
            assertThat(visit.statusAs("localhost", "/judgment?cite=[2011]%20NSWCA%2040"))
                    .isEqualTo("200");
            assertThat(visit.get("/?q=%ff").statusCode()).isEqualTo(400);
        }
    }

    @Test
    void anEnactmentHeldInSeveralDocumentsIsNotTakenForOne(@TempDir Path folder) throws IOException {
        Path files = Files.createDirectory(folder.resolve("law"));
        for (String number : List.of("1", "2")) {
            String section = LawFiles.section(number + "01", "Fares", LawFiles.words("A fare is payable."));
            Files.writeString(
                    files.resolve("chapter" + number + ".xml"),
                    LawFiles.chapter(46, section)
                            .replace("ch1", "ch" + number)
                            .replace("CHAPTER 1", "CHAPTER " + number)
                            .replace("value=\"1\"", "value=\"" + number + "\""));
            Files.writeString(
                    files.resolve("volume" + number + ".xml"),
                    LawFiles.act("Ditches Act 1881", "nz", "2010-01-01", section)
                            .replace("/akn/nz/act", "/akn/nz/act/" + number));
        }
        Headnote headnote = Headnote.in(folder);
        headnote.ingest(files);

        assertThat(headnote.call("get_act_structure", Map.of("act", "46 U.S.C."))
                        .path("root")
                        .toString())
                .contains("§ 101", "§ 201");
        assertThat(headnote.lookup("46 U.S.C.").path("notes").toString()).contains("2 documents fit");
        assertThat(headnote.call("grep_opinion", Map.of("citation", "Ditches Act 1881", "query", "toll"))
                        .path("notes")
                        .toString())
                .contains("held as 2 documents");
    }
}
