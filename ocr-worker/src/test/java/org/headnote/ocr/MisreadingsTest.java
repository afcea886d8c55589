package org.headnote.ocr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisreadingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            see Marsh, 302 U. 8. 319, 325 (1937) and   | see Marsh, 302 U. S. 319, 325 (1937) and
            Harlow vy Quill (2021) 95 ALIR 681 at      | Harlow v Quill (2021) 95 ALJR 681 at
            Marsh v. Tern, 166 $.W.3d 566, 573 (Mo.)   | Marsh v. Tern, 166 S.W.3d 566, 573 (Mo.)
            paid 302 USD 8. 319 remained               | paid 302 USD 8. 319 remained
            Ortega y Marsh paid 12 Euros in 1990       | Ortega y Marsh paid 12 Euros in 1990
            """)
    void mendsOnlyWhatMakesACitation(String read, String mended) {
        assertThat(String.join(" ", Misreadings.mend(List.of(read.split(" "))))).isEqualTo(mended);
    }

    @Test
    void neverChangesANumber() {
        var random = new Random(3);
        List<String> pieces = List.of("302", "U.", "8", "S.", "10", "ALIR", "(2011)", "F.3d", "1", "CLR", "at", "[5]");
        for (int round = 0; round < 500; round++) {
            List<String> words =
                    random.ints(9, 0, pieces.size()).mapToObj(pieces::get).toList();

            assertThat(Misreadings.mend(words).stream().filter(word -> !word.matches(".*[A-Za-z].*")))
                    .isEqualTo(words.stream()
                            .filter(word -> !word.matches(".*[A-Za-z].*"))
                            .toList());
        }
    }
}
