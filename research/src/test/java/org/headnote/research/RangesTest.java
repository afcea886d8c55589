package org.headnote.research;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangesTest {
    @Test
    void aRangeIsReadHoweverALawyerWritesIt() {
        var random = new Random(7);
        List<String> forms = List.of("%d-%d", "[%d]-[%d]", "[%d]–[%d]", "%d to %d", " ¶ %d - %d ");
        for (int i = 0; i < 500; i++) {
            int first = random.nextInt(1, 900);
            int last = first + random.nextInt(20);
            assertThat(Read.numbers(forms.get(random.nextInt(forms.size())).formatted(first, last)))
                    .isEqualTo(IntStream.rangeClosed(first, last).boxed().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "15-12", "twelve", "1-99999"})
    void aBadRangeIsRefused(String written) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Read.numbers(written))
                .withMessageContaining("is not a range");
    }
}
