package org.headnote.indexer.enrich;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.headnote.indexer.enrich.EnricherTest.enrich;

import java.util.List;
import java.util.Random;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreatmentsTest {
    private static final String HARLOW = "Harlow v Quill [2011] NSWCA 40";

    /** What this judgment itself does with the first case that it cites. */
    private static Treatment own(EnrichedDocument document) {
        return document.rulings().stream()
                .filter(ruling -> ruling.authority() == 0 && ruling.by() < 0)
                .map(Ruling::treatment)
                .findFirst()
                .orElse(Treatment.CITED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    We overrule %s.                                      | OVERRULED
    %s was wrongly decided and must be overruled.        | OVERRULED
    I decline to follow %s.                              | NOT_FOLLOWED
    %s is readily distinguishable.                       | DISTINGUISHED
    I respectfully follow %s.                            | FOLLOWED
    %s, distinguished.                                   | DISTINGUISHED
    %s, relied on.                                       | APPLIED
    """)
    void theCourtsOwnActIsLabelled(String sentence, Treatment expected) {
        assertThat(own(enrich("[2020] HCA 1", "1 " + sentence.formatted(HARLOW))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "We decline to overrule %s.",
                "We do not overrule %s.",
                "We apply %s and overrule the exceptions.",
                "See %s.[fn 2] So the older rule must be overruled.",
                "Petitioners defend the Act on the grounds that %s was wrongly decided.",
                "That would undo %s, as under the now overruled line of cases.",
                "%s is not distinguishable.",
                "Counsel submits that %s should be overruled.",
                "The appellant asks that %s be overruled.",
                "The question is whether %s should be overruled.",
                "The text says: \"We overrule %s.\"",
                "The objection, based on %s, was overruled by the trial judge."
            })
    void aDenialSubmissionOrQuotationIsNotAnAct(String sentence) {
        assertThat(own(enrich("[2020] HCA 1", "1 " + sentence.formatted(HARLOW)))
                        .isNegative())
                .isFalse();
    }

    @Test
    void aDissentOverrulesNothing() {
        assertThat(own(enrich(
                                "600 U.S. 1",
                                "MR. JUSTICE WREN delivered the opinion of the Court.\n\nWe affirm.\n\nMR. JUSTICE LARK, dissenting.\n\nHarlow v. Quill, 500 U.S. 10, should be overruled."))
                        .isNegative())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"rev'd,|REVERSED", "overruled by Tern v. Kea,|OVERRULED"})
    void laterHistoryFlagsOnlyTheEarlierCase(String history, Treatment expected) {
        EnrichedDocument document =
                enrich("600 U.S. 1", "See Harlow v. Quill, 700 F.3d 10, %s 570 U.S. 900.".formatted(history));
        assertThat(document.rulings())
                .filteredOn(ruling -> ruling.treatment().isNegative())
                .extracting(Ruling::authority, Ruling::treatment, Ruling::by)
                .containsExactly(tuple(0, expected, 1));
    }

    @Test
    void everyRulingPointsAtWordsOfTheJudgment() {
        var random = new Random(5);
        List<String> pieces = List.of(
                HARLOW,
                "Tern v Kea (1990) 169 CLR 900",
                "We overrule",
                "was overruled in",
                "not",
                "followed",
                "distinguished",
                ".",
                ";",
                "\"",
                "(",
                ")",
                "#",
                "\n",
                "Harlow",
                "Id.");
        int rulings = 0;
        for (int i = 0; i < 400; i++) {
            EnrichedDocument document = enrich(
                    "[2020] HCA 1",
                    random.ints(14, 0, pieces.size()).mapToObj(pieces::get).collect(joining(" ", "So. ", "")));
            for (Ruling ruling : document.rulings()) {
                assertThat(ruling.start()).isBetween(0, ruling.end());
                assertThat(ruling.end()).isLessThanOrEqualTo(document.text().length());
                assertThat(ruling.authority())
                        .as(document.text())
                        .isBetween(0, document.authorities().size() - 1)
                        .isNotEqualTo(ruling.by());
                rulings++;
            }
        }
        assertThat(rulings).isPositive();
    }
}
