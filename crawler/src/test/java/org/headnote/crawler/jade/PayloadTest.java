package org.headnote.crawler.jade;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadTest {
    private static final List<String> AWKWARD =
            List.of("\"+\"", "].concat([", "\\", "\"", "¶90–725", "\n", "]", ",", "Harlow v Quill", "|");

    @ParameterizedTest
    @CsvSource({"0, A", "67401, QdJ", "912625, Dezx", "2463606, JZd2", "4031, $_"})
    void writesLongsAsGwtDoes(long value, String written) {
        assertThat(Payload.encode(value)).isEqualTo(written);
        assertThat(Payload.decode(written)).isEqualTo(value);
    }

    @Test
    void readsBackAnyLong() {
        new Random(7)
                .longs(2000)
                .forEach(value ->
                        assertThat(Payload.decode(Payload.encode(value))).isEqualTo(value));
    }

    @Test
    void givesEachBoxedLongItsOwnValue() {
        var reply = new Payload(
                "//OK[-4,-3,-2,\"D\",7,\"C\",\"B\",[1,2,3,2],[\"a.Root/1\",\"java.lang.Long/2\",\"java.util.Date/3\"],4,7]");
        assertThat(List.of(reply.id(4), reply.id(5), reply.id(6))).containsExactly(1L, 0L, 3L);
    }

    @Test
    void readsAnArrayHoweverItIsSplit() {
        for (int seed = 0; seed < 500; seed++) {
            var random = new Random(seed);
            List<Object> items = anyArray(random, 0);
            assertThat(Script.array(written(items, random), 0))
                    .as("seed %d", seed)
                    .isEqualTo(items);
        }
    }

    @Test
    void refusesAReplyThatIsCutShort() {
        for (int seed = 0; seed < 500; seed++) {
            var random = new Random(seed);
            String whole = Json.MAPPER.writeValueAsString(anyArray(random, 0));
            String cut = whole.substring(0, random.nextInt(whole.length()));
            assertThatThrownBy(() -> Script.array(cut, 0), "seed %d", seed)
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "[1,2,4,7]",
                "[[9],[\"a\"],4,7]",
                "[[1],[2],4,7]",
                "[[[[[[[]]]]]]]",
                "[\"!\",[1],[\"java.lang.Long/1\"],4,7]",
                "[[],[],4,7]x"
            })
    void refusesAReplyWithoutSoundTables(String array) {
        assertThatThrownBy(() -> new Payload(Payload.OK + array)).isInstanceOf(IllegalArgumentException.class);
    }

    private static List<Object> anyArray(Random random, int depth) {
        var items = new ArrayList<Object>();
        for (int left = random.nextInt(9); left > 0; left--) {
            items.add(
                    switch (random.nextInt(depth == 0 ? 4 : 3)) {
                        case 0 -> random.nextInt();
                        case 1 -> random.nextDouble();
                        case 2 ->
                            random.ints(random.nextInt(5), 0, AWKWARD.size())
                                    .mapToObj(AWKWARD::get)
                                    .collect(joining());
                        default -> anyArray(random, 1);
                    });
        }
        return items;
    }

    private static String written(Object value, Random random) {
        if (value instanceof String text && random.nextBoolean()) {
            int cut = random.nextInt(text.length() + 1);
            return written(text.substring(0, cut), random) + "+" + written(text.substring(cut), random);
        }
        if (!(value instanceof List<?> items)) {
            return Json.MAPPER.writeValueAsString(value);
        }
        List<String> parts = Lists.partition(items, 1 + random.nextInt(8)).stream()
                .map(part -> part.stream().map(item -> written(item, random)).collect(joining(",", "[", "]")))
                .toList();
        return parts.size() < 2
                ? parts.stream().findFirst().orElse("[]")
                : parts.getFirst() + parts.stream().skip(1).collect(joining(",", ".concat(", ")"));
    }
}
