package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Asked.Offer;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.DocumentType;
import org.headnote.store.LocalStore;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Live questions to the American sources. */
class AmericanEnquiriesTest {
    @TempDir
    Path folder;

    @AutoClose
    private final CourtListenerStandIn api = new CourtListenerStandIn();

    private final StandIn server = api.server;

    private static Asked source(String name) {
        return (Asked) Publishers.named(name).orElseThrow();
    }

    private Offer ask(String name, Wanted wanted) throws IOException {
        Site site = source(name).site();
        Map<String, String> settings = Map.of(
                site.setting("URL"),
                server.url(),
                site.setting("LIMITS"),
                "100/1s",
                "HEADNOTE_COURTLISTENER_KEY",
                "tern");
        assertThat(source(name).covers(wanted)).isTrue();
        try (LocalStore store = LocalStore.open(folder)) {
            return source(name)
                    .ask(
                            wanted,
                            Web.live(
                                    new Terms(site, key -> Optional.ofNullable(settings.get(key))),
                                    store.records(),
                                    Instant.now().plusSeconds(15)));
        }
    }

    private List<String> names(String source, Wanted wanted) throws IOException {
        return ask(source, wanted).documents().stream().map(Found::name).toList();
    }

    private static Citation citation(String text) {
        return CitationFinder.parse(text, Country.US).getFirst().citations().getFirst();
    }

    private static Wanted wanted(String text) {
        String[] parts = text.split(" on ", -1);
        return text.startsWith("https:")
                ? new Wanted.Address(URI.create(text))
                : Reading.of(parts[0], Country.US).authorities().getFirst() instanceof Provision provision
                        ? new Wanted.Law(provision, parts.length > 1 ? LocalDate.parse(parts[1]) : null)
                        : new Wanted.Case(citation(text));
    }

    @Test
    void aCitationGivesItsDecisionOnlyIfThereIsOne() throws IOException {
        api.publish(1, "Harlow v. Quill", 10);
        api.publish(2, "Harlow v. Quill", 10).put("citation_count", 9);
        api.publish(3, "Marsh v. Tern", 900);
        api.publish(4, "Tern v. Quill", 900);
        assertThat(names("courtlistener", wanted("590 U.S. 10"))).containsExactly("courtlistener:2");
        assertThat(server.calls(".*")).hasSize(4);
        assertThat(ask("courtlistener", wanted("590 U.S. 900")).leads())
                .extracting(Asked.Lead::title)
                .containsExactly("Marsh v. Tern", "Tern v. Quill");
        assertThat(ask("courtlistener", wanted("590 U.S. 11"))).isEqualTo(Offer.NOTHING);

        api.on(
                "citation-lookup/",
                _ -> Answer.json(List.of(Map.of("status", 200, "clusters", List.of(api.clusters.get(1))))));
        assertThat(names("courtlistener", wanted("590 U.S. 11"))).isEmpty();
    }

    @Test
    void anAddressFollowsAMergerAndASealedCaseIsNotCalledMissing() throws IOException {
        api.publish(2, "Harlow v. Quill", 10);
        api.on("clusters/1/", _ -> Answer.empty(301).header("Location", CourtListenerStandIn.BASE + "clusters/2/"));
        api.on("clusters/3/", _ -> CourtListenerStandIn.detail(410, "Cluster removed by court order"));
        assertThat(names("courtlistener", wanted("https://www.courtlistener.com/opinion/1/a-v-b/")))
                .containsExactly("courtlistener:2");
        assertThatThrownBy(() -> ask("courtlistener", wanted("https://www.courtlistener.com/opinion/3/")))
                .hasMessageContaining("removed");
        assertThat(ask("courtlistener", wanted("https://www.courtlistener.com/opinion/4/")))
                .isEqualTo(Offer.NOTHING);
    }

