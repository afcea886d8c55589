package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Strings;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.mcp.Format;
import org.headnote.mcp.Wording;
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

    static Listed of(Authority authority) {
        Imprint imprint = Imprint.of(authority);

        String summary = Stream.of(
                        authority.court(), Wording.day(authority.date()).orElse(null))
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
            return Wording.yearIn(authority.title()).orElse(null);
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
