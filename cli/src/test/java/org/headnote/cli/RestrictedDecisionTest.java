package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.TasmanSites.caselaw;
import static org.headnote.cli.TasmanSites.row;
import static org.headnote.cli.TasmanSites.serving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestrictedDecisionTest {
    @Test
    void theCourtsRestrictionHidesTheCorpusCopyUntilTheOperatorRestoresIt(@TempDir Path folder) throws IOException {
        var rows = new CopyOnWriteArrayList<>(List.of(row(1, "3 June 2020", true)));
        Path corpus = Files.writeString(
                folder.resolve("corpus.jsonl"),
                OalcSourceContract.decision("nsw_caselaw", "[2020] NSWSC 1", "2020-06-03")
                        + OalcSourceContract.decision("nsw_caselaw", "[2020] NSWSC 11", "2020-06-03"));
        try (StandIn site = caselaw(rows)) {
            Headnote headnote = serving(Headnote.in(folder), site);
            headnote.succeed("ingest", "nsw-caselaw", "--since", "2021-01-01");
            headnote.ingest(
                    Judgments.file(folder, Judgments.of("marsh", "Marsh v Tern", "[2001] HCA 5", "1 A boat sank.")));
            assertThat(headnote.lookup("[2020] NSWSC 1").toString()).contains("withdrawn by its publisher");
            headnote.succeed("ingest", corpus.toString());

            assertThat(headnote.search("toll")).containsExactly("nsw_caselaw:[2020] NSWSC 11");
            assertThat(headnote.lookup("[2020] NSWSC 1").toString())
                    .contains("withdrawn by its publisher")
                    .doesNotContain("Harlow");

            rows.set(0, row(1, "3 June 2020", false));
            headnote.succeed("crawl", "nsw-caselaw");
            assertThat(headnote.succeed("read", "[2020] NSWSC 1").out()).contains("gangway");
            assertThat(headnote.search("toll")).hasSize(1);

            headnote.succeed("sources", "nsw-caselaw", "--restore");
            assertThat(headnote.search("toll")).hasSize(2);
        }
    }
}
