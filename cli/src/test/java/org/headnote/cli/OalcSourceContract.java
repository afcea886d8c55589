package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

abstract class OalcSourceContract {
    @TempDir
    Path folder;

    @AutoClose
    final StandIn hub = new StandIn("oalc");

    abstract Headnote deploy(Path folder);

    static String decision(String source, String citation, String date) {
        return record(
                source + ":" + citation,
                "decision",
                source.startsWith("nsw") ? "new_south_wales" : "commonwealth",
                "Harlow v Quill " + citation,
                date);
    }

    static String record(String id, String type, String jurisdiction, String citation, String date) {
        return """
      {"version_id":"%s","type":"%s","jurisdiction":"%s","source":"%s","mime":"text/html","date":"%s","citation":"%s","url":"https://example.org/","when_scraped":"2025-03-01T10:00:00+11:00","text":"1 The ferry’s toll under %6$s is lawful.%s"}
      """.formatted(
                id, type, jurisdiction, id.substring(0, id.indexOf(':')), date, citation, " So it is.".repeat(40));
    }

    static String highCourt(int number) {
        return decision("high_court_of_australia", "[2011] HCA " + number, "2011-03-04");
    }

    /** Publishes a release, behind the hub's redirect to its CDN. */
    byte[] release(String... records) {
        byte[] file = String.join("", records).getBytes(UTF_8);
        String hash = Hashing.sha256().hashBytes(file).toString();
        hub.on(
                "/datasets/isaacus/open-australian-legal-corpus/resolve/(main|%s)/corpus.jsonl"
                        .formatted(hash.substring(0, 40)),
                StandIn.Answer.empty(302)
                        .header("Location", "https://cas-bridge.xethub.hf.co/" + hash + "?Signature=s")
                        .header("X-Repo-Commit", hash.substring(0, 40))
                        .header("X-Linked-ETag", '"' + hash + '"')
                        .header("X-Linked-Size", "" + file.length));
        hub.on(CDN, StandIn.Answer.file(file));
        return file;
    }

    static final String CDN = "/cas-bridge.*";

    @Test
    void takesOneCourtAndDownloadsNothingMoreUntilANewRelease() {
        Headnote headnote = StandIn.serving(deploy(folder), hub);
        String other = decision("nsw_caselaw", "[2011] NSWCA 40", "2011-05-06");
        release(highCourt(1), other);
        assertThat(headnote.succeed("ingest", "oalc", "--court", "HCA").err()).contains("to download");
        assertThat(headnote.verdict("[2011] HCA 1")).isEqualTo("verified");
        headnote.succeed("crawl", "oalc");
        assertThat(hub.calls(CDN)).hasSize(1);

        release(highCourt(1), other, highCourt(2));
        headnote.succeed("crawl", "oalc");
        assertThat(headnote.verdict("[2011] HCA 2")).isEqualTo("verified");
        assertThat(headnote.documents()).isEqualTo(2);
    }
}
