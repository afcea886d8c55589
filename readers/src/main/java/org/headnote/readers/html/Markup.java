package org.headnote.readers.html;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Writes any court's HTML to a manuscript: blocks, quotations, the numbers of list items, and linked footnotes, each
 * after the paragraph that holds its mark. Every word is kept, so remove the furniture first.
 */
public final class Markup {
    private static final Set<String> BLOCKS =
            Set.of(("p div center blockquote pre h1 h2 h3 h4 h5 h6 li ol ul dl dt dd table tr caption hr "
                            + "section article aside header footer main address figure figcaption author judges footnote opinion")
                    .split(" ", -1));
    private static final Set<String> UNSEEN =
            Set.of("script", "style", "template", "svg", "noscript", "iframe", "title");
    private static final Pattern NUMBER = Pattern.compile("\\[?\\d{1,4}[.\\]]?");

    /** What becomes of an element. */
    public enum Reading {
        /** As its tag says. */
        USUAL,
        /** Its words run on in the open block. */
        INLINE,
        /** A block whose line breaks may part paragraphs, as in {@code pre}. */
        LINES,
        SKIPPED
    }

    /** A publisher's own conventions. It may write to the manuscript as each element opens and closes. */
    public interface Dialect {
        Dialect NONE = _ -> Reading.USUAL;

        Reading open(Element element);

        default void close(Element element) {}
    }

    private record Open(Element element, Reading reading) {}

    private final Manuscript text;
    private final Dialect dialect;
    private final LinkedNotes footnotes;
    private final LineBreaks lines;
    private final ListNumbers listNumbers = new ListNumbers();
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<LinkedNotes.Note> due = new ArrayList<>();
    private final LinkedNotes.@Nullable Note writing;
    private int quotations;
    private int preformatted;

    private Markup(Manuscript text, Dialect dialect, LinkedNotes footnotes, LinkedNotes.@Nullable Note writing) {
        this.text = text;
        this.dialect = dialect;
        this.footnotes = footnotes;
        this.writing = writing;
        lines = new LineBreaks(text);
    }

    public static Manuscript read(Element container) {
        var text = new Manuscript();
        write(container, text, Dialect.NONE);
        return text;
    }

    public static void write(Element container, Manuscript text, Dialect dialect) {
        var markup = new Markup(text, dialect, new LinkedNotes(container), null);
        markup.walk(List.of(container));
        markup.due.addAll(markup.footnotes.takeRest());
        markup.writeNotes();
    }

    static boolean isBlock(Element element) {
        return BLOCKS.contains(element.normalName());
    }

    private void walk(List<Node> nodes) {
        var filter = new NodeFilter() {
            @Override
            public FilterResult head(Node node, int depth) {
                if (footnotes.belongsElsewhere(node, writing)) {
                    return FilterResult.SKIP_ENTIRELY;
                }
                if (node instanceof TextNode words) {
                    lines.write(words.getWholeText(), preformatted > 0);
                }
                return node instanceof Element element && !enter(element)
                        ? FilterResult.SKIP_ENTIRELY
                        : FilterResult.CONTINUE;
            }

            @Override
            public FilterResult tail(Node node, int depth) {
                if (node instanceof Element) {
                    leave(open.pop());
                }
                return FilterResult.CONTINUE;
            }
        };
        nodes.forEach(node -> node.filter(filter));
        lines.finish();
    }

    /** Returns whether the element's content is still to be written. */
    private boolean enter(Element element) {
        String tag = element.normalName();
        if (UNSEEN.contains(tag) || footnotes.linksBack(element)) {
            return false;
        }
        LinkedNotes.Note note = footnotes.markedBy(element);
        if (note != null) {
            text.mark(note.label());
            if (writing == null && footnotes.take(note)) {
                due.add(note);
            }
            return false;
        }
        Reading reading = dialect.open(element);
        if (reading == Reading.SKIPPED) {
            return false;
        }

        if (reading == Reading.LINES || tag.equals("pre")) {
            preformatted++;
        }
        open.push(new Open(element, reading));
        if (reading == Reading.INLINE) {
            return true;
        }
        if (isBlock(element)) {
            endBlock();
        }
        switch (tag) {
            case "br" -> lines.lineBreak();
            case "blockquote" -> {
                quotations++;
                text.startQuotation();
            }
            case "li" -> listNumbers.of(element).ifPresent(lines::number);
            case "td", "th" -> {
                text.space();
                // Some courts set each paragraph's number in a cell beside it.
                if (element.previousElementSibling() == null
                        && NUMBER.matcher(element.text()).matches()) {
                    lines.number(element.text());
                    open.pop();
                    return false;
                }
            }
            default -> {}
        }
        return true;
    }

    private void leave(Open closing) {
        Element element = closing.element();
        if (closing.reading() == Reading.LINES || element.nameIs("pre")) {
            preformatted--;
        }
        if (closing.reading() != Reading.INLINE && isBlock(element)) {
            if (element.nameIs("li") || element.nameIs("tr")) {
                lines.finish();
            }
            if (element.nameIs("blockquote")) {
                quotations--;
                text.endQuotation();
            }
            endBlock();
        }
        dialect.close(element);
    }

    /** Notes wait until a quotation is over, so that they do not part it from the words that introduce it. */
    private void endBlock() {
        lines.endBlock();
        if (quotations == 0 && !lines.introduces()) {
            writeNotes();
        }
    }

    private void writeNotes() {
        for (LinkedNotes.Note note : due) {
            text.startFootnote(note.label());
            new Markup(text, dialect, footnotes, note).walk(note.content());
            text.endFootnote();
        }
        if (!due.isEmpty()) {
            text.forgetMarks();
            due.clear();
        }
    }
}
