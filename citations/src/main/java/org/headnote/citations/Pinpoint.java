package org.headnote.citations;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages and paragraphs at which a case is cited. */
public record Pinpoint(List<Range> pages, List<Range> paragraphs) {
    public static final Pinpoint NONE = new Pinpoint(List.of(), List.of());

    public record Range(int first, int last) {
        public Range {
            if (first < 1 || last < first) {
                throw new IllegalArgumentException("bad range %d-%d".formatted(first, last));
            }
        }

        private String text(String open, String close) {
            return open + first + close + (last == first ? "" : "-" + open + last + close);
        }
    }

    /** Such as {@code 655-657} or {@code 42, [20]-[22]}; null if there is none. */
    public @Nullable String text() {
        String text = Stream.concat(
                        pages.stream().map(range -> range.text("", "")),
                        paragraphs.stream().map(range -> range.text("[", "]")))
                .collect(joining(", "));
        return text.isEmpty() ? null : text;
    }
}
