package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.Readers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.headnote.store.LocalStore;
import org.junit.jupiter.api.Test;

class LocalAuSourcesTest extends AuSourcesContract {
    @Override
    Headnote deploy(Path folder) {
        return Headnote.in(folder);
    }

    private Asked.Offer ask(String source, StandIn site, Wanted wanted) throws IOException {
        var publisher = (Asked) Publishers.named(source).orElseThrow();
        assertThat(publisher.covers(wanted)).isTrue();
        Map<String, String> settings = StandIn.serving(deploy(folder), site).settings();
        try (LocalStore store = LocalStore.open(folder)) {
            return publisher.ask(
                    wanted,
                    Web.live(
                            new Terms(publisher.site(), name -> Optional.ofNullable(settings.get(name))),
                            store.records(),
                            Instant.now().plusSeconds(15)));
        }
    }

    private static Document only(Asked.Offer offer) {
        assertThat(offer.documents()).hasSize(1);
        Found found = offer.documents().getFirst();
        return Readers.read(found.format(), found.content(), "", Transcriber.BLANK);
    }

    private static Wanted law(String title, int year, String place, String asAt) {
        return new Wanted.Law(
                new Provision(new Enactment(title, year, Jurisdiction.of(place)), List.of()),
                asAt == null ? null : LocalDate.parse(asAt));
    }

    private static Wanted address(String url) {
        return new Wanted.Address(URI.create(url));
    }

    private static Wanted decision(String citation) {
        return new Wanted.Case(CitationFinder.parse(citation, Country.AU)
                .getFirst()
                .citations()
                .getFirst());
    }

    @Test
    void asksTheRegisterForTheCompilationOfADay() throws IOException {
        var register = new AuSites.Register();
        try (StandIn site = register.site) {
            register.compile("2015-01-01", "C2015C00001", "one dollar", 2);
            register.compile("2024-07-01", "C2024C00007", "two dollars", 2);
            register.version("C2004A00001", "2025-01-01", null, AuSites.TODAY);
            Document current = only(ask("frl", site, law("Harbours Act", 0, "cth", null)));
            assertThat(current.text()).contains("two dollars");
            assertThat(current.details().warnings()).anyMatch(warning -> warning.contains("amendments"));
            for (Wanted past : List.of(
                    law("Harbours Act", 1990, "cth", "2016-05-05"),
                    address("https://www.legislation.gov.au/Details/C2015C00001"),
                    address("https://www.legislation.gov.au/C2004A00001/2015-01-01/text"))) {
                Document then = only(ask("frl", site, past));
                assertThat(then.text()).contains("one dollar");
                assertThat(then.particulars().id()).isEqualTo("frl:C2004A00001@2015-01-01");
                assertThat(then.details().warnings()).isEmpty();
            }
            assertThat(ask("frl", site, law("Harbours Act", 1990, "cth", "1999-01-01"))
                            .leads())
                    .hasSize(1);
            assertThat(ask("frl", site, law("Harbours Act", 1991, "cth", null))).isEqualTo(Asked.Offer.NOTHING);

            register.title("C2004A00001", "Harbours Act 1990", "Repealed");
            assertThat(only(ask("frl", site, address("https://www.legislation.gov.au/C2004A00001/latest/text")))
                            .details()
                            .statute()
                            .force())
                    .isEqualTo(Statute.Force.REPEALED);

            site.on(
                    "/v1/Titles/Search\\(criteria='text\\(\"ferry%20toll\",nameAndText,contains\\)'\\)",
                    StandIn.Answer.json(
                            Map.of("value", List.of(Map.of("id", "C2004A00001", "name", "Harbours Act 1990")))));
            assertThat(ask(
                                    "frl",
                                    site,
                                    new Wanted.Search(
                                            "ferry toll", DocumentType.LEGISLATION, null, null, null, null, 5))
                            .leads())
                    .extracting(Asked.Lead::title)
                    .containsExactly("Harbours Act 1990 (Cth)");
        }
    }

