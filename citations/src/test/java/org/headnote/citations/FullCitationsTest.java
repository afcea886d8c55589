package org.headnote.citations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FullCitationsTest {
    private static List<String> citations(String text, Country home) {
        return CitationFinder.find(text, home).stream()
                .flatMap(mention -> mention.citations().stream())
                .map(Citation::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AU | as in [2011] NSWCA 40, where               | [2011] NSWCA 40
        AU | (2011)80NSWLR9                             | (2011) 80 NSWLR 9
        AU | (2011) 80 N.S.W.L.R. 9                     | (2011) 80 NSWLR 9
        AU | [1932] A.C. 562                            | [1932] AC 562
        AU | [2004] EWHC 12 (Admin)                     | [2004] EWHC 12 (Admin)
        AU | (1868) L.R. 3 H.L. 330                     | (1868) LR 3 HL 330
        AU | (2000) ATPR ¶41-761                        | (2000) ATPR 41-761
        NZ | [2094] 2 NZLR 77                           | [2094] 2 NZLR 77
        IN | A.I.R. 1974 S.C. 806                       | AIR 1974 SC 806
        IN | 1980 (4) SCC 428                           | (1980) 4 SCC 428
        IN | 2024 INSC 13                               | 2024 INSC 13
        IN | 2023:DHC:2468                              | 2023:DHC:2468
        IN | MANU/SC/0067/1951                          | MANU/SC/0067/1951
        US | 367 U. S. 643                              | 367 U.S. 643
        US | see 700F.3d10 and                          | 700 F.3d 10
        US | 120 *412 Mass. 33                          | 120 Mass. 33
        US | 5 U.S. (1 Cranch) 137                      | 5 U.S. 137
        """)
    void givesTheStandardSpelling(Country home, String text, String standard) {
        assertThat(citations(text, home)).containsExactly(standard);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "on 12 May 2011 he paid $1,500",
                "at 10 A 4 people left",
                "in 2011 HCA staff",
                "see (2011) Chapter 4",
                "100 F. 2d"
            })
    void findsNothingInOrdinaryNumbers(String text) {
        assertThat(citations(text, Country.AU)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AU | It was settled in Harlow v Quill (No 2) [2011] NSWCA 40.          | Harlow v Quill (No 2)
        AU | See also Re Tern; Ex parte Marsh (2011) 80 NSWLR 9.               | Re Tern; Ex parte Marsh
        AU | That is so. In SZABC v Minister for Fences [2008] FCA 3 it failed | SZABC v Minister for Fences
        IN | followed in State of Kerala & Ors. v. M/s. Tern, (1980) 4 SCC 428 | State of Kerala & Ors. v. M/s. Tern
        US | See Harlow Mfg. Co. v. Quill, Inc., 700 F.3d 10 (2d Cir. 2012).   | Harlow Mfg. Co. v. Quill, Inc.
        """)
    void readsTheNameAndNoMore(Country home, String text, String name) {
        assertThat(CitationFinder.find(text, home))
                .extracting(FullCitation::name)
                .containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AU | Harlow v Quill (2011) 80 NSWLR 9; [2011] NSWCA 40 at [7] | 2 | [7]
        AU | Harlow v Quill (2011) 80 NSWLR 9 at 12-14 [20]-[22]      | 1 | 12-14, [20]-[22]
        US | Harlow v. Quill, 367 U.S. 643, 655-57, 81 S. Ct. 1684    | 2 | 655-657
        IN | Harlow v. Quill, (1980) 4 SCC 428, para 3                | 1 | [3]
        AU | Harlow v Quill (2011) 80 NSWLR 9, 3 years later          | 1 |
        """)
    void takesParallelsAndThePinpointAsOneMention(Country home, String text, int citations, String pinpoint) {
        assertThat(CitationFinder.find(text, home)).singleElement().satisfies(mention -> {
            assertThat(mention.citations()).hasSize(citations);
            assertThat(mention.pinpoint().text()).isEqualTo(pinpoint);
        });
    }

    @Test
    void twoNeutralCitationsAreNeverParallel() {
        assertThat(CitationFinder.find("[2011] NSWCA 40; [2012] HCA 3", Country.AU))
                .hasSize(2);
    }

    @Test
    void anEarlyReporterHasTheKeyOfItsUnitedStatesVolume() {
        assertThat(CitationFinder.parse("1 Cranch 137; 5 U.S. 137", Country.US).stream()
                        .flatMap(mention -> mention.citations().stream())
                        .map(Citation::key))
                .hasSize(2)
                .containsOnly("us/us/5/137");
    }

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whateverIsWrittenIsReadBackWithItsSpan(int seed) {
        var random = new Random(seed);
        List<String> forms = List.of(
                "[%1$d] HCA %3$d",
                "(%1$d) %2$d CLR %3$d",
                "[%1$d] 2 NZLR %3$d",
                "AIR %1$d SC %3$d",
                "(%1$d) 4 SCC %3$d",
                "%2$d U.S. %3$d",
                "%2$d F. Supp. 2d %3$d");
        for (int i = 0; i < 100; i++) {
            String standard = forms.get(random.nextInt(forms.size()))
                    .formatted(random.nextInt(1980, 2027), random.nextInt(1, 600), random.nextInt(1, 1400));
            String damaged = standard.replace(
                    " ", List.of(" ", "  ", "\n", "\r\n", "\u00a0").get(random.nextInt(5)));
            String text = "So held Harlow v Quill " + damaged + " long ago.";
            assertThat(CitationFinder.find(text, null)).as(text).singleElement().satisfies(mention -> {
                assertThat(mention.citations()).extracting(Citation::text).containsExactly(standard);
                assertThat(text.substring(mention.start(), mention.end())).isEqualTo("Harlow v Quill " + damaged);
            });
        }
    }
}
