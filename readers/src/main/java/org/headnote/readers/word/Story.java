package org.headnote.readers.word;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the paragraphs of a file's body, or of its notes. */
final class Story implements WordPackage.Handler {
    private static final int MOST_CHARACTERS = 40_000_000;
    private static final int MOST_PARAGRAPHS = 1_000_000;

    private static final class Draft {
        String style = "";
        Formatting formatting = new Formatting();
        /** Its paragraph mark is deleted, so it runs into the next. */
        boolean runsOn;

        final StringBuilder text = new StringBuilder();
        final List<WordParagraph.Note> notes = new ArrayList<>();
        /** The paragraphs of text boxes, which follow the one that anchors them. */
        final List<WordParagraph> boxed = new ArrayList<>();
    }

    private final Styles styles;
    private final Lists lists;
    private final Map<String, Story> notesByReference;
    private final Deque<Draft> open = new ArrayDeque<>();
    private final Map<String, List<WordParagraph>> notesById = new HashMap<>();
    /** For each open field, whether its code has given way to its result. */
    private final Deque<Boolean> fields = new ArrayDeque<>();

    private List<WordParagraph> paragraphs = new ArrayList<>();
    private @Nullable Draft carried;
    private @Nullable List<WordParagraph> awaitingMark;
    private Formatting run = new Formatting();
    private String runStyle = "";
    private boolean inProperties;
    private int codes;
    private int tables;
    private int marks;
    private int characters;
    private int count;

    Story(Styles styles, Lists lists, Map<String, Story> notesByReference) {
        this.styles = styles;
        this.lists = lists;
        this.notesByReference = notesByReference;
    }

    List<WordParagraph> paragraphs() {
        return paragraphs;
    }

    @Override
    public void start(WordPackage.Tag tag) {
        switch (tag.name()) {
            case "footnote", "endnote" -> {
                paragraphs = new ArrayList<>();
                notesById.put(tag.get("id"), paragraphs);
            }
            case "tbl" -> tables++;
            case "p" -> {
                open.push(carried == null ? new Draft() : carried);
                carried = null;
            }
            case "altChunk" ->
                throw new IllegalArgumentException(
                        "the Word file holds its text in an embedded file: open it in Word and save it again");
            default -> {
                if (!open.isEmpty()) {
                    within(open.getFirst(), tag);
                }
            }
        }
    }

    private void within(Draft draft, WordPackage.Tag tag) {
        if (inProperties) {
            if (tag.name().equals("pStyle")) {
                draft.style = tag.value();
            } else {
                draft.formatting.read(tag);
            }
            return;
        }
        switch (tag.name()) {
            case "pPr" -> inProperties = true;
            case "r" -> {
                run = new Formatting();
                runStyle = "";
            }
            case "rStyle" -> runStyle = tag.value();
            case "vanish" -> run.read(tag);
            case "tab", "ptab" -> text("\t");
            case "br", "cr" -> text("\n");
            case "noBreakHyphen" -> text("-");
            case "fldChar" -> field(tag.get("fldCharType"));
            case "footnoteReference", "endnoteReference" -> mark(draft, tag);
            default -> {}
        }
    }

    private void field(String stage) {
        if (!stage.equals("begin") && !fields.isEmpty() && !fields.pop()) {
            codes--;
        }
        if (!stage.equals("end")) {
            fields.push(stage.equals("separate"));
            codes += stage.equals("separate") ? 0 : 1;
        }
    }

    private void mark(Draft draft, WordPackage.Tag tag) {
        Story notes = notesByReference.get(tag.name());
        List<WordParagraph> note = notes == null ? null : notes.notesById.remove(tag.get("id"));
        if (notes == null || note == null || !isShown(draft)) {
            return;
        }
        if (Set.of("1", "true", "on").contains(tag.get("customMarkFollows"))) {
            awaitingMark = note;
            draft.notes.add(new WordParagraph.Note("*", draft.text.length(), note));
        } else {
            String label = Numerals.print(++notes.marks, tag.name().startsWith("end") ? "lowerRoman" : "decimal");
            draft.notes.add(new WordParagraph.Note(label, draft.text.length(), note));
        }
    }

    private boolean isShown(Draft draft) {
        return codes == 0
                && styles.apply(draft.style, styles.apply(runStyle, run)).get(Formatting.Property.HIDDEN, 0) == 0;
    }

    @Override
    public void text(String text) {
        Draft draft = open.peek();
        if (draft == null || !isShown(draft)) {
            return;
        }
        characters += text.length();
        if (characters > MOST_CHARACTERS) {
            throw new IllegalArgumentException("the Word file has over 40 million characters");
        }
        if (awaitingMark != null && !draft.notes.isEmpty()) {
            draft.notes.add(new WordParagraph.Note(
                    text.strip(), draft.notes.removeLast().offset(), awaitingMark));
            awaitingMark = null;
        } else {
            draft.text.append(text);
        }
    }

    @Override
    public void dropped(WordPackage.Tag tag) {
        if (inProperties && !open.isEmpty() && Set.of("del", "moveFrom").contains(tag.name())) {
            open.getFirst().runsOn = true;
        }
    }

    @Override
    public void end(String name) {
        switch (name) {
            case "pPr" -> inProperties = false;
            case "r" -> awaitingMark = null;
            case "tbl" -> tables--;
            case "p" -> finish(open.pop());
            case "tc", "body", "footnote", "endnote", "txbxContent" -> {
                Draft last = carried;
                carried = null;
                if (last != null && !last.text.isEmpty()) {
                    finish(last);
                }
            }
            default -> {}
        }
    }

    private void finish(Draft draft) {
        if (draft.runsOn || (draft.text.isEmpty() && draft.formatting.get(Formatting.Property.HIDDEN, 0) == 1)) {
            draft.runsOn = false;
            draft.style = "";
            draft.formatting = new Formatting();
            carried = draft;
            return;
        }
        if (++count > MOST_PARAGRAPHS) {
            throw new IllegalArgumentException("the Word file has over a million paragraphs");
        }
        String number = lists.next(draft.style, draft.formatting);
        List<WordParagraph> into = open.isEmpty() ? paragraphs : open.getFirst().boxed;
        into.add(new WordParagraph(
                styles.name(draft.style),
                number,
                draft.text.toString(),
                draft.formatting.get(Formatting.Property.LEFT, 0),
                draft.formatting.get(Formatting.Property.RIGHT, 0),
                tables > 0,
                List.copyOf(draft.notes)));
        into.addAll(draft.boxed);
    }
}
