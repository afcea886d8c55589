package org.headnote.research;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyPassagesTest {
    /** Of 1,000 passages, 20 are front matter, a dissent starts at 700 and an annexure at 900. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ORDERS    | 400         | 10  |
        ORDERS    | 5 400       | 10  | 6
        ORDERS    | 5 400 690   | 10  | 691
        ORDERS    | 400 890 950 | 10  | 891
        ORDERS    | 690         | 300 | 690
        ISSUE     | 30 400      | 10  | 31
        REASONING | 50 60       | 300 | 50
        REASONING | 999         | 10  |
        """)
    void choosesWhereAPartStarts(Paragraph.Part part, String marked, int length, @Nullable Integer start) {
        List<Integer> positions =
                Stream.of(marked.split(" ", -1)).map(Integer::valueOf).toList();
        IntFunction<Paragraph> at = position -> new Paragraph(
                0,
                length,
                null,
                position < 20 || position >= 900 ? 0 : position,
                0,
                0,
                null,
                position < 700 ? Opinion.UNSTATED : new Opinion(Opinion.Kind.DISSENTING, "Tern"),
                part,
                null);
        assertThat(KeyPassages.starts(positions, 1000, true, at).get(part)).isEqualTo(start);
    }
}
