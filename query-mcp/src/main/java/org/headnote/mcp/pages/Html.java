package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.headnote.research.Authority;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** The pieces that pages have in common. */
public final class Html {
    private Html() {}
    /** Null if it is absent or blank, as a field left empty is. */
    public static @Nullable String parameter(HttpServletRequest request, String name) {
        String value = request.getParameter(name);
        return value == null || value.isBlank() ? null : value.strip();
    }
    /** A path with names and values, in pairs. A pair whose value is null is left out. */
    public static String address(String path, @Nullable String... pairs) {
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (int i = 0; i < pairs.length; i += 2) {
            String value = pairs[i + 1];
            if (value != null) {
                query.add(pairs[i] + "=" + URLEncoder.encode(value, UTF_8));
            }
        }
        return path + query;
    }

    public static String authorityAddress(String citation) {
        return address("/authority", "cite", citation);
    }

    public static String judgmentAddress(String citation) {
        return address("/judgment", "cite", citation);
    }
    /** An address that came from a source is a link only if it is on the web. */
    public static DomContent outside(@Nullable String url, String words) {
        return url != null && url.matches("(?is)https?://.+")
                ? a(words).withHref(url).withRel("noreferrer nofollow")
                : text(words);
    }

    /** A link to where a person can look for what was not fetched. */
    public static DomContent lookAt(String url) {
        return outside(url, "Look at " + url.replaceFirst("(?s)^https?://(?:www\\.)?([^/]+).*", "$1"));
    }

    public static DomContent notes(List<String> notes) {
        return each(notes, note -> p(forPeople(note)).withClass("note"));
    }
    /** Each copy's source, with the attribution that its licence asks for and any warning about its text. */
    public static DomContent credits(Authority authority) {
        return each(
                authority.sources(),
                copy -> p(
                                text("Source: "),
                                outside(copy.url(), copy.source()),
                                text(", retrieved " + copy.retrieved().replaceFirst("T.*", "")
                                        + joined(
                                                " · ",
                                                "",
                                                copy.attribution(),
                                                copy.licence() == null ? null : "Licence: " + copy.licence())),
                                copy.warning() == null
                                        ? text("")
                                        : strong(" · " + copy.warning()).withClass("warning"))
                        .withClass("credit"));
    }
    /** Those that are there. */
    public static String joined(String between, @Nullable String... parts) {
        return Stream.of(parts).filter(Objects::nonNull).collect(joining(between));
    }

    /** "not_followed" as "not followed". */
    public static String words(Coded coded) {
        return coded.code().replace('_', ' ');
    }

    static String sentence(String words) {
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Research words its advice for those who call tools. */
    public static String forPeople(String advice) {
        return advice.replace("corpus_coverage", "the Coverage page")
                .replace("citation_read", "the whole text")
                .replace("dateFrom", "From")
                .replace("dateTo", "To");
    }
}
