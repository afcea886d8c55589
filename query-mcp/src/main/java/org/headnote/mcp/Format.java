package org.headnote.mcp;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** How the text of a result is written. The structured result is the same for all. */
public enum Format implements Coded {
    JSON,
    TEXT,
    MARKDOWN,
    HTML;

    public static final String DESCRIPTION = "Of the text result; json by default";

    /** The format asked for, else that of {@code DEFAULT_OUTPUT_FORMAT}, else JSON. */
    public static Format of(@Nullable Format asked, Desk desk) {
        return asked != null
                ? asked
                : Settings.choice(desk.settings(), "DEFAULT_OUTPUT_FORMAT", values())
                        .orElse(JSON);
    }

    /** A source's words, which stay words. */
    public String escaped(String words) {
        return switch (this) {
            case JSON, TEXT -> words;
            case MARKDOWN ->
                words.replaceAll("[\\\\`*_<>]|(?<=\\])[(\\[:]|&(?=#?\\w{1,32};)", "\\\\$0")
                        .replaceAll("\\s+", " ");
            case HTML -> HtmlEscapers.htmlEscaper().escape(words);
        };
    }

    /** Anything but a web address is left out, since it could be a script. */
    public String link(String words, @Nullable String url) {
        if (url == null || !url.matches("https?://\\S++")) {
            return escaped(words);
        }
        return switch (this) {
            case JSON, TEXT -> words + "\n   " + url;
            case MARKDOWN ->
                "[%s](%s)"
                        .formatted(
                                escaped(words).replaceAll("(?<!\\\\)[\\[\\]]", "\\\\$0"),
                                url.replace("(", "%28").replace(")", "%29").replace("<", "%3C"));
            case HTML -> "<a href=\"%s\">%s</a>".formatted(escaped(url), escaped(words));
        };
    }

    public String strong(String words) {
        return switch (this) {
            case JSON, TEXT -> words;
            case MARKDOWN -> "**" + escaped(words) + "**";
            case HTML -> "<strong>" + escaped(words) + "</strong>";
        };
    }

    /** Of items that are already in this format. Plain text numbers them from {@code first}. */
    public String list(List<String> items, int first) {
        return switch (this) {
            case JSON, TEXT ->
                IntStream.range(0, items.size())
                        .mapToObj(i -> (first + i) + ". " + items.get(i))
                        .collect(joining("\n"));
            case MARKDOWN -> items.stream().map(item -> "- " + item).collect(joining("\n"));
            case HTML ->
                items.stream().map(item -> "<li>" + item + "</li>").collect(joining("\n", "<ul>\n", "\n</ul>"));
        };
    }

    public String paragraph(String words) {
        return this == HTML ? "<p>" + escaped(words) + "</p>" : escaped(words);
    }

    /** Text that keeps its lines. */
    public String block(String text) {
        return switch (this) {
            case JSON, TEXT -> text;
            case MARKDOWN -> {
                int longest = Pattern.compile("`++")
                        .matcher(text)
                        .results()
                        .mapToInt(run -> run.end() - run.start())
                        .max()
                        .orElse(0);
                String fence = "`".repeat(Math.max(3, longest + 1));
                yield fence + "\n" + text + "\n" + fence;
            }
            case HTML -> "<pre>" + escaped(text) + "</pre>";
        };
    }

    /** A body that is already in this format, then plain notes; empty for JSON, as {@link Tool#written} wants. */
    public Optional<String> written(String body, List<String> notes) {
        return this == JSON
                ? Optional.empty()
                : Optional.of(Stream.concat(Stream.of(body), notes.stream().map(this::paragraph))
                        .filter(part -> !part.isEmpty())
                        .collect(joining("\n\n")));
    }
}
