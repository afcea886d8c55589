package org.headnote.schemas;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A printed page, upright, from its text layer or from OCR. Lengths are in points, from the top left corner.
 *
 * @param lines from the top down
 * @param confidence from 0 to 100 if the page was read by OCR
 */
public record Page(
        float width,
        float height,
        List<Line> lines,
        @Nullable Integer confidence) {
    public record Line(List<Word> words) {}

    /** A raised word, such as a footnote's mark, has a baseline above its line's. Its {@code size} is that of its type. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"text", "left", "right", "baseline", "size"})
    public record Word(String text, float left, float right, float baseline, float size) {}
}
