package org.headnote.citations;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RomanTest {
    @ParameterizedTest
    @CsvSource({"4,IV,4", "49,XLIX,49", "89,LXXXIX,89", "100,C,C", "1994,MCMXCIV,MCMXCIV", "3999,MMMCMXCIX,MMMCMXCIX"})
    void writesEveryNumeralButReadsOnlyThoseThatLawUses(int number, String numeral, String read) {
        assertThat(Roman.of(number)).isEqualTo(numeral);
        assertThat(Roman.toArabic(numeral)).isEqualTo(read);
    }
}
