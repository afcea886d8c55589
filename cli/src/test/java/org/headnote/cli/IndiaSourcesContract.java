package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.IndianServices.act;
import static org.headnote.cli.IndianServices.acts;
import static org.headnote.cli.IndianServices.bucket;
import static org.headnote.cli.IndianServices.gzip;
import static org.headnote.cli.IndianServices.indiaCode;
import static org.headnote.cli.IndianServices.kanoon;
import static org.headnote.cli.IndianServices.orderRow;
import static org.headnote.cli.IndianServices.pdf;
import static org.headnote.cli.IndianServices.reportRow;
import static org.headnote.cli.IndianServices.tar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each Indian source from its service to an answer, and then a crawl that takes only what is new. */
abstract class IndiaSourcesContract {
    static final String REPORTS = "data/tar/year=2024/english/english.tar";
    static final String SEARCH = "/server/api/discover/search/objects";

    @TempDir
    Path folder;

    abstract Headnote headnote();

    static String ferries(String fee) {
        return "THE FERRIES ACT, 2001\n\n1. Short title.—This Act may be called the Ferries Act, 2001.\n\n2. Tolls.—The toll is %s rupees.\n\n3. Penalty.—Whoever evades a toll shall be fined.\n"
                .formatted(fee);
    }

    @Test
    void theSupremeCourtsArchiveIsReadAndLaterOnlyItsNewEnd() throws IOException {
        var pdfs = new HashMap<>(Map.of(
                "2024_5_1_9_EN.pdf",
                pdf(folder, "1. The ferry sank."),
                "2024_5_10_19_EN.pdf",
                pdf(folder, "1. The bridge fell.")));
        var objects = new TreeMap<>(Map.of(
                REPORTS,
                tar(pdfs),
                "data/tar/year=2024/regional/regional.tar",
                new byte[9],
                "data/tar/year=2023/english/english.tar",
                new byte[9],
                "metadata/tar/year=2024/metadata.tar",
                tar(Map.of(
                        "2024_5_1_9.json",
                        reportRow("HARLOW", 1, 70),
                        "2024_5_10_19.json",
                        reportRow("MARSH", 10, 71)))));
        try (StandIn bucket = bucket("in-sc", objects)) {
            Headnote headnote = StandIn.serving(headnote(), bucket);
            assertThat(headnote.succeed("ingest", "in-sc", "--year", "2024").err())
                    .contains("MB to download");
            assertThat(headnote.lookup("[2024] 5 SCR 1").path("authority").toString())
                    .contains("HARLOW versus QUILL", "2024 INSC 70", "2024-04-03");
            headnote.succeed("crawl", "in-sc");
            assertThat(bucket.calls(".*tar")).hasSize(2);

            pdfs.put("2024_5_20_29_EN.pdf", pdf(folder, "1. The dam burst."));
            objects.put(REPORTS, tar(pdfs));
            objects.put(
                    "metadata/tar/year=2024/part-20240601T000000Z.tar",
                    tar(Map.of("2024_5_20_29.json", reportRow("TERN", 20, 72))));
            headnote.succeed("crawl", "in-sc");
            assertThat(headnote.call("citation_read", Map.of("citation", "2024 INSC 72"))
                            .path("text")
                            .asString())
                    .contains("The dam burst");
            assertThat(bucket.calls("/" + REPORTS).getLast().header("Range")).matches("bytes=[1-9]\\d+-");
            assertThat(bucket.calls(".*/metadata.tar")).hasSize(1);
        }
    }

