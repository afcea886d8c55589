package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

abstract class AuSourcesContract {
    @TempDir
    Path folder;

    abstract Headnote deploy(Path folder);

    static JsonNode provision(Headnote headnote, String citation) {
        return headnote.call("read_subsection", Map.of("citation", citation));
    }

    static void downloadsNothingMore(Headnote headnote, StandIn site, String source) {
        int before = site.calls(AuSites.FILES).size();
        headnote.succeed("crawl", source);
        assertThat(site.calls(AuSites.FILES)).hasSize(before);
    }

    @Test
    void crawlsEveryVolumeOfACommonwealthActPastPagesOfTiedTimes() throws IOException {
        var register = new AuSites.Register();
        try (StandIn site = register.site) {
            for (int i = 100; i < 330; i++) {
                register.version("C2026G00" + i, "2026-01-01", "C2026G00" + i, AuSites.ago(1));
            }
            register.compile("2024-07-01", "C2024C00007", "two dollars", 2);
            Headnote headnote = StandIn.serving(deploy(folder), site);
            headnote.succeed("crawl", "frl");
            assertThat(provision(headnote, "Harbours Act 1990 (Cth) s 2(1)").toString())
                    .contains("pier 2 is two dollars", "2024-07-01", "in_force");
            assertThat(provision(headnote, "Harbours Act 1990 (Cth) s 1")
                            .path("text")
                            .asString())
                    .contains("pier 1")
                    .doesNotContain("Volume");
            downloadsNothingMore(headnote, site, "frl");
        }
    }

    @ParameterizedTest
    @CsvSource({"qld, Qld", "tas, Tas"})
    void crawlsAStatesFeedAndFillsItsGapFromTheCatalogue(String code, String bracket) {
        try (StandIn site = AuSites.state(code)) {
            Headnote headnote = StandIn.serving(deploy(folder), site);
            headnote.succeed("crawl", code);
            assertThat(provision(headnote, "Harbours Act 1990 (%s) s 2".formatted(bracket))
                            .toString())
                    .contains("two dollars", AuSites.ago(2))
                    .doesNotContain("amd 1999");
            assertThat(provision(headnote, "Ferries Act 1995 (%s) s 3".formatted(bracket))
                            .toString())
                    .contains("must be lit", "repealed");
            downloadsNothingMore(headnote, site, code);
        }
    }

    @Test
    void crawlsTheHighCourtAndGoesOnAfterARefusal() {
        try (StandIn site = AuSites.highCourt(folder);
                StandIn broken = AuSites.highCourt(folder)) {
            Headnote deployed = deploy(folder);
            broken.on(AuSites.JUDGMENTS + "/case-1", StandIn.Answer.empty(403));
            assertThat(StandIn.serving(deployed, broken)
                            .run("ingest", "hca", "--court", "HCA", "--year", "2024")
                            .exit())
                    .isNotZero();
            Headnote headnote = StandIn.serving(deployed, site);
            headnote.succeed("crawl", "hca");
            assertThat(site.calls(AuSites.FILES)).hasSize(1);
            assertThat(headnote.lookup("[2024] HCA 1").toString()).contains("verified", "Harlow v Quill", "2024-06-01");
            assertThat(headnote.documents()).isEqualTo(3);
            downloadsNothingMore(headnote, site, "hca");
        }
    }
}
