package org.headnote.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Particulars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadersTest {
    private static Document read(Format format, Map<String, ?> record) {
        return Readers.read(format, Json.MAPPER.writeValueAsBytes(record), "", Transcriber.BLANK);
    }

    @Test
    void aNeutralCitationImpliesTheCourtAndYear() {
        Particulars read = read(
                        Format.PLAIN_RECORD,
                        Map.of(
                                "ID",
                                "h",
                                "Title",
                                "Harlow  v\nQuill",
                                "text",
                                "x",
                                "citations",
                                List.of("(2011) 80 N.S.W.L.R. 9", "[2011] nswca 40")))
                .particulars();
        assertThat(List.of(read.title(), read.court(), read.jurisdiction(), read.date()))
                .containsExactly("Harlow v Quill", "NSWCA", "nsw", "2011");
        assertThat(Cite.texts(read.citations())).containsExactly("[2011] NSWCA 40", "(2011) 80 NSWLR 9");
    }

    @Test
    void theLastCitationInAnAustralianTitleIsItsOwn() {
        Particulars read = read(
                        Format.OALC,
                        Map.of(
                                "version_id",
                                "v1",
                                "type",
                                "decision",
                                "jurisdiction",
                                "commonwealth",
                                "text",
                                "x",
                                "citation",
                                "Harlow v Quill (corrigendum to [2011] FCA 3) [2011] FCA 40"))
                .particulars();
        assertThat(Cite.texts(read.citations())).containsExactly("[2011] FCA 40");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"id": "a", "title": "A"}                                       | no "text"
        {"id": "a", "title": "A", "text": "x", "type": "poem"}          | unknown type "poem"
        {"id": "a", "title": "A", "text": "x", "jurisdiction": "mars"}  | unknown jurisdiction "mars"
        {"id": "a", "title": ["A"], "text": "x"}                        | "title" must be text
        {"id": "a",                                                     | not valid JSON
        """)
    void aBadRecordIsRefusedWithItsCause(String json, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Readers.read(Format.PLAIN_RECORD, json.getBytes(UTF_8), "", Transcriber.BLANK))
                .withMessageContaining(cause);
    }

    private static Document opinion(String markup) {
        return read(
                Format.COURTLISTENER,
                Map.of(
                        "id",
                        "7",
                        "case_name",
                        "Harlow v. Quill",
                        "opinions",
                        List.of(Map.of("type", "040dissent", "author_str", "Tern", "xml_harvard", markup))));
    }

    @Test
    void starPagesAndFootnotesLeaveTheTextAndKeepTheirPlaces() {
        Document read = opinion(
                "<opinion><p>The fence <page-number>*11</page-number>fell.<footnotemark>1</footnotemark></p><footnote label='1'><p>It was old.</p></footnote></opinion>");
        assertThat(read.text()).isEqualTo("The fence fell.[fn 1]\n\nIt was old.");
        assertThat(read.layout().pages()).extracting(PageBreak::page).containsExactly(11);
        assertThat(read.layout().blocks()).extracting(Layout.Block::footnote).containsExactly(null, "1");
        assertThat(read.layout().opinions().getFirst().opinion())
                .isEqualTo(new Opinion(Opinion.Kind.DISSENTING, "Tern"));
    }

    @Test
    void noWordIsLostToBrokenMarkup() {
        var random = new Random(3);
        List<String> tags = List.of(
                "<p>",
                "</p>",
                "<blockquote>",
                "</blockquote>",
                "<em>",
                "<pre>",
                "</pre>",
                "<div>",
                "<footnote label='2'>",
                "</footnote>",
                "<author>",
                "</author>",
                "<br>");
        for (int round = 0; round < 200; round++) {
            Document read = opinion(IntStream.range(0, 30)
                    .mapToObj(i -> tags.get(random.nextInt(tags.size())) + " w" + i + " ")
                    .collect(joining()));
            assertThat(read.layout().blocks().stream()
                            .map(block -> read.text().substring(block.start(), block.end()))
                            .collect(joining(" ")))
                    .isEqualTo(IntStream.range(0, 30).mapToObj(i -> "w" + i).collect(joining(" ")));
        }
    }
}
