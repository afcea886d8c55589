package org.headnote.citations.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Text in which some runs are italic. A source's own characters are escaped, so they never become markup. */
public record Styled(List<Run> runs) {
    public record Run(String text, boolean italic) {}

    public enum Markup {
        TEXT,
        MARKDOWN,
        HTML
    }

    static final Styled EMPTY = new Styled(List.of());

    public static Styled of(String text) {
        return EMPTY.plain(text);
    }

    public Styled plain(String text) {
        return then(new Styled(List.of(new Run(text, false))));
    }

    public Styled italic(String text) {
        return then(new Styled(List.of(new Run(text, true))));
    }

    Styled then(Styled more) {
        return new Styled(Stream.concat(runs.stream(), more.runs.stream())
                .filter(run -> !run.text().isEmpty())
                .toList());
    }

    public String in(Markup markup) {
        return runs.stream()
                .map(run -> switch (markup) {
                    case TEXT -> run.text();
                    case MARKDOWN -> wrap(run, run.text().replaceAll("[\\\\*_`<]|(?<=])\\(", "\\\\$0"), "*", "*");
                    case HTML ->
                        wrap(
                                run,
                                run.text()
                                        .replace("&", "&amp;")
                                        .replace("<", "&lt;")
                                        .replace(">", "&gt;")
                                        .replace("\"", "&quot;"),
                                "<i>",
                                "</i>");
                })
                .collect(joining())
                .strip();
    }

    private static String wrap(Run run, String escaped, String open, String close) {
        return run.italic() ? open + escaped + close : escaped;
    }
}
