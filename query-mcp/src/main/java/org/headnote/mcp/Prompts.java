package org.headnote.mcp;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import io.modelcontextprotocol.modern.McpException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** The two pieces of work that a person can pick from a host's menu. */
final class Prompts {
    private record Prompt(
            String name,
            String title,
            String description,
            String subject,
            String words,
            Function<ToolSet, String> steps) {}

    private static final List<Prompt> ALL = List.of(
            new Prompt(
                    "research_question",
                    "Research a question",
                    "Researches a question of law, and answers from authorities that were read.",
                    "question",
                    """
          Research the question of law below.

          %s

          Give the answer first, then each authority with its citation, pinpoint and link. Rely only on what you have read through the tools. \
          Include authority against the answer, and say what was searched and what the index lacks.""",
                    Guidance::research),
            new Prompt(
                    "check_draft",
                    "Check a draft",
                    "Checks the authorities in a draft, and reports what to correct.",
                    "draft",
                    """
          Check the authorities in the draft below.

          %s

          Report each problem with its evidence and correction, the gravest first, and say whether each passage supports the point for which it is cited. \
          List apart whatever could not be checked: that is neither right nor wrong. Do not rewrite the draft.""",
                    Guidance::checking));

    private Prompts() {}

    static List<?> listed() {
        return ALL.stream()
                .map(prompt -> ImmutableMap.of(
                        "name",
                        prompt.name(),
                        "title",
                        prompt.title(),
                        "description",
                        prompt.description(),
                        "arguments",
                        List.of(
                                ImmutableMap.of(
                                        "name",
                                        prompt.subject(),
                                        "description",
                                        "The " + prompt.subject() + ", in full",
                                        "required",
                                        true),
                                ImmutableMap.of(
                                        "name",
                                        "jurisdiction",
                                        "description",
                                        "Whose law applies, such as New South Wales",
                                        "required",
                                        false))))
                .toList();
    }

    static String write(String name, JsonNode arguments, ToolSet set) {
        Prompt prompt = ALL.stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow(() -> McpException.invalidParams("There is no such prompt: use "
                        + ALL.stream().map(Prompt::name).collect(joining(" or "))));
        String subject = given(arguments, prompt.subject())
                .orElseThrow(() ->
                        McpException.invalidParams("The argument \"%s\" is required".formatted(prompt.subject())));
        return "%s %s%s\n\n<%4$s>\n%5$s\n</%4$s>"
                .formatted(
                        prompt.words().formatted(prompt.steps().apply(set)),
                        Guidance.NOT_ADVICE,
                        given(arguments, "jurisdiction")
                                .map(place -> "\n\nJurisdiction: " + place)
                                .orElse(""),
                        prompt.subject(),
                        subject);
    }

    private static Optional<String> given(JsonNode arguments, String name) {
        return arguments.path(name).stringValueOpt().filter(value -> !value.isBlank());
    }
}
