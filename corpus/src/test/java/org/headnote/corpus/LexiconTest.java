package org.headnote.corpus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LexiconTest {
    private static final List<String> PIECES = List.of(
            " ",
            " ",
            " ",
            "\n",
            "\t",
            "(",
            ")",
            "-",
            ".",
            ",",
            "'s",
            "’s",
            "\"",
            "_",
            ":",
            "/",
            "§",
            "\u00a0",
            "é",
            "ß",
            "न्याय",
            "判",
            "😀",
            "1",
            "20",
            "a",
            "V",
            "was",
            "Ferries",
            "negligently",
            "Aa",
            "BB",
            "x".repeat(40));

    @Test
    void aTextHasTheSameTokensWhetherOrNotItsWordsAreRemembered() {
        for (int seed = 0; seed < 3000; seed++) {
            String text = new Random(seed)
                    .ints(seed % 40, 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(joining());
            assertThat(Lexicon.joined(text)).as("seed %d: %s", seed, text).isEqualTo(Tokens.joined(text));
        }
    }
}
