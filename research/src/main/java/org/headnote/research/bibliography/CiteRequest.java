package org.headnote.research.bibliography;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.research.FormatRequest;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** The arguments of {@code cite}. */
public record CiteRequest(
        @JsonPropertyDescription("add by default") @Nullable Action action,

        @JsonPropertyDescription("A name, a citation or both") @Nullable
        String title,

        @Nullable String url,
        @Nullable String neutralCitation,
        @Nullable String reportedCitation,
        @Nullable Type type,
        @Nullable String jurisdiction,
        @Nullable Integer year,
        @Nullable String court,
        @Nullable List<String> keywords,
        @Nullable String summary,

        @JsonPropertyDescription("The draft that cites it") @Nullable
        String document,

        @JsonPropertyDescription("In that document; the lowest is kept") @Nullable
        Integer footnoteNumber,

        @JsonPropertyDescription("For this answer; not stored") @Nullable
        String pinpoint,

        FormatRequest.@Nullable StyleName style,

        @JsonPropertyDescription("For refresh_source and remove") @Nullable
        String citeKey,

        @JsonPropertyDescription("import: the path of jurisd's citations.json") @Nullable
        String file) {
    private static final int LONGEST = 1000;
    private static final int LONGEST_SUMMARY = 8000;

    public enum Action implements Coded {
        ADD,
        REFRESH_SOURCE,
        REMOVE,
        IMPORT
    }

    public enum Type implements Coded {
        CASE,
        LEGISLATION,
        SECONDARY,
        TREATY
    }

    void validate() {
        List<String> words = requireNonNullElse(keywords, List.of());
        if (Stream.of(title, url, neutralCitation, reportedCitation)
                .map(Entry::given)
                .allMatch(Objects::isNull)) {
            throw new IllegalArgumentException("add needs a title, a citation or a url");
        }
        if (Stream.of(
                                title,
                                url,
                                neutralCitation,
                                reportedCitation,
                                jurisdiction,
                                court,
                                document,
                                pinpoint,
                                String.join(",", words))
                        .anyMatch(text -> text != null && text.length() > LONGEST)
                || Strings.nullToEmpty(summary).length() > LONGEST_SUMMARY) {
            throw new IllegalArgumentException("summary takes up to %,d characters, and any other argument up to %,d"
                    .formatted(LONGEST_SUMMARY, LONGEST));
        }

        if (year != null && (year < 1000 || year > 9999)) {
            throw new IllegalArgumentException("year must have four digits, not " + year);
        }
        if (footnoteNumber != null && footnoteNumber < 1) {
            throw new IllegalArgumentException("footnoteNumber starts at 1");
        }
    }
}
