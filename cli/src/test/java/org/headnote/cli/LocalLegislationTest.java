package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
}
