package org.headnote.citations;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The place in an authority at which it is cited.
 *
 * @param detail a footnote ({@code n 4}), a database's star page ({@code *3}), or a provision's subsections ({@code (3)(b)})
 */
public record Pinpoint(List<Range> pages, List<Range> paragraphs, String detail) {
    public static final Pinpoint NONE = new Pinpoint(List.of(), List.of(), "");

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

    /** Reads one that is typed alone: {@code 42 [20]}, {@code paras 10 to 14}, {@code pp 151-152}. */
    public static Pinpoint parse(String typed) {
        String text = "at " + typed.strip().replaceFirst("(?i)^at\\b", "").replace(';', ',');
        var cursor = new Cursor(text, 0);
        Pinpoint pinpoint = PinpointReader.read(cursor, null, text.length());
        if (pinpoint.isEmpty() || !text.substring(cursor.at).matches("[\\s.]*")) {
            throw new IllegalArgumentException(
                    "\"%s\" is not a pinpoint: write a page as 42, a paragraph as [20], or both as 42 [20]"
                            .formatted(typed));
        }
        return pinpoint;
    }

    static Pinpoint subsections(String detail) {
        return detail.isEmpty() ? NONE : new Pinpoint(List.of(), List.of(), detail);
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    /** Such as {@code 655-657}, {@code 42, [20]-[22]} or {@code 655 n 4}; null if there is none. */
    public @Nullable String text() {
        return isEmpty()
                ? null
                : (Stream.concat(
                                                pages.stream().map(range -> range.text("", "")),
                                                paragraphs.stream().map(range -> range.text("[", "]")))
                                        .collect(joining(", "))
                                + " " + detail)
                        .strip();
    }
}
