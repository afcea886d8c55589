package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.Errand.*;
import static org.headnote.cli.TasmanSites.*;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Particulars;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiiLiveTest {
    private static final String SEARCH = "/cgi-bin/sinosrch.cgi";
    private static final String HARLOW = "/cgi-bin/viewdoc/au/cases/vic/VSC/2020/1.html";
    private static final String ACT = "/cgi-bin/viewdoc/au/legis/vic/consol_act/ha199012/";
    private final StandIn site = austlii();
    private Errand austlii;

    static StandIn hedges(StandIn site) {
        return site.on(
                        ACT + "index.html",
                        liiDocument("HEDGES ACT 1990", "<a href=/au/legis/vic/consol_act/ha199012.txt>Plain text</a>"))
                .on(".*/ha199012.txt", StandIn.Answer.file("""
                                Hedges Act 1990

                                1 Purpose

                                This Act governs hedges.

                                2 Height

                                A hedge must not exceed two metres.

                                3 Appeals

                                An owner may appeal.
                                """.getBytes(UTF_8)));
    }

    @BeforeEach
    void start(@TempDir Path folder) {
        austlii = new Errand(serving(Headnote.in(folder), site), "austlii");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void everyWayToACaseGivesTheOriginalThatASavedPageWould() throws IOException {
        site.on(
                SEARCH,
                liiList(
                        "1 documents found",
                        HARLOW + "?context=1;query=harlow",
                        "Harlow v Quill [2020] VSC 1; (2020) 60 VR 1 (3 February 2020)"));
        for (Wanted wanted : List.of(
                at("[2020] VSC 1"),
                at("(2020) 60 VR 1"),
                new Wanted.Named("Harlow v Quill", null),
                url("http://classic.austlii.edu.au/cgi-bin/sinodisp//au/cases/vic/VSC/2020/1.html?stem=0#disp1"))) {
            Found found = austlii.ask(wanted).documents().getFirst();
            assertThat(found.name())
                    .isEqualTo(Found.identified(Format.HTML, found.origin(), found.content(), 0)
                            .name());
        }
    }

    @Test
    void onlyTheSitesOwn404MeansThatThereIsNoSuchCase() throws IOException {
        assertThat(austlii.ask(at("[2020] VSC 9"))).isEqualTo(Asked.Offer.NOTHING);
        for (StandIn.Answer answer : List.of(
                StandIn.Answer.empty(404),
                lii("Error", "Try later"),
                liiDocument("Marsh v Tern [2020] VSC 2 (4 June 2020)", ""))) {
            site.on(HARLOW, answer);
            assertThat(austlii.trouble(at("[2020] VSC 1")).kind()).isEqualTo(Trouble.Kind.FAILED);
        }
    }

    @Test
    void aBlockIsNotTriedAgain() {
        site.on(".*", StandIn.Answer.empty(410));
        assertThat(austlii.trouble(at("[2020] VSC 1")).kind()).isEqualTo(Trouble.Kind.BLOCKED);
        assertThat(austlii.trouble(at("[2020] VSC 2")).kind()).isEqualTo(Trouble.Kind.BLOCKED);
        assertThat(site.calls(".*")).hasSize(1);
    }

    @Test
    void aNoteUpLeavesOutJournalsAndTheCaseItself() throws IOException {
        site.on(
                SEARCH,
                liiList(
                        "3 documents found",
                        HARLOW,
                        "Harlow v Quill [2020] VSC 1 (3 February 2020)",
                        "/au/journals/TernLawRw/2021/1.html",
                        "Gangways [2021] TernLawRw 1",
                        "/au/cases/vic/VSCA/2021/4.html",
                        "Quill v Harlow (appeal from [2020] VSC 1) [2021] VSCA 4 (5 May 2021)"));
        assertThat(austlii.ask(new Wanted.Citing(citation("[2020] VSC 1"))).leads())
                .containsExactly(new Asked.Lead(
                        "Quill v Harlow (appeal from [2020] VSC 1)",
                        List.of("[2021] VSCA 4"),
                        "VSCA",
                        "2021-05-05",
                        "https://www.austlii.edu.au/cgi-bin/viewdoc/au/cases/vic/VSCA/2021/4.html",
                        null));
        assertThat(site.calls(SEARCH).getFirst().query()).containsEntry("query", "VSC 2020 1 or 2020 VSC 1");
    }

    @Test
    void aSearchIsEmptyOnlyWhenTheSiteSaysSo() throws IOException {
        var search = new Wanted.Search(
                "rotten \"ferry gangway\"", DocumentType.CASE, Jurisdiction.of("vic"), null, "2020-01-01", null, 5);
        site.on(SEARCH, liiList("0 documents found"));
        assertThat(austlii.ask(search)).isEqualTo(Asked.Offer.NOTHING);
        assertThat(site.calls(SEARCH).getFirst().query())
                .containsEntry("mask_path", "au/cases/vic")
                .containsEntry("query", "(rotten and \"ferry gangway\") and date > 31/12/2019");
        site.on(SEARCH, liiList("1,200 documents found"));
        assertThat(austlii.trouble(search)).hasMessageContaining("layout");
        site.on(SEARCH, liiList("1,200 documents found", HARLOW, "Harlow v Quill [2020] VSC 1"));
        assertThat(austlii.trouble(new Wanted.Named("Egret v Stilt", null))).hasMessageContaining("it has more");
    }

    @Test
    void aProvisionBringsItsActOrElseItsOwnPage() throws IOException {
        hedges(site)
                .on(
                        SEARCH,
                        liiList(
                                "90 documents found",
                                "/au/legis/vic/consol_act/tha19901/",
                                "TALL HEDGES ACT 1990",
                                ACT + "s3.html",
                                "HEDGES ACT 1990 - SECT 3 Appeals"));
        Wanted height = law("Hedges Act 1990 (Vic) s 2", null);
        assertThat(read(austlii.ask(height)).text()).contains("two metres");
        site.on(ACT + "index.html", liiDocument("HEDGES ACT 1990", ""))
                .on(ACT + "s2.html", liiDocument("HEDGES ACT 1990 - SECT 2", ""));
        assertThat(read(austlii.ask(height)).particulars())
                .extracting(Particulars::title, Particulars::jurisdiction)
                .containsExactly("HEDGES ACT 1990 - SECT 2", "vic");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            austlii | [1992] HCA 23       | https://www.austlii.edu.au/cgi-bin/viewdoc/au/cases/cth/HCA/1992/23.html
            austlii | [2019] famca 007    | /au/cases/cth/FamCA/2019/7.html
            austlii | [2021] NTSC 4       | /au/cases/nt/NTSC/2021/4.html
            austlii | [2022] NSWPIC 40    | 2022%20NSWPIC%2040
            austlii | (1992) 175 CLR 1    | 175%20CLR%201
            nzlii   | [2013] NZCA 114     | https://www.nzlii.org/nz/cases/NZCA/2013/114.html
            nzlii   | [2020] NZACC 3      | 2020%20NZACC%203
            """)
    void linksNeedNoRequest(String source, String citation, String link) {
        assertThat(new Errand(austlii.headnote(), source)
                        .publisher()
                        .link(at(citation))
                        .orElseThrow())
                .contains(link);
    }

    @Test
    void otherCountriesAndJournalsAreNotCovered() {
        assertThat(List.of(
                        at("[2013] NZCA 114"),
                        at("[2019] UKSC 1"),
                        url("https://www.austlii.edu.au/au/journals/TernLawRw/2020/1.html"),
                        url("https://austlii.edu.au.example/au/cases/vic/VSC/2020/1.html"),
                        law("Hedges Act 1990 (Vic) s 2", LocalDate.of(2015, 1, 1))))
                .noneMatch(austlii.publisher()::covers);
    }

    @Test
    void anyCourtsLinkReadsBackAsItself() {
        var random = new Random(7);
        for (Court court : Court.in(Country.AU)) {
            String link = austlii.publisher()
                    .link(at("[%d] %s %d".formatted(2014 + random.nextInt(10), court.code(), 1 + random.nextInt(999))))
                    .orElseThrow();
            assertThat(austlii.publisher()
                            .link(url(link.replace("https://www", "http://www" + random.nextInt(10)) + "?query=a;b")))
                    .as(court.code())
                    .contains(link);
        }
    }
}
