package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Turns Lawbox HTML and Harvard XML into text, with its blocks, star pages and footnotes beside it. */
final class OpinionMarkup implements NodeFilter {
    private static final Set<String> BLOCKS = Set.of(
            "p",
            "div",
            "center",
            "blockquote",
            "pre",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
            "li",
            "tr",
            "author",
            "judges",
            "footnote",
            "opinion");
    private static final Pattern PAGE = Pattern.compile("\\*? ?(\\d{1,5})");
    private static final Pattern LAWBOX_NOTE = Pattern.compile("\\[(\\d{1,3}|[*†‡]{1,3})]");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private record Mark(String label, int offset) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Layout.Block> blocks = new ArrayList<>();
    private final List<PageBreak> pages = new ArrayList<>();
    private final List<Layout.OpinionStart> opinions = new ArrayList<>();
    private final Deque<Mark> marks = new ArrayDeque<>();

    private int blockStart;
    private boolean spaced;
    private int quotations;
    private boolean preformatted;
    private boolean inLawboxNotes;
    private @Nullable String footnote;
    private int anchor;

    void startOpinion(Opinion opinion) {
        opinions.add(new Layout.OpinionStart(text.length(), opinion));
    }

    void append(String markup) {
        Jsoup.parseBodyFragment(markup).body().filter(this);
        endBlock();
        marks.clear();
        inLawboxNotes = false;
        footnote = null;
    }

    String text() {
        return text.toString().stripTrailing();
    }

    Layout layout() {
        return new Layout(blocks, pages, opinions);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            write(words.getWholeText());
        } else if (node instanceof Element element) {
            return open(element) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
        }
        return FilterResult.CONTINUE;
    }

    /** Returns whether the element's content is still to be written. */
    private boolean open(Element element) {
        String tag = element.normalName();
        if (tag.equals("page-number") || element.hasClass("star-pagination")) {
            Matcher page = PAGE.matcher(element.text());
            // A second index is a parallel report's pagination; a footnote is cited by the page of its mark.
            boolean ours = footnote == null
                    && (!element.hasAttr("citation-index")
                            || element.attr("citation-index").equals("1"));
            if (ours && page.matches()) {
                pages.add(new PageBreak(text.length(), Integer.parseInt(page.group(1))));
            }
            spaced |= element.wholeText().length() > element.text().length();
            return false;
        }
        if (tag.equals("footnotemark")
                || (tag.equals("a") && element.hasClass("footnote"))
                || (tag.equals("sup") && LAWBOX_NOTE.matcher(element.text()).matches())) {
            mark(element.text().replace("[", "").replace("]", ""));
            return false;
        }
        // Resource.org numbered the paragraphs itself; no court would recognise those numbers.
        if (tag.equals("span") && element.hasClass("num")) {
            return false;
        }
        if (BLOCKS.contains(tag)) {
            // Harvard sets "Mr. Justice Marsh" apart from "delivered the opinion of the Court."
            if (continuesAuthor(element)) {
                spaced = true;
            } else {
                endBlock();
            }
        }
        spaced |= tag.equals("br") || tag.equals("td");
        quotations += tag.equals("blockquote") ? 1 : 0;
        preformatted |= tag.equals("pre");
        if (isFootnote(element)) {
            startFootnote(
                    element.hasAttr("label")
                            ? element.attr("label")
                            : requireNonNullElse(element.selectFirst("a.footnote"), new Element("a"))
                                    .text());
        } else if (tag.equals("h2") && element.text().equals("NOTES")) {
            inLawboxNotes = true;
            return false;
        } else if (inLawboxNotes && tag.equals("p")) {
            Matcher note = LAWBOX_NOTE.matcher(element.text());
            if (note.lookingAt()) {
                startFootnote(note.group(1));
            }
        }
        return true;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && BLOCKS.contains(element.normalName())) {
            Element next = element.nameIs("author") ? element.nextElementSibling() : null;
            if (next == null || !continuesAuthor(next)) {
                endBlock();
            }
            quotations -= element.nameIs("blockquote") ? 1 : 0;
            preformatted &= !element.nameIs("pre");
            footnote = isFootnote(element) ? null : footnote;
        }
        return FilterResult.CONTINUE;
    }

    private static boolean isFootnote(Element element) {
        return element.nameIs("footnote") || (element.nameIs("div") && element.hasClass("footnote"));
    }

    private static boolean continuesAuthor(Element element) {
        Element before = element.previousElementSibling();
        return before != null
                && before.nameIs("author")
                && element.hasText()
                && Character.isLowerCase(element.text().charAt(0));
    }

    private void mark(String label) {
        if (footnote == null) {
            marks.add(new Mark(label, Math.max(blockStart, text.length() - 1)));
        }
        // "[3]" after a citation would read as a pinpoint to paragraph 3.
        write("[fn " + label + "]");
    }

    /** Notes come in the order of their marks, and each opinion numbers its own from 1. */
    private void startFootnote(String label) {
        footnote = label.isEmpty() ? "*" : label;
        anchor = -1;
        int skipped = 0;
        for (Mark mark : marks) {
            if (mark.label().equals(label)) {
                anchor = mark.offset();
                break;
            }
            if (++skipped > 3) {
                break;
            }
        }
        for (int i = 0; anchor >= 0 && i <= skipped; i++) {
            marks.removeFirst();
        }
    }

    private void write(String words) {
        if (!preformatted) {
            writeLine(words);
            return;
        }
        String[] parts = BLANK_LINE.split(words, -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                endBlock();
            }
            writeLine(parts[i]);
        }
    }

    private void writeLine(String words) {
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (c <= ' ') {
                spaced = true;
            } else {
                if (spaced && text.length() > blockStart) {
                    text.append(' ');
                }
                spaced = false;
                // Lawbox's dashes and quotation marks are Windows-1252 bytes, taken for control characters.
                text.append(
                        c >= 0x80 && c < 0xA0
                                ? WINDOWS_1252
                                        .decode(ByteBuffer.wrap(new byte[] {(byte) c}))
                                        .get()
                                : c);
            }
        }
    }

    private void endBlock() {
        if (text.length() > blockStart) {
            blocks.add(new Layout.Block(
                    blockStart, text.length(), quotations > 0, footnote, footnote == null ? blockStart : anchor));
            text.append("\n\n");
            blockStart = text.length();
        }
    }
}
