package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.headnote.schemas.Json;
import org.headnote.store.Transcripts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Scanned judgments, on either runner. */
abstract class ScansContract {
    static final String COVER = """
            SUPREME COURT OF NEW SOUTH WALES

            Marsh v Tern [2015] NSWSC 12

            REASONS FOR JUDGMENT

            [1] The plaintiff owns the land to the north of the old dairy, and the
            defendant has kept his cattle on the other side for thirty years.
            """;
    static final String REASONS = """
            [2] The boundary follows the hedge, as the Court of Appeal held in
            Harlow v Quill [2011] NSWCA 40. A modern surveyor should first look
            to the ditch, and only afterwards to the plan held by the employer.
            """;

    @TempDir
    Path folder;

    abstract Headnote headnote();

    @Test
    void aPartlyScannedJudgmentComesOutWholeAndMarked() throws IOException {
        Headnote headnote = headnote();
        headnote.ingest(new Papers().typed(COVER).scanned(REASONS).save(folder.resolve("mixed.pdf")));

        JsonNode read = headnote.call("citation_read", Map.of("citation", "[2015] NSWSC 12"));
        assertThat(read.path("text").asString()).contains("north of the old dairy", "follows the hedge");
        assertThat(read.at("/authority/sources/0/warning").asString()).contains("Read by OCR");
        assertThat(headnote.call("search_cases", Map.of("query", "ditch"))
                        .findPath("ocrConfidence")
                        .asInt())
                .isGreaterThan(80);
        assertThat(headnote.call("search_cases", Map.of("query", "dairy")).findValues("ocrConfidence"))
                .isEmpty();
        assertThat(headnote.call("citation_mentions", Map.of("citation", "[2011] NSWCA 40"))
                        .path("total")
                        .asInt())
                .isOne();
    }

    @Test
    void aReindexReusesWhatWasReadAndARemovalErasesIt() throws IOException {
        Headnote headnote = headnote();
        headnote.ingest(new Papers().typed(COVER).scanned(REASONS).save(folder.resolve("mixed.pdf")));
        String key = headnote.lookup("[2015] NSWSC 12")
                .at("/authority/sources/0/ref")
                .asString();
        Session session = headnote.session();
        var transcripts = new Transcripts(session.deployment().store().records());
        String stored =
                Json.MAPPER.writeValueAsString(transcripts.get(key, List.of(1)).get(1));
        transcripts.put(
                key,
                1,
                Json.MAPPER.readValue(
                        stored.replace("modern", "modem").replace("ditch", "culvert"), Transcripts.Transcript.class));

        headnote.succeed("reindex");

        assertThat(headnote.search("culvert")).hasSize(1);
        JsonNode damaged = check(headnote, "A modern surveyor should first look");
        assertThat(damaged.path("problems")).isEmpty();
        assertThat(damaged.path("notes").toString()).contains("OCR");
        assertThat(check(headnote, "A modern surveyor should not first look to the culvert")
                        .at("/problems/0/kind")
                        .asString())
                .isEqualTo("misquotation");
        assertThat(check(headnote, "only afterwards to the plan held by the employee")
                        .at("/problems/0/kind")
                        .asString())
                .isEqualTo("misquotation");

        headnote.succeed("remove", "[2015] NSWSC 12");
        assertThat(transcripts.get(key, List.of(1))).isEmpty();
        session.close();
    }

    private static JsonNode check(Headnote headnote, String quotation) {
        return headnote.call(
                        "citation_check",
                        Map.of("text", "\"%s\": Marsh v Tern [2015] NSWSC 12 at [2].".formatted(quotation)))
                .at("/authorities/0");
    }
}
