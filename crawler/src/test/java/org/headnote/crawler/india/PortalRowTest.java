package org.headnote.crawler.india;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;

class PortalRowTest {
    private static final String REPORT = """
      <button><font size='4'> <strong>HARLOW <span> versus </span>STATE OF QUILL</strong>- <span class='escrText'>[2014] 13 S.C.R. 8</span>\
      <span class='ncDisplay'>2014 INSC 9</span></button></font><br><strong>Coram : A. MARSH<sup>*</sup>, B TERN</strong><br>\
      <strong><span> Decision Date :</span><font> 02-11-2014</font><span> | Case No :</span><font> CIVIL APPEAL No. 4/2014</font></strong>""";
    private static final String ORDER = """
      <button><font size='3'>CR. MISC./20/2025 of Bank of Harlow  Vs Quill</button></font><br>\
      <strong>Judge : THE ACTING CHIEF JUSTICE,HONOURABLE MR. JUSTICE B. TERN</strong><br><strong><span> CNR :</span><font> BRHC010000012025</font>\
      <span> | Date of registration :</span><font> 01-01-2025</font><span> | Decision Date :</span><font> 31-02-2025</font></strong>""";

    private static Optional<PortalRow> read(String html) {
        return PortalRow.read(Json.MAPPER.writeValueAsBytes(Map.of("raw_html", html)));
    }

    @Test
    void readsAReportWithItsDayFirst() {
        assertThat(read(REPORT))
                .contains(new PortalRow(
                        "HARLOW versus STATE OF QUILL",
                        List.of("[2014] 13 S.C.R. 8", "2014 INSC 9"),
                        List.of("A. MARSH", "B TERN"),
                        "CIVIL APPEAL No. 4/2014",
                        null,
                        "2014-11-02"));
    }

    @Test
    void readsAnOrderAndLeavesOutAnImpossibleDate() {
        assertThat(read(ORDER))
                .contains(new PortalRow(
                        "Bank of Harlow Vs Quill",
                        List.of(),
                        List.of("THE ACTING CHIEF JUSTICE", "B. TERN"),
                        "CR. MISC./20/2025",
                        "BRHC010000012025",
                        null));
    }

    @Test
    void aDamagedRowHasATitleOrIsRefused() {
        var random = new Random(7);
        for (int round = 0; round < 500; round++) {
            var html = new StringBuilder(random.nextBoolean() ? REPORT : ORDER);
            int from = random.nextInt(html.length());
            String damaged = html.delete(from, from + random.nextInt(80)).toString();
            assertThat(read(damaged).stream())
                    .as(damaged)
                    .allMatch(row -> !row.title().isBlank());
        }
    }

    @Test
    void everyBenchIsInTheTableOfCourts() {
        assertThat(Bench.ALL)
                .hasSize(26)
                .allMatch(bench -> Court.named(bench.court(), Country.IN).isPresent());
    }
}
