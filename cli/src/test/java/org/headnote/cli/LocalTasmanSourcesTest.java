package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.TasmanSites.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

class LocalTasmanSourcesTest extends TasmanSourcesContract {
    @TempDir
    private Path folder;

    @Override
    Headnote headnote() {
        return Headnote.in(folder);
    }

    @Test
    void aRestrictedSiteIsLeftAloneWithoutPermission() {
        try (StandIn site = austlii()) {
            Headnote.Run run = StandIn.serving(headnote(), site).run("ingest", "austlii", "--court", "VSC");
            assertThat(run.out() + run.err()).contains("HEADNOTE_PERMITTED");
            assertThat(site.calls(".*")).isEmpty();
        }
    }

    @Test
    void aBrokenCrawlResumesWithNothingMissed() throws IOException {
        try (StandIn site = caselaw(
                List.of(row(5, "9 June 2020", false), row(3, "8 June 2020", false), row(1, "3 June 2020", false)))) {
            var broken = new AtomicBoolean(true);
            site.on(
                    "/decision/" + id(1),
                    _ -> broken.get()
                            ? StandIn.Answer.html("<p>Down for maintenance")
                            : caselawDecision(1, "<p>The gangway was sound."));
            Headnote headnote = serving(headnote(), site);
            headnote.run("ingest", "nsw-caselaw", "--since", "2020-01-01");
            assertThat(headnote.documents()).isEqualTo(2);
            broken.set(false);
            headnote.succeed("crawl", "nsw-caselaw");
            assertThat(headnote.documents()).isEqualTo(3);
            assertThat(site.calls("/decision/" + id(5))).hasSize(1);
        }
    }

    @Test
    void aCorrectedTitleFetchesTheDecisionAgain() throws IOException {
        var row = new java.util.concurrent.ConcurrentHashMap<>(row(1, "3 June 2020", false));
        try (StandIn site = caselaw(List.of(row))) {
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "nsw-caselaw", "--since", "2020-01-01");
            row.put("title", "AB v Quill");
            site.on("/decision/.*", caselawDecision(1, "<p>The plaintiff, AB, fell."));
            headnote.succeed("crawl", "nsw-caselaw");
            assertThat(text(headnote, "[2020] NSWSC 1")).contains("AB, fell").doesNotContain("gangway");
        }
    }

    @Test
    void austliiGivesAStatesActsWhenAskedForThem() {
        try (StandIn site = austlii()) {
            LiiLiveTest.hedges(site)
                    .on(
                            "/cgi-bin/viewtoc/au/legis/vic/consol_act/toc-H.html",
                            liiList(
                                    "H",
                                    "/cgi-bin/viewdb/au/legis/vic/consol_act/ha199012/",
                                    "HEDGES ACT 1990",
                                    "toc-A.html",
                                    "A"));
            Headnote headnote = serving(headnote(), site);
            headnote.succeed("ingest", "austlii", "--part", "vic-acts");
            headnote.succeed("crawl", "austlii");
            assertThat(text(headnote, "Hedges Act 1990 (Vic) s 2")).contains("two metres");
            assertThat(site.calls("/au/.*\\.txt")).hasSize(1);
            assertThat(site.calls(".*/cases/.*")).isEmpty();
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(
            strings = {"austlii", "nzlii", "nsw-caselaw", "nzsc", "nz-legislation"})
    void aChangedLayoutOrAnUnknownPartFailsTheRun(String source) {
        try (StandIn site = new StandIn(source).on(".*", lii("Welcome", "<p>Our new site is here."))) {
            Headnote headnote = serving(headnote(), site);
            Headnote.Run run = headnote.run("crawl", source);
            assertThat(run.exit()).isNotZero();
            assertThat(run.out() + run.err()).contains("layout has changed");
            Headnote.Run unknown = headnote.run("ingest", source, "--part", "journals");
            assertThat(unknown.exit()).isNotZero();
            assertThat(unknown.out() + unknown.err()).contains("part");
        }
    }

    @Test
    void theToolsFetchWhatTheIndexLacks() throws IOException {
        try (StandIn cases = austlii();
                StandIn law = nzLegislation();
                StandIn court = nzsc()) {
            assertThat(text(serving(headnote(), cases), "[2020] VSC 2")).contains("gangway");
            assertThat(text(serving(headnote(), law), "Hedges Act 1990 (NZ) s 6"))
                    .contains("set on 2020-06-01");
            assertThat(text(serving(headnote(), court), "[2020] NZSC 5")).contains("rotten");
        }
    }
}