    @Test
    void namesSearchesAndCitingCasesGoThroughSearch() throws IOException {
        api.publish(1, "Harlow v. Quill", 10);
        api.publish(2, "Harlow v. Quill Ferries", 20);
        assertThat(names("courtlistener", new Wanted.Named("HARLOW vs Quill", null)))
                .containsExactly("courtlistener:1");
        assertThat(ask("courtlistener", new Wanted.Citing(citation("590 U.S. 10")))
                        .leads())
                .hasSize(2);
        assertThat(ask(
                                "courtlistener",
                                new Wanted.Search(
                                        "ferry",
                                        DocumentType.CASE,
                                        Jurisdiction.of("us-ca"),
                                        null,
                                        "2019-01-01",
                                        null,
                                        1))
                        .leads())
                .containsExactly(new Asked.Lead(
                        "Harlow v. Quill",
                        List.of("590 U.S. 10"),
                        "scotus",
                        "2020-03-02",
                        "https://www.courtlistener.com/opinion/1/a-v-b/",
                        "The ferry owed"));
        assertThat(server.calls(".*/search/"))
                .extracting(call -> call.query().get("q"))
                .containsExactly("caseName:(harlow quill)", "cites:(9001)", "ferry");
        assertThat(server.calls(".*/search/").getLast().query())
                .containsEntry("filed_after", "2019-01-01")
                .hasEntrySatisfying("court", courts -> assertThat(courts).contains("calctapp"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      429 | {"detail": "Request was throttled. Rate limit exceeded: 125/day."}      | RATE_LIMITED |
      429 | {"error_message": "Too many", "wait_until": "2999-01-01T00:00:00-08:00"} | RATE_LIMITED | 2999-01-01T08:00:00Z
      429 | {"detail": "Request was throttled. Your account is currently blocked."} | BLOCKED      |
      401 | {"detail": "Invalid token."}                                            | FAILED       |
      200 | {"detail": "Something else."}                                           | FAILED       |
      200 | [{"status": 429, "clusters": []}]                                       | FAILED       |
      200 | [{"status": 200, "clusters": [{"id": 1}]}]                              | FAILED       |
      """)
    void noRefusalPassesForAnAnswer(int status, String body, Trouble.Kind kind, Instant until) {
        api.on("citation-lookup/", _ -> Answer.json(body).status(status));
        assertThatExceptionOfType(Trouble.class)
                .isThrownBy(() -> ask("courtlistener", wanted("590 U.S. 10")))
                .matches(trouble -> trouble.kind() == kind && (until == null || until.equals(trouble.until())));
    }

    @Test
    void aReportedCaseComesFromItsVolumesFiles() throws IOException {
        AmericanFiles.reports(server);
        assertThat(names("cap", wanted("2 F.2d 5"))).containsExactly("cap:205");
        assertThat(names("cap", wanted("https://case.law/caselaw/?reporter=f2d&volume=1&case=0005-01")))
                .containsExactly("cap:105");
        assertThat(ask("cap", wanted("2 F.2d 6"))).isEqualTo(Offer.NOTHING);
        assertThat(ask("cap", wanted("3 F.2d 5"))).isEqualTo(Offer.NOTHING);
        assertThatThrownBy(() -> ask("cap", wanted("2 F.2d 9"))).isInstanceOf(Trouble.class);
    }

    @Test
    void aSectionOfASmallTitleGivesItsChapter() throws IOException {
        AmericanFiles.release(server, 73, "2026-01-23", "Fares are due.", "Dogs ride free.");
        assertThat(names("uscode", wanted("9 U.S.C. § 201")))
                .containsExactly("uscode:/us/usc/t9/ch2/119-73not60@2026-01-23");
        assertThat(names("uscode", wanted("9 U.S.C. § 115"))).hasSize(1);
        assertThat(ask("uscode", wanted("9 U.S.C. § 20"))).isEqualTo(Offer.NOTHING);
        server.on(".*zip", Answer.file(new byte[8_000_001]));
        assertThatThrownBy(() -> ask("uscode", wanted("9 U.S.C. § 201")))
                .hasMessageContaining("ingest uscode --title 9");
    }

    @Test
    void aRegulationComesAsItStandsOrAsAtADate() throws IOException {
        AmericanFiles.regulations(server, "2019-06-03", "Fares are due.");
        AmericanFiles.regulations(server, "2026-05-01", "Fares are due.");
        assertThat(names("ecfr", wanted("3 C.F.R. § 1.1(a)"))).containsExactly("ecfr:title-3/part-1@2026-05-01");
        assertThat(names("ecfr", wanted("3 C.F.R. pt. 1 on 2019-06-03")))
                .containsExactly("ecfr:title-3/part-1@2019-06-03");
        assertThat(ask("ecfr", wanted("3 C.F.R. § 2.1 on 2030-01-01"))).isEqualTo(Offer.NOTHING);
        server.on(
                ".*xml",
                Answer.xml("<DIV5 N='7' TYPE='PART' hierarchy_metadata='/title-3/part-7'><HEAD>PART 7</HEAD></DIV5>"));
        assertThatThrownBy(() -> ask("ecfr", wanted("3 C.F.R. § 1.1"))).hasMessageContaining("something other than");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      courtlistener | 12 F. Supp. 2d 34                | true  | /c/F.%20Supp.%202d/12/34/
      cap           | 12 F. Supp. 2d 34                | true  | reporter=f-supp-2d&volume=12
      cap           | 12 F. App'x 34                   | true  | reporter=f-appx&volume=12
      cap           | 1 Cranch 137                     | true  | reporter=us&volume=5
      cap           | 2019 WL 123456                   | false |
      uscode        | 42 U.S.C. § 2000e-2(a)           | false | title42-section2000e-2&
      uscode        | 9 U.S.C. § 2 on 2020-01-01       | false | title9-section2&
      ecfr          | 41 C.F.R. § 60-1.4(a)            | true  | /current/title-41/section-60-1.4
      ecfr          | 26 C.F.R. § 1.61-1 on 2020-01-01 | false | /on/2020-01-01/title-26/section-1.61-1
      ecfr          | 17 C.F.R. § 240.10b-5            | true  | /title-17/section-240.10b-5
      ecfr          | 3 C.F.R. § 1.1 on 2001-01-01     | false |
      """)
    void aLinkNeedsNoRequest(String name, String text, boolean covered, String link) {
        assertThat(source(name).covers(wanted(text))).isEqualTo(covered);
        assertThat(source(name).link(wanted(text)).orElse("none")).contains(requireNonNullElse(link, "none"));
    }
}
