package org.headnote.schemas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
    @Test
    void everySpellingOfADayIsTheSameDay() {
        var random = new Random(1);
        List<String> patterns = List.of(
                "uuuu-MM-dd",
                "uuuu/M/d",
                "uuuuMMdd",
                "d MMMM uuuu",
                "MMM d, uuuu",
                "EEEE, d MMM uuuu",
                "dd-MMM-uuuu",
                "uuuu-MM-dd'T10:00:00Z'");
        for (int i = 0; i < 2000; i++) {
            LocalDate day = LocalDate.ofEpochDay(random.nextInt(-60_000, 30_000));
            String written =
                    day.format(DateTimeFormatter.ofPattern(patterns.get(random.nextInt(patterns.size())), Locale.US));
            assertThat(Dates.normalise(random.nextBoolean() ? written : written.toUpperCase(Locale.ROOT)))
                    .as(written)
                    .isEqualTo(day.toString());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2011, 2011",
        "2011-3, 2011-03",
        "25/03/2011, 2011-03-25",
        "3/25/2011, 2011-03-25",
        "4th Sept 2011, 2011-09-04"
    })
    void readsPartialAndUnambiguousDates(String written, String held) {
        assertThat(Dates.normalise(written)).isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({"04/03/2011, day first or month first", "2011-02-30, not a date", "soon, not a date"})
    void refusesWhatItWouldHaveToGuess(String written, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dates.normalise(written))
                .withMessageContaining(cause)
                .withMessageContaining(written);
    }
}
