package org.headnote.readers.legislation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.headnote.schemas.Division;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestingTest {
    private static List<Division> nest(List<String> paragraphs) {
        var lines = new ArrayList<Nesting.Line>();
        for (String words : paragraphs) {
            lines.add(new Nesting.Line(
                    lines.size(), lines.size() + 1, words, Nesting.head(words, Nesting.Drafting.AMERICAN)));
        }
        var outline = new Outline();
        Nesting.nest(lines, Nesting.Drafting.AMERICAN, outline);
        return outline.divisions();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g h i j",
                "g h .1 .2 i",
                "g h .1 .2 ..i ..ii i",
                "a .1 ..i ...A ....1 ....2 ...B ..ii .2 b",
                "y z aa bb",
                "a b d e"
            })
    void settlesAmbiguousMarksByWhatFollows(String tree) {
        List<String> paragraphs = Stream.of(tree.replace(".", "").split(" "))
                .map(mark -> "(" + mark + ") Words.")
                .toList();
        assertThat(nest(paragraphs).stream()
                        .map(node -> ".".repeat(node.depth()) + node.number())
                        .collect(joining(" ")))
                .isEqualTo(tree);
    }

    @Test
    void givesTheWordsAfterAListToItsParent() {
        assertThat(nest(List.of("(a) Whoever—", "(1) berths; or", "(2) sails,", "shall pay.", "(b) Words.")))
                .map(Division::end)
                .containsExactly(4, 2, 3, 5);
    }

    @Test
    void splitsRunInChildrenButNotAListInASentence() {
        assertThat(Nesting.runIns("(b) Fees—(1)(i) Pay.")).containsExactly("(b) Fees—", "(1)", "(i) Pay.");
        assertThat(Nesting.runIns("(b) Ships include—(1) tugs; and (2) barges."))
                .hasSize(1);
    }

    @Test
    void recoversAnyWellDraftedTree() {
        for (int seed = 0; seed < 200; seed++) {
            var paragraphs = new ArrayList<String>();
            var depths = new ArrayList<Integer>();
            draft(new Random(seed), 0, paragraphs, depths);
            List<Division> nodes = nest(paragraphs);
            assertThat(nodes).hasSameSizeAs(depths);
            for (int i = 0; i < nodes.size(); i++) {
                assertThat(nodes.get(i).depth())
                        .as("seed %d, the last of %s", seed, paragraphs.subList(Math.max(0, i - 8), i + 1))
                        .isEqualTo(depths.get(i));
            }
        }
    }

    private static void draft(Random random, int depth, List<String> paragraphs, List<Integer> depths) {
        List<String> marks = List.of(List.of("a b c d e f g h i j k", "1 2 3 4", "i ii iii iv v vi", "A B C")
                .get(depth)
                .split(" "));
        for (String mark : marks.subList(0, random.nextInt(2, marks.size() + 1))) {
            boolean parent = depth < 3 && random.nextInt(3) == 0;
            paragraphs.add("(" + mark + ") Words" + (parent ? ":" : "."));
            depths.add(depth);
            if (parent) {
                draft(random, depth + 1, paragraphs, depths);
            }
        }
    }
}
