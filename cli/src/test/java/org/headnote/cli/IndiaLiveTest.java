package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.headnote.cli.IndiaSourcesContract.SEARCH;
import static org.headnote.cli.IndiaSourcesContract.ferries;
import static org.headnote.cli.IndianServices.act;
import static org.headnote.cli.IndianServices.acts;
import static org.headnote.cli.IndianServices.bucket;
import static org.headnote.cli.IndianServices.indiaCode;
import static org.headnote.cli.IndianServices.kanoon;
import static org.headnote.cli.IndianServices.pdf;
import static org.headnote.cli.IndianServices.reportRow;
import static org.headnote.cli.IndianServices.uuid;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Live questions to the Indian sources. */
class IndiaLiveTest {
    @TempDir
    Path folder;

    private Headnote headnote() {
        return Headnote.in(folder).with(Map.of("HEADNOTE_INDIANKANOON_KEY", "secret"));
    }

    private Asked.Offer ask(String source, StandIn standIn, Wanted wanted) throws IOException {
        Headnote headnote = StandIn.serving(headnote(), standIn);
        var asked = (Asked) Publishers.named(source).orElseThrow();
        assertThat(asked.covers(wanted)).isTrue();
        Session session = headnote.session();
        try {
            return asked.ask(
                    wanted,
                    Web.live(
                            new Terms(asked.site(), session::setting),
                            session.deployment().store().records(),
                            Instant.now().plusSeconds(15)));
        } finally {
            session.close();
        }
    }

    private List<String> fetched(String source, StandIn standIn, Wanted wanted) throws IOException {
        return ask(source, standIn, wanted).documents().stream()
                .map(Found::name)
                .toList();
    }

    private static Citation citation(String text) {
        return CitationFinder.parse(text, null).getFirst().citations().getFirst();
    }

    private static Wanted section(String act, String place) {
        return new Wanted.Law(
                new Provision(
                        new Enactment(act, 2001, Jurisdiction.of(place)),
                        List.of(new Provision.Level(Unit.SECTION, "2"))),
                null);
    }

    @Test
    void theToolsFetchWhatTheIndexLacks() {
        try (StandIn kanoon = kanoon(3);
                StandIn code = indiaCode(Map.of("1", ferries("five")))
                        .on(SEARCH, acts(List.of(act(1, "The Ferries Act, 2001", "CENTRAL")), 1))) {
            Headnote headnote = StandIn.serving(headnote(), kanoon, code);
            assertThat(headnote.verdict("(2024) 3 SCC 2")).isEqualTo("verified");
            assertThat(headnote.call("read_subsection", Map.of("citation", "Section 2 of the Ferries Act, 2001"))
                            .toString())
                    .contains("five rupees");
            kanoon.on("/search/", Answer.json("{\"errmsg\": \"No balance\"}"));
            assertThat(headnote.run("call", "citation_lookup", "{\"citation\": \"(2024) 3 SCC 50\"}")
                            .out())
                    .contains("unchecked", "No balance");
        }
    }

    @Test
    void aReportIsFoundLiveByItsPage() throws IOException {
        try (StandIn bucket = bucket(
                "in-sc",
                new TreeMap<>(Map.of(
                        "metadata/json/year=2023/2024_5_10_19.json",
                        reportRow("HARLOW", 10, 70),
                        "data/pdf/year=2023/english/2024_5_10_19_EN.pdf",
                        pdf(folder, "1. Allowed."),
                        "metadata/json/year=2024/2024_5_30_39.json",
                        reportRow("MARSH", 31, 71))))) {
            assertThat(fetched("in-sc", bucket, new Wanted.Case(citation("[2024] 5 SCR 10"))))
                    .containsExactly("in-sc:2024_5_10_19");
            assertThat(ask("in-sc", bucket, new Wanted.Case(citation("[2024] 5 SCR 1"))))
                    .isEqualTo(Asked.Offer.NOTHING);
            assertThatThrownBy(() -> ask("in-sc", bucket, new Wanted.Case(citation("[2024] 5 SCR 30"))))
                    .isInstanceOf(Trouble.class);
        }
    }

    @Test
    void indiaKanoonGivesOnlyTheDocumentThatWasAskedFor() throws IOException {
        try (StandIn kanoon = kanoon(12)) {
            assertThat(fetched("indiankanoon", kanoon, new Wanted.Case(citation("(2024) 3 SCC 2"))))
                    .containsExactly("indiankanoon:2");
            assertThat(fetched("indiankanoon", kanoon, new Wanted.Case(citation("2024 INSC 3"))))
                    .containsExactly("indiankanoon:3");
            assertThat(fetched("indiankanoon", kanoon, new Wanted.Case(citation("(2024) 3 SCC 99"))))
                    .isEmpty();
            assertThat(fetched("indiankanoon", kanoon, new Wanted.Named("Harlowx v Quill", Country.IN)))
                    .contains("indiankanoon:1")
                    .doesNotContain("indiankanoon:9");
            assertThat(fetched(
                            "indiankanoon",
                            kanoon,
                            new Wanted.Address(URI.create("https://indiankanoon.org/docfragment/7/?formInput=x"))))
                    .containsExactly("indiankanoon:7");

            assertThat(ask("indiankanoon", kanoon, new Wanted.Citing(citation("(2024) 3 SCC 2")))
                            .leads())
                    .hasSize(12);
            assertThat(kanoon.calls("/search/").getLast().query()).containsEntry("formInput", "citedby:2");
            assertThat(ask(
                                    "indiankanoon",
                                    kanoon,
                                    new Wanted.Search(
                                            "ferry OR boat",
                                            DocumentType.CASE,
                                            null,
                                            Court.named("MHC").orElseThrow(),
                                            "2020-01-31",
                                            null,
                                            1))
                            .leads())
                    .containsExactly(new Asked.Lead(
                            "Harlowx vs Quill",
                            List.of(),
                            "Supreme Court of India",
                            "2024-04-03",
                            "https://indiankanoon.org/doc/1/",
                            "a ferry"));
            assertThat(kanoon.calls("/search/").getLast().query())
                    .containsEntry("formInput", "ferry ORR boat doctypes:chennai fromdate:31-01-2020");

            kanoon.on(
                    "/search/",
                    Answer.json(Map.of(
                            "docs",
                            List.of(
                                    Map.of("tid", 4, "title", "Section 2A in The Ferries Act, 2001"),
                                    Map.of("tid", 5, "title", "Section 2 in The Ferries Act, 2001"),
                                    Map.of("tid", 6, "title", "Section 2 in The Ferries Act, 1878")))));
            assertThat(fetched("indiankanoon", kanoon, section("Ferries Act", "in")))
                    .containsExactly("indiankanoon:5");
        }
    }

