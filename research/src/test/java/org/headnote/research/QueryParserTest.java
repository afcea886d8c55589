package org.headnote.research;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class QueryParserTest {
    private static final List<String> PIECES = List.of(
            "duty",
            "care",
            "neglig!",
            "wom?n",
            "a*",
            "\"of care\"",
            "\"",
            "(",
            ")",
            "and",
            "OR",
            "not",
            "ANDD",
            "NOTT",
            "/5",
            "/0",
            "+s",
            "near",
            "pre/2",
            "/-3,4/",
            "title(",
            "title:",
            "date",
            ">",
            "><",
            "2001",
            "31/2/99",
            ",",
            "%",
            "[a-",
            "[z-a]x",
            "é");

    @ParameterizedTest
    @EnumSource
    void anyQueryIsParsedOrRefusedWithItsCause(Dialect dialect) {
        var random = new Random(11);
        int parsed = 0;
        for (int i = 0; i < 3000; i++) {
            String query = random.ints(random.nextInt(1, 7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(joining(" "));
            try {
                Expression expression = dialect.parse(query);
                assertThat(dialect.parse("( " + query + " )")).as(query).isEqualTo(expression);
                parsed++;
            } catch (IllegalArgumentException e) {
                assertThat(e.getMessage()).as(query).containsAnyOf("⟨here⟩", "date");
            }
        }
        assertThat(parsed).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    SINO         | fence or gate and post  | (fence or gate) and post
    SINO         | fence or gate near post | fence or (gate near post)
    CONNECTORS   | fence or gate /5 post   | (fence or gate) /5 post
    INDIANKANOON | fence gate              | fence ANDD gate
    """)
    void operatorsBindInTheDialectsOrder(Dialect dialect, String query, String bracketed) {
        assertThat(dialect.parse(query)).isEqualTo(dialect.parse(bracketed));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"fence and (gate|11", "fence and|10", "fence)|6", "fence \"gate|7"})
    void anErrorPointsAtItsPlace(String query, int place) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dialect.SINO.parse(query))
                .withMessageStartingWith("syntax error at character " + place + ":");
    }
}
