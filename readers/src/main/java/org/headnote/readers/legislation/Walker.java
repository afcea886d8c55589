package org.headnote.readers.legislation;

import java.util.ArrayList;
import java.util.List;
import org.headnote.readers.Manuscript;
import org.headnote.schemas.Division;
import org.headnote.schemas.Document;
import org.jspecify.annotations.Nullable;

/** Writes out legislative XML of any vocabulary, as text with a tree of divisions. */
final class Walker {
    private final Vocabulary vocabulary;
    private final Manuscript manuscript = new Manuscript();
    private final Outline outline = new Outline();
    private final StringBuilder block = new StringBuilder();
    private final List<Tag> footnotes = new ArrayList<>();
    private @Nullable List<Nesting.Line> flat;
    private String term = "";
    private int quoted;
    /** The block holds only a number, which the next words join. */
    private boolean numberOnly;

    private Walker(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    static Document read(Tag root, Vocabulary vocabulary) {
        Edition edition = vocabulary.edition();
        var walker = new Walker(vocabulary);
        walker.visit(root, root);
        walker.writeFootnotes();
        String text = walker.manuscript.text();
        if (text.isEmpty()) {
            throw new IllegalArgumentException("the XML of %s has no text".formatted(edition.title()));
        }
        return edition.document(text, walker.manuscript.layout(walker.outline.divisions()));
    }

    private void visit(Tag tag, Tag parent) {
        switch (vocabulary.use(tag, parent)) {
            case SKIP -> {}
            case INLINE -> content(tag, "");
            case SPACED -> {
                block.append(' ');
                content(tag, "");
                block.append(' ');
            }
            case BLOCK -> block(tag);
            case QUOTED -> {
                endBlock();
                quoted++;
                block(tag);
                quoted--;
            }
            case NOTE -> {
                if (flat == null) {
                    note(tag);
                } else {
                    footnotes.add(tag);
                }
            }
            case FOOTNOTE -> footnotes.add(tag);
            case FOOTNOTE_MARK -> block.append("[fn ").append(tag.text()).append(']');
            case LEVEL -> level(tag, parent);
        }
    }

    private void content(Tag tag, String except) {
        for (Object part : tag.content()) {
            if (part instanceof String words) {
                block.append(words);
                numberOnly &= words.isBlank();
            } else if (part instanceof Tag child && !child.name().equals(except)) {
                visit(child, tag);
            }
        }
    }

    private void block(Tag tag) {
        endBlock();
        term = flat == null ? "" : vocabulary.term(tag);
        content(tag, "");
        endBlock();
    }

    private void note(Tag tag) {
        breakBlock();
        int depth = outline.depth();
        if (quoted == 0) {
            outline.open(Rubric.NOTE, manuscript.offset());
        }
        quoted++;
        block(tag);
        quoted--;
        outline.closeTo(depth);
    }

    private void level(Tag tag, Tag parent) {
        Vocabulary.Label label = vocabulary.label(tag, parent, outline);
        Rubric head = quoted > 0 || flat != null ? null : label.head();
        if (head != null || !label.printed().isEmpty()) {
            breakBlock();
        } else {
            endBlock();
        }
        int depth = outline.depth();
        if (head != null) {
            outline.open(head, manuscript.offset());
        }
        if (!label.printed().isEmpty()) {
            block.append(label.printed()).append(label.printed().endsWith("—") ? "" : " ");
            numberOnly = true;
        }
        if (head != null && label.flat()) {
            if (label.shown().equals("HEAD")) {
                breakBlock();
            }
            var lines = new ArrayList<Nesting.Line>();
            flat = lines;
            content(tag, label.shown());
            breakBlock();
            flat = null;
            Nesting.nest(lines, Nesting.Drafting.AMERICAN, outline);
        } else {
            content(tag, label.shown());
            if (head != null || !label.printed().isEmpty()) {
                breakBlock();
            } else {
                endBlock();
            }
        }
        if (head != null && head.role() != Division.Role.SUBSECTION && head.role() != Division.Role.DEFINITION) {
            writeFootnotes();
        }
        outline.closeTo(depth);
    }

    private void writeFootnotes() {
        // A footnote may add another.
        for (int i = 0; i < footnotes.size(); i++) {
            note(footnotes.get(i));
        }
        footnotes.clear();
    }

    private void breakBlock() {
        numberOnly = false;
        endBlock();
    }

    private void endBlock() {
        if (numberOnly || block.isEmpty()) {
            return;
        }
        String words = Tag.squeeze(block);
        block.setLength(0);
        if (words.isEmpty()) {
            return;
        }
        for (String part : flat == null || quoted > 0 ? List.of(words) : Nesting.runIns(words)) {
            int start = manuscript.offset();
            manuscript.write(part);
            manuscript.endBlock();
            if (flat == null) {
                outline.reach(manuscript.blockEnd());
            } else {
                Rubric head = quoted > 0
                        ? null
                        : term.isEmpty() ? Nesting.head(part, Nesting.Drafting.AMERICAN) : Nesting.definition(term);
                flat.add(new Nesting.Line(start, manuscript.blockEnd(), part.strip(), head));
            }
        }
    }
}
