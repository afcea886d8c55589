package org.headnote.citations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

class FuzzTest {
    @ParameterizedTest(name = "{index}")
    @MethodSource("org.headnote.citations.ReadingFuzzer#nonsense")
    void spansStayInOrderWhateverTheText(String text) {
        ReadingFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8));
        assertThat(Reading.of(text, Country.US).mentions()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "fuzzed.txt", delimiter = '\t', quoteCharacter = '`')
    void whatHasBrokenItIsRead(String text) {
        org.assertj.core.api.Assertions.assertThatNoException()
                .isThrownBy(() ->
                        ReadingFuzzer.fuzzerTestOneInput(text.translateEscapes().getBytes(UTF_8)));
    }
}
