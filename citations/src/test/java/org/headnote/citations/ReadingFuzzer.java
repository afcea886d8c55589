package org.headnote.citations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** The target for Jazzer, which also runs on seeded nonsense and on every input that has broken it. */
public class ReadingFuzzer {
    private static final List<String> PIECES = List.of(
            ("[|]|(|)|2011|9|0|99999999999| | | | |\n|v|v.|V.|Re|Wren|Kea|HCA|CLR|U.S.|U.S.C.|AIR|SC|,|;|.|at|-|–|*|¶|§|§§|s|ss|u/s|Act|the|of|and|to|Order|Rule|XI|(a)|(1)"
                            + "|Id.|Ibid|supra|(n 3)|[2011] HCA 3|3 U.S. 4|Wren v Kea|sub-section|\"|'|l|<em>|Code|Amendment|First|rev'd|No.")
                    .split("\\|"));

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        for (Country home : List.of(Country.AU, Country.IN, Country.US)) {
            Reading reading = Reading.of(text, home, "Wren v Lark");
            int floor = 0;
            for (Mention mention : reading.mentions()) {
                if (mention.start() < floor || mention.end() <= mention.start() || mention.end() > text.length()) {
                    throw new IllegalStateException("a span is out of place: " + mention);
                }
                floor = mention.start();
            }
            reading.authorities()
                    .forEach(cited -> Objects.requireNonNull(
                            cited instanceof Provision provision
                                    ? provision.text() + provision.key()
                                    : ((Cited.Case) cited)
                                            .citations().stream()
                                                    .map(Citation::key)
                                                    .toList()));
        }
        CitationFinder.parse(text, null).forEach(full -> full.citations().forEach(Citation::number));
    }

    static Stream<String> nonsense() {
        var random = new Random(7);
        return Stream.generate(() -> random.ints(4000, 0, PIECES.size())
                        .mapToObj(piece -> PIECES.get(piece) + (random.nextBoolean() ? " " : ""))
                        .collect(joining()))
                .limit(60);
    }
}
