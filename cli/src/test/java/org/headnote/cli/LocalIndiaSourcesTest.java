package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.headnote.cli.IndianServices.bucket;
import static org.headnote.cli.IndianServices.orderRow;
import static org.headnote.cli.IndianServices.pdf;
import static org.headnote.cli.IndianServices.reportRow;
import static org.headnote.cli.IndianServices.tar;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.cli.StandIn.Answer;
import org.junit.jupiter.api.Test;

/** The contract on one machine, with the breaks and errors that no runner affects. */
class LocalIndiaSourcesTest extends IndiaSourcesContract {
    @Override
    Headnote headnote() {
        return Headnote.in(folder).with(Map.of("HEADNOTE_INDIANKANOON_KEY", "secret"));
    }

    @Test
    void aBrokenDownloadResumesAndARebuiltArchiveIsReadWhole() throws IOException {
        var pdfs = new HashMap<String, byte[]>();
        var rows = new HashMap<String, byte[]>();
        for (int page = 1; page <= 5; page++) {
            pdfs.put("2024_5_%d_9_EN.pdf".formatted(page), pdf(folder, "1. Appeal %d is allowed.".formatted(page)));
            rows.put("2024_5_%d_9.json".formatted(page), reportRow("HARLOW", page, page));
        }
        byte[] first = pdfs.remove("2024_5_1_9_EN.pdf");
        var objects = new TreeMap<>(Map.of(REPORTS, tar(pdfs), "metadata/tar/year=2024/metadata.tar", tar(rows)));
        try (StandIn bucket = bucket("in-sc", objects)) {
            Headnote headnote = StandIn.serving(headnote(), bucket);
            byte[] whole = objects.get(REPORTS);
            bucket.on(
                    "/" + REPORTS,
                    call -> call.header("Range") == null
                            ? Answer.file(whole).cutAt(whole.length * 2 / 3)
                            : Answer.empty(500));
            assertThat(headnote.run("ingest", "in-sc").exit()).isEqualTo(1);
            assertThat(headnote.documents()).isBetween(1, 3);

            bucket.on("/" + REPORTS, _ -> Answer.file(objects.get(REPORTS)));
            headnote.succeed("crawl", "in-sc");
            assertThat(bucket.calls("/" + REPORTS))
                    .filteredOn(call -> call.header("Range") == null)
                    .hasSize(1);
            assertThat(headnote.documents()).isEqualTo(4);

            pdfs.put("2024_5_1_9_EN.pdf", first);
            objects.put(REPORTS, tar(pdfs));
            headnote.succeed("crawl", "in-sc");
            assertThat(headnote.verdict("2024 INSC 1")).isEqualTo("verified");
        }
    }

    @Test
    void aBenchWithUnreadableMetadataFailsWithoutStoppingTheNext() throws IOException {
        byte[] orders = tar(Map.of("A.pdf", pdf(folder, "1. Bail is granted.")));
        String year = "tar/year=2024/court=10_8/";
        try (StandIn bucket = bucket(
                "in-hc",
                new TreeMap<>(Map.of(
                        "data/" + year + "bench=a/data.tar",
                        orders,
                        "data/" + year + "bench=b/data.tar",
                        orders,
                        "metadata/" + year + "bench=a/m.tar",
                        tar(Map.of("A.json", "{}".getBytes(UTF_8))),
                        "metadata/" + year + "bench=b/m.tar",
                        tar(Map.of("A.json", orderRow("Harlow", "BRHC01", "02-03-2024"))))))) {
            Headnote headnote = StandIn.serving(headnote(), bucket);
            assertThat(headnote.run("ingest", "in-hc", "--court", "HCA").err()).contains("has no court \"HCA\"");
            headnote.succeed("ingest", "in-hc", "--dry-run");
            assertThat(bucket.calls(".*tar")).isEmpty();
            Headnote.Run run = headnote.run("ingest", "in-hc");
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out() + run.err()).contains("1 of 2 folders", "layout has changed");
            assertThat(headnote.documents()).isEqualTo(1);
        }
    }
}
