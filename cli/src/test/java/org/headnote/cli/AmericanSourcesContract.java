package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.cli.StandIn.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Each American source from its stand-in to an answer, and then again with nothing new. */
abstract class AmericanSourcesContract {
    @TempDir
    Path folder;

    abstract Headnote headnote();

    static String provision(Headnote headnote, String citation) {
        return headnote.call("read_subsection", Map.of("citation", citation)).toString();
    }

    @Test
    void courtListenerGivesWholeDecisionsAndFetchesOnlyWhatHasChanged() {
        try (var api = new CourtListenerStandIn()) {
            IntStream.rangeClosed(1, 3).forEach(id -> api.publish(id, "Harlow v. Quill", 10 * id));
            Headnote headnote = api.serve(headnote());
            headnote.succeed("crawl", "courtlistener", "--since", "2020-01-01");
            assertThat(headnote.call("citation_read", Map.of("citation", "590 U.S. 30"))
                            .toString())
                    .contains(
                            "courtlistener:3",
                            "Supreme Court of the United States",
                            "owed a duty",
                            "The tide was to blame");

            api.publish(1, "Harlow v. Quill", 10).put("citation_count", 4);
            api.publish(2, "Harlow v. Quill", 25);
            headnote.succeed("crawl", "courtlistener");
            assertThat(api.server.calls(".*/dockets/.*")).hasSize(4);
            assertThat(headnote.verdict("590 U.S. 25")).isEqualTo("verified");
        }
    }

    @Test
    void theNewestWholeExportIsResumedAfterABreakAndFiltered() throws IOException {
        try (var bucket = new StandIn("courtlistener-bulk")) {
            byte[] opinions = AmericanFiles.export(bucket).get("bulk-data/opinions-2025-06-30.csv.bz2");
            bucket.on(
                    "/bulk-data/opinions-.*",
                    call -> call.header("Range") == null ? Answer.file(opinions).cutAt(40) : Answer.empty(403));
            Headnote headnote = StandIn.serving(headnote(), bucket);
            String[] ingest = {"ingest", "courtlistener-bulk", "--court", "scotus", "--year", "2000-"};
            assertThat(headnote.run(ingest).exit()).isNotZero();

            AmericanFiles.export(bucket);
            headnote.succeed(ingest);
            headnote.succeed("crawl", "courtlistener-bulk");
            assertThat(bucket.calls("/bulk-data/dockets.*")).hasSize(1);
            assertThat(bucket.calls("/bulk-data/opinions.*").getLast().header("Range"))
                    .isEqualTo("bytes=39-");
            assertThat(headnote.lookup("590 U.S. 10").at("/authority/id").asString())
                    .isEqualTo("courtlistener:1");
            assertThat(headnote.documents()).isEqualTo(1);
            try (Stream<Path> files = Files.walk(folder)) {
                assertThat(files).noneMatch(file -> file.toString().endsWith(".bz2"));
            }
        }
    }

    @Test
    void aReportedCaseIsHeldOnceWithItsCitationCourtAndPages() throws IOException {
        try (var cap = new StandIn("cap")) {
            AmericanFiles.reports(cap);
            Headnote headnote = StandIn.serving(headnote(), cap);
            headnote.succeed("ingest", "cap", "--court", "ca9", "--year", "1920-1930");
            headnote.succeed("crawl", "cap");
            assertThat(cap.calls(".*zip"))
                    .extracting(call -> call.method() + call.path())
                    .containsExactly("HEAD/f2d/1.zip", "GET/f2d/1.zip");
            assertThat(headnote.documents()).isEqualTo(1);
            JsonNode read = headnote.call("citation_read", Map.of("citation", "1 F.2d 5"));
            assertThat(read.toString())
                    .contains("cap:105", "Harlow v. Quill", "Ninth Circuit", "*6", "The tug is liable");
        }
    }

    @Test
    void aNewReleasePointAddsVersionsOnlyOfChangedChapters() throws IOException {
        try (var house = new StandIn("uscode")) {
            AmericanFiles.release(house, 73, "2026-01-23", "The fare is one dollar.", "Dogs ride free.");
            Headnote headnote = StandIn.serving(headnote(), house);
            headnote.succeed("ingest", "uscode", "--title", "9");
            headnote.succeed("crawl", "uscode");
            assertThat(house.calls(".*zip")).extracting(StandIn.Call::method).containsExactly("HEAD", "GET");

            AmericanFiles.release(house, 74, "2026-02-06", "The fare is two dollars.", "Dogs ride free.");
            headnote.succeed("crawl", "uscode");
            assertThat(provision(headnote, "9 U.S.C. § 101")).contains("two dollars", "2026-02-06");
            assertThat(provision(headnote, "9 U.S.C. § 201")).contains("Dogs ride free", "2026-01-23");
        }
    }

    @Test
    void regulationsAreDatedAndOnlyAmendedPartsAreFetchedAgain() {
        try (var ecfr = new StandIn("ecfr")) {
            AmericanFiles.regulations(
                    ecfr, "2026-05-01", "The fare is one dollar.", "Dogs ride free.", "Cats pay.", "Vast.");
            Headnote headnote = StandIn.serving(headnote(), ecfr);
            headnote.succeed("ingest", "ecfr", "--title", "3");
            headnote.succeed("crawl", "ecfr");
            assertThat(ecfr.calls(".*xml"))
                    .extracting(call ->
                            call.query().getOrDefault("section", call.query().get("part")))
                    .containsExactly("1", "2", "3", "4.1");

            AmericanFiles.regulations(
                    ecfr, "2026-05-04", "The fare is two dollar.", "Dogs ride free.", "Cats pay half.", "Vast.");
            ecfr.on(
                    ".*/versions/title-3.json",
                    call -> Answer.json(Map.of(
                            "meta",
                            Map.of("total_pages", "2"),
                            "content_versions",
                            List.of(
                                    call.query().containsKey("page")
                                            ? Map.of("part", "1", "identifier", "1.1", "issue_date", "2026-05-04")
                                            : Map.of("part", "2", "identifier", "2.1", "issue_date", "2026-05-01")))));
            headnote.succeed("crawl", "ecfr");
            assertThat(ecfr.calls(".*05-04.*xml"))
                    .extracting(call -> call.query().get("part"))
                    .containsExactly("1", "3");
            assertThat(provision(headnote, "3 C.F.R. § 1.1(a)")).contains("two dollar", "2026-05-04");

            assertThat(provision(headnote, "3 C.F.R. § 4.1")).contains("Vast.", "2026-05-01");
        }
    }
}
