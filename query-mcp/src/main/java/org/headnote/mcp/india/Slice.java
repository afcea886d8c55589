package org.headnote.mcp.india;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** Part of a document's text. Offsets count code points. */
public record Slice(
        String body,
        int offset,
        @JsonProperty("total_chars") int totalChars,
        @JsonProperty("chars_returned") int charsReturned,
        @JsonProperty("has_more") boolean hasMore) {
    private static final int MOST = 50_000;
    static final String OFFSET = "The code point to start at; 0 by default";
    static final String CHARS = "How many code points; 50,000 by default, and at most";

    static Slice of(String text, @Nullable Integer offset, @Nullable Integer chars) {
        int from = requireNonNullElse(offset, 0);
        int asked = requireNonNullElse(chars, MOST);
        int total = text.codePointCount(0, text.length());
        if (from < 0 || asked < 1) {
            throw new IllegalArgumentException("offset must be 0 or more, and chars 1 or more");
        }
        int count = Math.clamp(total - from, 0, Math.min(asked, MOST));
        int start = text.offsetByCodePoints(0, Math.min(from, total));
        return new Slice(
                text.substring(start, text.offsetByCodePoints(start, count)), from, total, count, from + count < total);
    }
}
