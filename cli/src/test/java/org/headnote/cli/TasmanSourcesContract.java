package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.TasmanSites.*;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** One whole crawl of each of AustLII, NZLII, NSW Caselaw, the New Zealand Supreme Court and New Zealand Legislation. */
abstract class TasmanSourcesContract {
    abstract Headnote headnote();

    static String text(Headnote headnote, String citation) {
        return headnote.succeed("read", citation).out();
    }

    @Test
    void austliiGivesACourtsYearOnceAndNoJournals() {
        try (StandIn site = austlii()) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "austlii", "--court", "VSC", "--year", "2020");
            headnote.succeed("ingest", "austlii", "--court", "VSC", "--year", "2020");
            assertThat(text(headnote, "(2020) 60 VR 1")).contains("gangway");
            assertThat(site.calls(".*\\.html")).hasSize(2);
        }
    }

    @Test
    void nzliiFollowsAPageToItsPdf() throws IOException {
        try (StandIn site = nzlii()) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "nzlii", "--court", "NZCA", "--since", "2020-01-01");
            headnote.succeed("crawl", "nzlii");
            assertThat(text(headnote, "[2020] NZCA 7")).contains("rotten");
            assertThat(site.calls(".*\\.pdf")).hasSize(1);
        }
    }

    @Test
    void caselawSkipsWhatIsRestrictedAndWithdrawsWhatBecomesSo() throws IOException {
        var rows = new CopyOnWriteArrayList<>(List.of(
                row(4, "9 June 2020", true),
                row(3, "8 June 0202", false),
                row(2, "", false),
                row(1, "3 June 2020", false)));
        rows.addFirst(row(5, "10 June 2020", false));
        try (StandIn site = caselaw(rows)) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "nsw-caselaw", "--since", "2020-01-01");
            assertThat(text(headnote, "[2020] NSWSC 2")).contains("rotten");
            assertThat(text(headnote, "[2020] NSWSC 1")).contains("gangway sound");
            assertThat(site.calls("/decision/" + id(4))).isEmpty();
            int fetched = site.calls("/decision/.*").size();

            rows.set(4, row(1, "3 June 2020", true));
            headnote.succeed("crawl", "nsw-caselaw");
            assertThat(site.calls("/decision/.*")).hasSize(fetched);
            assertThat(headnote.run("read", "[2020] NSWSC 1").out()).doesNotContain("gangway");
        }
    }

    @Test
    void theSupremeCourtsFeedLeadsToJudgmentsAndNotMediaReleases() throws IOException {
        try (StandIn site = nzsc()) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "nzsc", "--since", "2020-01-01");
            headnote.succeed("crawl", "nzsc");
            assertThat(text(headnote, "[2020] NZSC 5")).contains("Ann Harlow v Quill Ferries Limited", "rotten");
            assertThat(site.calls("/(assets|cases)/.*"))
                    .extracting(StandIn.Call::path)
                    .containsExactly("/cases/harlow", "/assets/cases/2020/2020-NZSC-5.pdf");
        }
    }

    @Test
    void legislationIsPinnedToItsVersionWithItsForceFromTheApi() {
        try (StandIn site = nzLegislation()) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "nz-legislation", "--since", "2020-01-01");
            headnote.succeed("crawl", "nz-legislation");
            assertThat(text(headnote, "Hedges Act 1990 (NZ) s 6")).contains("set on 2020-06-01");
            assertThat(text(headnote, "Ditches Act 1990 (NZ) s 6")).containsIgnoringCase("repealed");
            assertThat(site.calls(FILES)).hasSize(2).allMatch(call -> call.header("X-Api-Key") == null);
        }
    }
}
