package org.headnote.mcp;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.schemas.Coded;

/** Reads named values that a person has typed, and says what a wrong one takes. */
public final class Settings {
    private Settings() {}

    public static int number(Function<String, Optional<String>> settings, String name, int usual) {
        return settings.apply(name)
                .map(text -> Optional.ofNullable(Ints.tryParse(text.strip()))
                        .filter(number -> number > 0)
                        .orElseThrow(() ->
                                new IllegalArgumentException("the setting %s takes a number from 1".formatted(name))))
                .orElse(usual);
    }

    public static <C extends Coded> Optional<C> choice(
            Function<String, Optional<String>> settings, String name, C[] choices) {
        return settings.apply(name)
                .map(code -> Stream.of(choices)
                        .filter(choice -> choice.code().equals(code.strip()))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("%s takes one of: %s"
                                .formatted(
                                        name,
                                        Stream.of(choices).map(Coded::code).collect(joining(", "))))));
    }
}
