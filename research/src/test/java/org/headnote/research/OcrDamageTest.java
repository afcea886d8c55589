package org.headnote.research;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class OcrDamageTest {
    private static final List<String> WORDS = List.of(
            "the",
            "employer",
            "must",
            "mend",
            "window",
            "tenant",
            "shall",
            "demand",
            "costs",
            "modern",
            "fence",
            "within");

    private static boolean finds(List<String> quoted, List<String> seen, @Nullable Integer confidence) {
        String text = "Before it. " + String.join(" ", seen) + ". After it.";
        var paragraph = new Paragraph(0, text.length(), null, 0, 0, 0, null, Opinion.UNSTATED, null, confidence);
        return new OcrDamage(List.of(new Passage("scan", 0, text, paragraph, List.of(), List.of(), null)))
                .find(String.join(" ", quoted))
                .isPresent();
    }

    @Test
    void forgivesOneMisreadWordButNeverAnotherWord() {
        var random = new Random(6);
        for (int round = 0; round < 500; round++) {
            var quoted = new ArrayList<>(WORDS);
            Collections.shuffle(quoted, random);
            int at = 1 + random.nextInt(quoted.size() - 2);
            String word = quoted.get(at);
            var seen = new ArrayList<>(quoted);
            seen.set(
                    at,
                    random.nextBoolean()
                            ? word.replace("m", "rn")
                                    .replace('e', 'c')
                                    .replace('i', '1')
                                    .replace('s', '5')
                            : word.charAt(0) + " " + word.substring(1));
            assertThat(finds(quoted, seen, 80)).as("%s", seen).isTrue();
            assertThat(finds(quoted, seen, null)).as("not scanned: %s", seen).isFalse();
            seen.set(at, List.of("not " + word, "", "landlord", "un" + word).get(random.nextInt(4)));
            assertThat(finds(quoted, seen, 80)).as("%s", seen).isFalse();
        }
    }
}