    @Test
    void indiaKanoonsErrorsAreNeverAnEmptyResult() throws IOException {
        var wanted = new Wanted.Case(citation("(2024) 3 SCC 2"));
        try (StandIn kanoon = kanoon(0)) {
            assertThat(ask("indiankanoon", kanoon, wanted)).isEqualTo(Asked.Offer.NOTHING);
            for (Answer error : List.of(
                    Answer.json("{\"errmsg\": \"No balance\", \"docs\": []}"),
                    Answer.json("{}"),
                    Answer.json("{\"found\": \"1 - 10 of 61\"}"),
                    Answer.html("error code: 1015"),
                    Answer.empty(403),
                    Answer.challenge())) {
                kanoon.on("/search/", error);
                assertThatThrownBy(() -> ask("indiankanoon", kanoon, wanted)).isInstanceOf(Trouble.class);
            }
        }
    }

    @Test
    void indiaKanoonLinksOnlyToIndianMatters() {
        var kanoon = (Asked) Publishers.named("indiankanoon").orElseThrow();
        assertThat(kanoon.link(new Wanted.Case(citation("2024 INSC 3"))))
                .contains("https://indiankanoon.org/search/?formInput=%222024%20INSC%203%22");
        assertThat(kanoon.link(new Wanted.Case(citation("[1992] HCA 23")))).isEmpty();
        assertThat(kanoon.covers(new Wanted.Address(URI.create("https://example.org/doc/7/"))))
                .isFalse();
    }

    @Test
    void indiaCodeGivesTheActOfTheRightLegislature() throws IOException {
        try (StandIn code = indiaCode(Map.of("1", ferries("five"), "2", ferries("nine")))
                .on(
                        SEARCH,
                        acts(
                                List.of(
                                        act(2, "The Ferries Act, 2001", "Kerala"),
                                        act(1, "The Ferries Act, 2001", "CENTRAL")),
                                1))
                .on(
                        "/server/api/pid/find",
                        call -> call.query().get("id").endsWith("/1")
                                ? Answer.json(act(1, "The Ferries Act, 2001", "CENTRAL"))
                                : Answer.json("{\"status\": 404}").status(404))) {
            assertThat(fetched("india-code", code, section("Ferries Act", "in")))
                    .containsExactly("india-code:" + uuid(1));
            assertThat(fetched("india-code", code, section("Ferries Act", "in-kl")))
                    .containsExactly("india-code:" + uuid(2));
            assertThat(ask("india-code", code, section("Tolls Act", "in"))).isEqualTo(Asked.Offer.NOTHING);
            assertThat(fetched(
                            "india-code",
                            code,
                            new Wanted.Address(URI.create("https://indiacode.gov.in/handle/123456789/1"))))
                    .containsExactly("india-code:" + uuid(1));
            assertThat(ask(
                            "india-code",
                            code,
                            new Wanted.Address(URI.create("https://indiacode.gov.in/handle/123456789/8"))))
                    .isEqualTo(Asked.Offer.NOTHING);
            assertThat(ask(
                                    "india-code",
                                    code,
                                    new Wanted.Search(
                                            "ferries",
                                            DocumentType.LEGISLATION,
                                            Jurisdiction.of("in-kl"),
                                            null,
                                            null,
                                            null,
                                            5))
                            .leads())
                    .extracting(Asked.Lead::url)
                    .containsExactly("https://indiacode.gov.in/handle/123456789/2");

            var embedded = new HashMap<>(act(5, "The Ferries Act, 2001", "CENTRAL"));
            embedded.put("_embedded", Json.MAPPER.readTree("""
          {"bundles": {"_embedded": {"bundles": [{"name": "ORIGINAL", "_embedded": {"bitstreams": {"_embedded": {"bitstreams": [
            {"name": "A2001-1.pdf", "_links": {"content": {"href": "http://inner:8080/server/api/core/bitstreams/5/content"}}}]}}}}]}}}"""));
            code.on(SEARCH, acts(List.of(embedded), 1)).on(".*/5/content", Answer.file(pdf(folder, "1. Short title.")));
            assertThat(new String(
                            ask("india-code", code, section("Ferries Act", "in"))
                                    .documents()
                                    .getFirst()
                                    .content(),
                            UTF_8))
                    .contains("%PDF-");

            for (Answer error : List.of(Answer.json("{}"), Answer.html("<p>We have moved</p>"), acts(List.of(), 3))) {
                code.on(SEARCH, error);
                assertThatThrownBy(() -> ask("india-code", code, section("Ferries Act", "in")))
                        .isInstanceOf(Trouble.class);
            }
        }
    }
}