    @Test
    void neitherHalfAnActNorAnOverloadedRegisterPassesForAnAnswer() throws IOException {
        var register = new AuSites.Register();
        try (StandIn site = register.site) {
            register.compile("2024-07-01", "C2024C00007", "two dollars", 1);
            Wanted act = law("Harbours Act", 1990, "cth", null);
            assertThatThrownBy(() -> ask("frl", site, act))
                    .isInstanceOf(Trouble.class)
                    .hasMessageContaining("2 volumes");
            register.versions.getFirst().put("name", "Tugs Act 1990");
            assertThatThrownBy(() -> ask("frl", site, address("https://www.legislation.gov.au/C2024C00007")))
                    .hasMessageContaining("is not the Tugs Act");
            for (StandIn.Answer fault : List.of(
                    StandIn.Answer.html("The service is unavailable."),
                    StandIn.Answer.empty(400),
                    StandIn.Answer.json("{}"))) {
                site.on("/v1/Titles", fault);
                assertThatThrownBy(() -> ask("frl", site, act)).isInstanceOf(Trouble.class);
            }
        }
    }

    @Test
    void asksAStateByTitleOrAddress() throws IOException {
        try (StandIn site = AuSites.state("qld")) {
            assertThat(only(ask("qld", site, law("Ferries Act", 1995, "qld", null)))
                            .particulars()
                            .id())
                    .isEqualTo("qld:act-1994-009@" + AuSites.ago(20));
            Wanted harbours =
                    address("https://www.legislation.qld.gov.au/view/html/inforce/current/act-1990-004#sec.2");
            assertThat(only(ask("qld", site, harbours)).particulars().title()).isEqualTo("Harbours Act 1990 (Qld)");
            assertThat(ask("qld", site, law("Tugs Act", 1990, "qld", null))).isEqualTo(Asked.Offer.NOTHING);

            site.on("/view/whole/html/.*", StandIn.Answer.html("<h1>Harbours Act 1990</h1>"))
                    .on("/view/whole/pdf/.*", AuSites.pdf(folder, "Harbours Act 1990", 9));
            assertThat(only(ask("qld", site, harbours)).text()).contains("toll on the ferry");
            site.on("/view/.*", StandIn.Answer.html(AuSites.reprint("Tugs Act 1990")));
            assertThatThrownBy(() -> ask("qld", site, harbours)).hasMessageContaining("is not Harbours Act 1990");
            site.on("/projectdata", StandIn.Answer.json("{}"));
            assertThatThrownBy(() -> ask("qld", site, harbours)).isInstanceOf(Trouble.class);
        }
    }

    @Test
    void asksTheHighCourtByCitationNameAddressOrWords() throws IOException {
        try (StandIn site = AuSites.highCourt(folder)) {
            for (Wanted wanted : List.of(
                    decision("[2024] HCA 1"),
                    new Wanted.Named("Harlow v Quill", null),
                    address("https://www.hcourt.gov.au" + AuSites.JUDGMENTS + "/case-1"),
                    address("https://eresources.hcourt.gov.au/showCase/2024/HCA/1"))) {
                assertThat(only(ask("hca", site, wanted)).particulars().id()).isEqualTo("hca:2024-HCA-1");
            }
            assertThat(ask("hca", site, decision("[2024] HCA 11"))).isEqualTo(Asked.Offer.NOTHING);
            assertThat(ask("hca", site, new Wanted.Named("Tern v Harlow", null)))
                    .isEqualTo(Asked.Offer.NOTHING);
            assertThat(ask(
                                    "hca",
                                    site,
                                    new Wanted.Search("Marsh", DocumentType.CASE, null, null, null, "2024-06-02", 5))
                            .leads())
                    .extracting(Asked.Lead::title)
                    .containsExactly("Marsh v Tern");
            var court = (Asked) Publishers.named("hca").orElseThrow();
            assertThat(court.link(decision("[2024] HCA 1")))
                    .hasValue("https://www.hcourt.gov.au" + AuSites.JUDGMENTS + "?f[0]=d:2024");
            assertThat(court.covers(decision("[1992] HCA 23"))).isFalse();

            site.on("/sites/.*", AuSites.pdf(folder, "Marsh v Tern", 2));
            assertThatThrownBy(() -> ask("hca", site, decision("[2024] HCA 1")))
                    .hasMessageContaining("links to [2024] HCA 2");
            for (StandIn.Answer fault : List.of(
                    StandIn.Answer.html("<div class='view-judgments'><ul><li>Harlow v Quill</ul></div>"),
                    StandIn.Answer.challenge())) {
                site.on(AuSites.JUDGMENTS, fault);
                assertThatThrownBy(() -> ask("hca", site, decision("[2024] HCA 1")))
                        .isInstanceOf(Trouble.class);
            }
        }
    }
}
