package org.headnote.readers.word;

import com.rtfparserkit.parser.RtfListenerAdaptor;
import com.rtfparserkit.rtf.Command;
import com.rtfparserkit.rtf.CommandType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers an RTF file's paragraphs. The file prints its own list numbers, so they are read as text. */
final class RtfStory extends RtfListenerAdaptor {
    private static final int DEEPEST = 1000;
    /** Every other destination holds something that does not print in the body. */
    private static final Set<String> PRINTED =
            Set.of("rtf", "field", "fldrslt", "listtext", "pntext", "shp", "shpinst", "shptxt", "ud", "nesttableprops");

    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("tab", "\t"),
            Map.entry("line", "\n"),
            Map.entry("page", "\n"),
            Map.entry("~", " "),
            Map.entry("_", "-"),
            Map.entry("emdash", "—"),
            Map.entry("endash", "–"),
            Map.entry("emspace", " "),
            Map.entry("enspace", " "),
            Map.entry("bullet", "•"),
            Map.entry("lquote", "‘"),
            Map.entry("rquote", "’"),
            Map.entry("ldblquote", "“"),
            Map.entry("rdblquote", "”"));

    /** The body, or one note. */
    private static final class Flow {
        final List<WordParagraph> paragraphs = new ArrayList<>();
        final List<WordParagraph.Note> notes = new ArrayList<>();
        final StringBuilder text = new StringBuilder();
    }

    /** What a group inherits, and gives up at its closing brace. */
    private static final class Group {
        Flow flow;
        boolean skipped;
        boolean stylesheet;
        boolean hidden;
        boolean deleted;
        boolean inTable;
        int style;
        int left;
        int right;

        Group(Flow flow) {
            this.flow = flow;
        }

        Group inner() {
            var inner = new Group(flow);
            inner.skipped = skipped;
            inner.stylesheet = stylesheet;
            inner.hidden = hidden;
            inner.deleted = deleted;
            inner.inTable = inTable;
            inner.style = style;
            inner.left = left;
            inner.right = right;
            return inner;
        }
    }

    private final Deque<Group> outer = new ArrayDeque<>();
    private final Map<Integer, String> styles = new HashMap<>();
    private Group group = new Group(new Flow());
    private boolean closed;
    private int marks;

    List<WordParagraph> paragraphs() {
        if (!closed) {
            throw new IllegalArgumentException("the RTF file is truncated: its last brace is missing");
        }
        return group.flow.paragraphs;
    }

    @Override
    public void processGroupStart() {
        if (outer.size() == DEEPEST) {
            throw new IllegalArgumentException("the RTF file nests groups over %d deep".formatted(DEEPEST));
        }
        outer.push(group);
        group = group.inner();
    }

    @Override
    public void processGroupEnd() {
        Group parent = outer.pop();
        closed = outer.isEmpty();
        if (closed || parent.flow != group.flow) {
            endParagraph();
        }
        if (parent.flow != group.flow) {
            parent.flow.notes.add(
                    new WordParagraph.Note(String.valueOf(++marks), parent.flow.text.length(), group.flow.paragraphs));
        }
        group = parent;
    }

    @Override
    public void processString(String text) {
        if (group.stylesheet) {
            styles.putIfAbsent(group.style, text.replace(";", "").strip());
        } else if (isShown()) {
            // A bullet is a private character of the Symbol font.
            group.flow.text.append(text.replace('\uf0b7', '•'));
        }
    }

    @Override
    public void processCommand(Command command, int parameter, boolean hasParameter, boolean optional) {
        boolean on = !hasParameter || parameter != 0;
        String name = command.getCommandName();
        switch (name) {
            case "par", "cell", "nestcell", "sect", "\n", "\r" -> {
                if (isShown()) {
                    endParagraph();
                }
            }
            case "pard" -> {
                group.style = 0;
                group.left = 0;
                group.right = 0;
                group.inTable = false;
            }
            case "plain" -> {
                group.hidden = false;
                group.deleted = false;
            }
            case "s" -> group.style = parameter;
            case "li" -> group.left = parameter;
            case "ri" -> group.right = parameter;
            case "intbl" -> group.inTable = true;
            case "v" -> group.hidden = on;
            case "deleted" -> group.deleted = on;
            case "stylesheet" -> {
                group.stylesheet = true;
                group.skipped = true;
            }
            case "footnote" -> {
                if (isShown()) {
                    group.flow = new Flow();
                } else {
                    group.skipped = true;
                }
            }
            default -> {
                if (SYMBOLS.containsKey(name)) {
                    processString(SYMBOLS.get(name));
                } else if (!PRINTED.contains(name)
                        && (optional || name.equals("*") || command.getCommandType() == CommandType.Destination)) {
                    group.skipped = true;
                }
            }
        }
    }

    private boolean isShown() {
        return !group.skipped && !group.hidden && !group.deleted && !outer.isEmpty();
    }

    private void endParagraph() {
        Flow flow = group.flow;
        if (!flow.text.isEmpty() || !flow.notes.isEmpty()) {
            flow.paragraphs.add(new WordParagraph(
                    styles.getOrDefault(group.style, ""),
                    "",
                    flow.text.toString(),
                    group.left,
                    group.right,
                    group.inTable,
                    List.copyOf(flow.notes)));
            flow.text.setLength(0);
            flow.notes.clear();
        }
    }
}
