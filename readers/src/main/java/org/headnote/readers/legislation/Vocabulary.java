package org.headnote.readers.legislation;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the elements of one kind of legislative XML mean. An instance reads one document. */
interface Vocabulary {
    enum Use {
        SKIP,
        INLINE,
        /** Set off by spaces, as a table's cell is. */
        SPACED,
        BLOCK,
        /** A block in which nothing is a provision of this enactment. */
        QUOTED,
        NOTE,
        /** A note that is moved out of its sentence to the end of its section. */
        FOOTNOTE,
        FOOTNOTE_MARK,
        /** A node of the tree, which has a label. */
        LEVEL
    }

    /**
     * How a level begins.
     *
     * @param head null if the level is only text
     * @param printed its number as it is printed
     * @param shown the children that {@code printed} stands for
     * @param flat whether the tree inside it is unmarked, and has to be inferred
     */
    record Label(@Nullable Rubric head, String printed, String shown, boolean flat) {}

    Edition edition();

    Use use(Tag tag, Tag parent);

    Label label(Tag level, Tag parent, Outline outline);

    /** The term that a flat paragraph's markup shows it to define; empty if none. */
    default String term(Tag paragraph) {
        return "";
    }

    static Set<String> names(String spaced) {
        return Set.of(spaced.split(" "));
    }
}
