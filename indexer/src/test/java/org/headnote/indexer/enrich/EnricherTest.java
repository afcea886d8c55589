package org.headnote.indexer.enrich;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.headnote.readers.Readers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Paragraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnricherTest {
    static EnrichedDocument enrich(String citation, String text) {
        return Enricher.enrich(
                "k",
                1,
                Readers.read(
                        Format.PLAIN_RECORD,
                        Json.MAPPER.writeValueAsBytes(Map.of(
                                "id", "a", "title", "Marsh v Tern", "citations", List.of(citation), "text", text)),
                        "",
                        Transcriber.BLANK));
    }

    private static List<String> labels(EnrichedDocument document) {
        return document.paragraphs().stream()
                .map(Paragraph::label)
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void ordersAndQuotedListsAreNotTheCourtsParagraphs() {
        EnrichedDocument document = enrich("[2012] FCA 1", """
            THE COURT ORDERS THAT:
            1. The appeal be dismissed.
            2. The appellant pay the costs.
            REASONS FOR JUDGMENT
            1 This is an appeal about a fence.
            2 The notice gives these grounds:
            1. The fence was too high.
            2. It was the wrong colour.
            3. It leaned.
            3 None is made out.
            """);
        assertThat(labels(document)).containsExactly("1", "2", "3");
        assertThat(document.paragraphs())
                .filteredOn(paragraph -> paragraph.within() == 2)
                .hasSize(4);
    }

    @Test
    void numbersAreFoundAmongAnyQuotedNumbers() {
        var random = new Random(5);
        for (int round = 0; round < 100; round++) {
            String style = List.of("%d ", "[%d] ", "%d. ").get(random.nextInt(3));
            int count = random.nextInt(5, 40);
            var text = new StringBuilder();
            for (int number = 1; number <= count; number++) {
                text.append(style.formatted(number))
                        .append("The fence stood there for years")
                        .append(
                                number % 4 == 0 && number < count
                                        ? ", as was said:\n" + style.formatted(random.nextInt(60, 99))
                                                + "Fences decay.\n"
                                        : ".\n");
            }
            assertThat(labels(enrich("[2012] FCA 1", text.toString())))
                    .as(text.toString())
                    .isEqualTo(IntStream.rangeClosed(1, count)
                            .mapToObj(String::valueOf)
                            .toList());
        }
    }

    @Test
    void paragraphsHoldEveryWordOnceWhateverTheText() {
        var random = new Random(6);
        List<String> pieces = List.of(
                "1 ",
                "2. ",
                "[3] ",
                "\n",
                "\n\n",
                "\r\n",
                " ",
                "fence ",
                "It fell. ",
                "*102 ",
                "TERN J: ",
                "😀",
                "x".repeat(3000));
        for (int round = 0; round < 100; round++) {
            String text = "A"
                    + random.ints(200, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
            assertThat(enrich("901 U.S. 101", text).paragraphs().stream()
                            .map(paragraph -> text.substring(paragraph.start(), paragraph.end()))
                            .collect(joining())
                            .replaceAll("\\s", ""))
                    .isEqualTo(text.replaceAll("\\s", ""));
        }
    }

    @Test
    void anAmericanReportHasPagesAndOpinions() {
        EnrichedDocument document = enrich("901 U.S. 101", """
            Counsel argued that the fence was sound.

            MR. JUSTICE EGRET delivered the opinion of the Court.

            The fence *102 fell.

            MR. JUSTICE BITTERN, dissenting.

            It *103 was pushed.
            """);
        assertThat(document.paragraphs())
                .extracting(paragraph -> paragraph.opinion().kind().code(), Paragraph::firstPage, Paragraph::lastPage)
                .containsExactly(
                        tuple("headnote", 101, 101),
                        tuple("majority", 101, 101),
                        tuple("majority", 101, 102),
                        tuple("dissenting", 102, 102),
                        tuple("dissenting", 102, 103));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Separate opinion of MR. JUSTICE BITTERN.                               | opinion: BITTERN
    Dissenting opinion of MR. JUSTICE BITTERN, whom MR. JUSTICE RAIL joins. | dissenting: BITTERN
    The CHIEF JUSTICE delivered the following opinion.                     | opinion
    Justice Rail, dissenting in those cases, said:                         | majority: EGRET
    Rail, J., in delivering the opinion of the court, says:                | majority: EGRET
    O. P. Quill for the respondent.                                        | majority: EGRET
    """)
    void onlyAHeadingOpensAnOpinion(String line, String speaker) {
        EnrichedDocument document = enrich(
                "901 U.S. 101",
                "MR. JUSTICE EGRET delivered the opinion of the Court.\n\nIt fell.\n\n" + line + "\n\nIt stood.");
        assertThat(document.paragraphs().getLast().opinion().caption()).isEqualTo(speaker);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Heard on\n1 November 1996\nIt fell.",
                "As held in [1970]\n1 S.C.R. 313.\nIt fell.",
                "The Victoria No.\n1 Branch applied."
            })
    void aBrokenLineIsNoParagraph(String text) {
        assertThat(labels(enrich("[2012] FCA 1", text))).isEmpty();
    }

    @Test
    void aCaseCitedUnderTwoCitationsIsOneAuthorityAndNoCaseCitesItself() {
        EnrichedDocument document = enrich(
                "[2012] FCA 1",
                "Marsh v Tern [2012] FCA 1\nSee Harlow v Quill [2011] NSWCA 40. Again, Harlow v Quill (2011) 80 NSWLR 9; [2011] NSWCA 40 at [7].");
        assertThat(document.authorities())
                .singleElement()
                .satisfies(authority -> assertThat(Cite.texts(authority.citations()))
                        .containsExactly("[2011] NSWCA 40", "(2011) 80 NSWLR 9"));
    }
}
