package org.headnote.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.Errand.*;
import static org.headnote.cli.TasmanSites.*;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.citations.Court;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.DocumentType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TasmanLiveTest {
    @TempDir
    private Path folder;

    private Errand asking(StandIn site, String source) {
        return new Errand(serving(Headnote.in(folder), site), source);
    }

    private static StandIn.Answer results(int total, String... titles) {
        return StandIn.Answer.html("<h1>Advanced search <span>Displaying 1 - 20 of %d</span></h1>".formatted(total)
                + Stream.of(titles)
                        .map(title -> """
                <div class="row result"><h4><a href="/decision/%s">%s</a></h4><div><p><strong>Catchwords:</strong></p><p>TORTS – gangways</p></div>
                <ul><li class=head><strong>Decision date</strong><li>03 June 2020</ul></div>""".formatted(id(Integer.parseInt(title.replaceFirst(".* ", ""))), title))
                        .collect(joining()));
    }

    @Test
    void caselawFindsTheVeryCitation() throws IOException {
        try (StandIn site = caselaw(List.of())
                .on(
                        "/search/advanced",
                        results(2, "Harlow v Quill [2020] NSWSC 11", "Harlow v Quill [2020] NSWSC 1"))) {
            Errand caselaw = asking(site, "nsw-caselaw");
            assertThat(caselaw.ask(at("[2020] NSWSC 1")).documents())
                    .extracting(Found::name)
                    .containsExactly("nsw-caselaw:" + id(1) + "/page");
            assertThat(caselaw.ask(at("[2020] NSWSC 111"))).isEqualTo(Asked.Offer.NOTHING);
            assertThat(read(caselaw.ask(url("http://caselaw.nsw.gov.au/decision/" + id(2) + "#top")))
                            .text())
                    .contains("rotten");
            assertThat(caselaw.ask(new Wanted.Search(
                                    "gangway",
                                    DocumentType.CASE,
                                    null,
                                    Court.named("NSWSC").orElseThrow(),
                                    "2020-06-01",
                                    null,
                                    1))
                            .leads())
                    .containsExactly(new Asked.Lead(
                            "Harlow v Quill",
                            List.of("[2020] NSWSC 11"),
                            "NSWSC",
                            "2020-06-03",
                            "https://www.caselaw.nsw.gov.au/decision/" + id(11),
                            "TORTS – gangways"));
            assertThat(site.calls("/search/advanced").getLast().query())
                    .containsEntry("startDate", "01/06/2020")
                    .containsKey("courts");

            site.on("/decision/.*", caselawDecision(3, "<p>Other reasons."));
            assertThat(caselaw.trouble(at("[2020] NSWSC 1"))).hasMessageContaining("another decision");
            site.on("/decision/.*", StandIn.Answer.html("<title>Decision restricted - NSW Caselaw</title>"));
            assertThat(caselaw.trouble(at("[2020] NSWSC 1"))).hasMessageContaining("restricted");
            site.on("/search/advanced", results(40));
            assertThat(caselaw.trouble(at("[2020] NSWSC 1"))).hasMessageContaining("layout");
        }
    }

    @Test
    void aMissingSupremeCourtFileProvesNothing() throws IOException {
        try (StandIn site = nzsc()) {
            Errand court = asking(site, "nzsc");
            for (Wanted wanted : List.of(at("[2020] NZSC 5"), url("https://www.courtsofnz.govt.nz/cases/harlow"))) {
                assertThat(court.ask(wanted).documents())
                        .extracting(Found::name)
                        .containsExactly("nzsc:NZSC/2020/5");
            }
            assertThat(court.trouble(at("[2020] NZSC 6"))).hasMessageContaining("other names");
            site.on(".*-6.pdf", pdf("[2020] NZSC 5"));
            assertThat(court.trouble(at("[2020] NZSC 6"))).hasMessageContaining("is [2020] NZSC 5");
            site.on(".*-6.pdf", StandIn.Answer.html("<p>Sorry"));
            assertThat(court.trouble(at("[2020] NZSC 6"))).hasMessageContaining("not a PDF");
        }
    }

    @Test
    void legislationComesAsAtTheDateWanted() throws IOException {
        try (StandIn site = nzLegislation()) {
            Errand law = asking(site, "nz-legislation");
            String height = "Hedges Act 1990 (NZ) s 6";
            assertThat(read(law.ask(law(height, null))).text()).contains("2020-06-01");
            assertThat(read(law.ask(law(height, LocalDate.of(2015, 1, 1)))).text())
                    .contains("2010-01-01");
            assertThat(law.ask(law(height, LocalDate.of(1995, 1, 1))))
                    .satisfies(
                            offer -> assertThat(offer.documents()).isEmpty(),
                            offer -> assertThat(offer.leads()).hasSize(1));
            assertThat(read(law.ask(url("http://www.legislation.govt.nz/act/public/1990/0001/latest/DLM1.html")))
                            .text())
                    .contains("2020-06-01");
            assertThat(read(law.ask(url("https://www.legislation.govt.nz/act/public/1990/1/en/2010-01-01/")))
                            .text())
                    .contains("2010-01-01");
            assertThat(law.ask(url("https://www.legislation.govt.nz/act/public/1990/9/en/latest/")))
                    .isEqualTo(Asked.Offer.NOTHING);
            assertThat(law.ask(law("Moats Act 1990 (NZ) s 1", null))).isEqualTo(Asked.Offer.NOTHING);
            assertThat(law.ask(new Wanted.Search("Hedges", DocumentType.LEGISLATION, null, null, null, null, 5))
                            .leads())
                    .extracting(Asked.Lead::title)
                    .containsExactly("Hedges Act 1990");

            site.on(FILES, StandIn.Answer.xml("<act year='1990' act.no='2'/>"));
            assertThat(law.trouble(law(height, null))).hasMessageContaining("another enactment");
            site.on(FILES, StandIn.Answer.empty(405));
            assertThat(law.trouble(law(height, null)).kind()).isEqualTo(Trouble.Kind.BLOCKED);
        }
    }

    @ParameterizedTest
    @CsvSource({"429, 7200", "403, 300"})
    void eachOfTheApisLimitsSaysWhenItLifts(int status, int seconds) {
        Instant now = Instant.now();
        try (StandIn site = new StandIn("nz-legislation")
                .on(
                        ".*",
                        StandIn.Answer.empty(status)
                                .header("X-RateLimit-Reset", String.valueOf(now.getEpochSecond() + 7200)))) {
            Trouble trouble = asking(site, "nz-legislation").trouble(law("Hedges Act 1990 (NZ) s 6", null));
            assertThat(trouble.kind()).isEqualTo(Trouble.Kind.RATE_LIMITED);
            assertThat(trouble.until()).isBetween(now.plusSeconds(seconds - 1), now.plusSeconds(seconds + 30));
        }
    }
}
