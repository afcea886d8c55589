package org.headnote.readers;

import java.util.List;
import org.headnote.schemas.Layout;

/** The text of a file that does not say, apart from that text, which document it is. */
public record Loose(String text, Layout layout, List<String> warnings) {
    public static Loose of(String text) {
        return new Loose(text, Layout.UNMARKED, List.of());
    }

    public static Loose of(Manuscript manuscript) {
        return new Loose(manuscript.text(), manuscript.layout(), List.of());
    }
}
