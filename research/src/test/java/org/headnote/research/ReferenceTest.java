package org.headnote.research;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.headnote.citations.Provision;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    @Test
    void aProvisionIsReadBackAsItWasWritten() {
        var random = new Random(3);
        for (int round = 0; round < 300; round++) {
            String act = "%s Act %d (%s)"
                    .formatted(
                            List.of("Hedges", "Dividing Fences", "Walls and Gates")
                                    .get(random.nextInt(3)),
                            1901 + random.nextInt(120),
                            List.of("Cth", "NSW", "NZ").get(random.nextInt(3)));
            String section = act + (random.nextBoolean() ? " sch " + (1 + random.nextInt(9)) : "") + " s "
                    + (1 + random.nextInt(999)) + List.of("", "A", "ZB").get(random.nextInt(3));
            String labels = "(" + (1 + random.nextInt(12)) + ")"
                    + List.of("", "(b)", "(aa)(iv)").get(random.nextInt(3));
            Reference read = Reference.of(section + labels);
            assertThat(read.provisions()).extracting(Provision::text).containsExactly(section);
            assertThat(read.subsections()).as(section).isEqualTo(labels);
        }
    }

    @Test
    void aJumbledReferenceNamesNoSectionThatWasNotTyped() {
        var random = new Random(4);
        List<String> pieces = List.of(
                "Hedges Act",
                "hedges act",
                " 1990",
                " (NZ)",
                " s ",
                " ss ",
                " sch ",
                " cl ",
                "17 U.S.C.",
                " § ",
                "6",
                "B2",
                "(1)",
                "(a)",
                ". ",
                ", ",
                " IPC",
                "(",
                " of the ");
        for (int round = 0; round < 2000; round++) {
            String typed = "Hedges Act 1990 s "
                    + random.ints(1 + random.nextInt(8), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(joining());
            assertThat(Reference.of(typed).provisions().stream().flatMap(provision -> provision.levels().stream()))
                    .allSatisfy(level -> assertThat(typed).containsIgnoringCase(level.number()));
        }
    }
}
