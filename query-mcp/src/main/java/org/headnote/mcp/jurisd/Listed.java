package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Strings;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.mcp.Format;
import org.headnote.research.Authority;
import org.headnote.research.Imprint;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** What jurisd says of a search result, beyond what an {@link Authority} does. */
public record Listed(
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String source,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String aglc4,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String neutralCitation,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reportedCitation,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String summary,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String year) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

    static Listed of(Authority authority) {
        Imprint imprint = Imprint.of(authority);
        String date = authority.date();
        String summary = Stream.of(
                        authority.court(),
                        date != null && date.length() == 10 ? DAY.format(LocalDate.parse(date)) : date)
                .filter(Objects::nonNull)
                .collect(joining(" - "));
        return new Listed(
                Prose.copy(authority).map(Authority.Copy::source).orElse(null),
                imprint.aglc4(),
                imprint.neutral(),
                imprint.reported(),
                authority.type() == DocumentType.CASE ? Strings.emptyToNull(summary) : null,
                year(authority));
    }

    /** An enactment's year is in its title; its date is that of the version. */
    private static @Nullable String year(Authority authority) {
        if (authority.type() == DocumentType.LEGISLATION || authority.type() == DocumentType.BILL) {
            return Pattern.compile("\\b(?:1[6-9]|20)\\d\\d\\b")
                    .matcher(authority.title())
                    .results()
                    .map(MatchResult::group)
                    .reduce((_, last) -> last)
                    .orElse(null);
        }
        return authority.date() == null ? null : authority.date().substring(0, 4);
    }

    String line(Authority authority, Format format) {
        String cited = requireNonNullElse(aglc4, authority.citation());
        return (format == Format.TEXT
                        ? format.link(cited, authority.url())
                        : format.link(authority.title(), authority.url()) + " (" + Prose.code(cited, format) + ")")
                + (summary == null ? "" : Prose.detail(summary, format));
    }
}
