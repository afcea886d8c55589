package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.format.Aglc4;
import org.headnote.citations.format.Bluebook;
import org.headnote.citations.format.Indian;
import org.headnote.citations.format.NewZealand;
import org.headnote.citations.format.Style;
import org.headnote.citations.format.Styled;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** The arguments of {@code format_citation}. The first thirteen are jurisd's. */
public record FormatRequest(
        @JsonPropertyDescription("full by default; footnotes if those are given") @Nullable
        Mode mode,

        @JsonPropertyDescription("A case name or, for short forms, its short title") @Nullable
        String title,

        @Nullable String neutralCitation,
        @Nullable String reportedCitation,

        @JsonPropertyDescription("Such as \"[20]\", \"42 [20]\" or \"s 18\"") @Nullable
        String pinpoint,

        @JsonPropertyDescription("combined by default, which is how courts write and is not AGLC4") @Nullable
        StyleName style,

        @Nullable Integer pinpointPara,
        @Nullable Integer pinpointPage,

        @JsonPropertyDescription("subsequent: the footnote with the full citation") @Nullable
        Integer footnoteRef,

        @JsonPropertyDescription("pinpoint: the judgment's URL") @Nullable
        String url,

        @Nullable Integer paragraphNumber,

        @JsonPropertyDescription("pinpoint: words to find") @Nullable
        String phrase,

        @JsonPropertyDescription("pinpoint: the citation to put before it") @Nullable
        String caseCitation,

        @JsonPropertyDescription("A case or provision in any form; the index fills in the rest") @Nullable
        String citation,

        @Nullable String judges,
        @Nullable String shortTitle,
        @Nullable String court,
        @Nullable String date,

        @JsonPropertyDescription("Of an Act that gives none, such as nz") @Nullable
        String jurisdiction,

        @JsonPropertyDescription("A term whose definition is the pinpoint") @Nullable
        String definition,

        @JsonPropertyDescription("How italics are shown; text by default") @Nullable
        Markup markup,

        @JsonPropertyDescription("Each footnote's text, in order, to be given full forms, Ibid and short titles")
        @Nullable
        List<String> footnotes) {
    public enum Mode implements Coded {
        FULL,
        SHORT,
        IBID,
        SUBSEQUENT,
        PINPOINT,
        FOOTNOTES,
        BIBLIOGRAPHY
    }

    public enum StyleName implements Coded {
        COMBINED,
        NEUTRAL,
        REPORTED,
        AGLC4,
        NZLSG,
        BLUEBOOK,
        INDIAN
    }

    public enum Markup implements Coded {
        TEXT,
        MARKDOWN,
        HTML
    }

    /** Empty for the three styles in which courts write. */
    Optional<Style> guide() {
        return Optional.ofNullable(
                switch (requireNonNullElse(style, StyleName.COMBINED)) {
                    case COMBINED, NEUTRAL, REPORTED -> null;
                    case AGLC4 -> new Aglc4();
                    case NZLSG -> new NewZealand();
                    case BLUEBOOK -> new Bluebook();
                    case INDIAN -> new Indian();
                });
    }

    String render(Styled styled) {
        return styled.in(
                Styled.Markup.valueOf(requireNonNullElse(markup, Markup.TEXT).name()));
    }
}