    @Test
    void aHighCourtsOrdersAreOneToACaseAndDay() throws IOException {
        String patna = "tar/year=2024/court=10_8/bench=patna/";
        var objects = new TreeMap<>(Map.of(
                "data/" + patna + "data.tar",
                tar(Map.of(
                        "A_1.pdf",
                        pdf(
                                folder,
                                "1. The ferry licence is restored, for the long reasons that follow in this order."),
                        "A_2.pdf",
                        pdf(folder, "Listed."),
                        "A_3.pdf",
                        pdf(folder, "1. Costs are fixed."))),
                "metadata/" + patna + "metadata.tar.gz",
                gzip(tar(Map.of(
                        "A_1.json",
                        orderRow("Harlow", "BRHC01", "02-03-2024"),
                        "A_2.json",
                        orderRow("Harlow", "BRHC01", "02-03-2024"),
                        "A_3.json",
                        orderRow("Harlow", "BRHC01", "09-03-2024"),
                        "B_1.json",
                        orderRow("Marsh", "BRHC02", "09-03-2024")))),
                "data/tar/year=2024/court=7_26/bench=delhi/data.tar",
                new byte[9]));
        try (StandIn bucket = bucket("in-hc", objects)) {
            Headnote headnote = StandIn.serving(headnote(), bucket);
            headnote.succeed("ingest", "in-hc", "--court", "Patna");
            assertThat(headnote.documents()).isEqualTo(2);
            assertThat(headnote.call("search_cases", Map.of("query", "ferry licence"))
                            .path("results")
                            .toString())
                    .contains("in-hc:BRHC01_2024-03-02", "Harlow Vs Quill", "bench=patna/A_1.pdf");

            objects.put(
                    "data/" + patna + "part-2.tar",
                    tar(Map.of(
                            "B_1.pdf",
                            pdf(folder, "1. Bail is granted."),
                            "C_1.pdf",
                            pdf(folder, "1. The orchard is sold."))));
            headnote.succeed("crawl", "in-hc");
            assertThat(headnote.search("bail")).containsExactly("in-hc:BRHC02_2024-03-09");
            assertThat(headnote.search("orchard")).containsExactly("in-hc:C_1");
            assertThat(bucket.calls(".*/data.tar")).hasSize(1);
        }
    }

    @Test
    void indiaKanoonStopsAtItsBudgetAndGoesOnLater() {
        try (StandIn kanoon = kanoon(12)) {
            Headnote headnote = StandIn.serving(headnote(), kanoon).with(Map.of("HEADNOTE_INDIANKANOON_KEY", "secret"));
            Headnote.Run poor = headnote.with(Map.of("HEADNOTE_INDIANKANOON_BUDGET", "2"))
                    .run("ingest", "indiankanoon", "--since", "2024-04-01");
            assertThat(poor.out() + poor.err()).contains("budget").doesNotContain("secret");
            assertThat(kanoon.calls("/doc/.*")).hasSize(5);

            headnote.succeed("crawl", "indiankanoon");
            assertThat(kanoon.calls("/search/"))
                    .allMatch(call -> call.query()
                            .get("formInput")
                            .equals("doctypes:supremecourt fromdate:01-04-2024 sortby:leastrecent"));
            assertThat(headnote.lookup("2024 INSC 12").path("authority").toString())
                    .contains("indiankanoon:12", "(2024) 3 SCC 12");
            headnote.succeed("crawl", "indiankanoon");
            assertThat(kanoon.calls("/doc/.*"))
                    .hasSize(12)
                    .allMatch(call -> call.method().equals("POST")
                            && call.header("Authorization").equals("Token secret"));
        }
    }

    @Test
    void indiaCodeIsFetchedAgainOnlyWhereAnActIsAmended() {
        var texts = new HashMap<>(Map.of("1", ferries("five"), "2", ferries("nine")));
        List<Map<String, Object>> acts = List.of(
                act(3, "The Fileless Act, 2003", "CENTRAL"),
                act(2, "The Ferries Act, 2001", "Kerala"),
                act(1, "The Ferries Act, 2001.", "CENTRAL"));
        try (StandIn code = indiaCode(texts)
                .on(
                        SEARCH,
                        call -> acts(
                                List.of(acts.get(Integer.parseInt(call.query().get("page")))), 3))) {
            Headnote headnote = StandIn.serving(headnote(), code);
            Map<String, String> tolls = Map.of("citation", "Section 2 of the Ferries Act, 2001");
            headnote.succeed("crawl", "india-code");
            assertThat(headnote.call("read_subsection", tolls).path("text").asString())
                    .contains("five rupees")
                    .doesNotContain("evades");
            headnote.succeed("crawl", "india-code");
            assertThat(code.calls(".*/content")).hasSize(1);

            texts.put("1", ferries("seven"));
            headnote.succeed("crawl", "india-code");
            assertThat(headnote.call("read_subsection", tolls).path("text").asString())
                    .contains("seven rupees");
        }
    }
}
