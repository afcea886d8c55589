package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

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

    private final Manuscript text;

    private boolean preformatted;
    private boolean inLawboxNotes;

    OpinionMarkup(Manuscript text) {
        this.text = text;
    }

    void append(String markup) {
        Jsoup.parseBodyFragment(markup).body().filter(this);
        text.endFootnote();
        text.forgetMarks();
        inLawboxNotes = false;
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
            // A second index is a parallel report's pagination.
            boolean ours = !element.hasAttr("citation-index")
                    || element.attr("citation-index").equals("1");
            if (ours && page.matches()) {
                text.page(Integer.parseInt(page.group(1)));
            }
            if (element.wholeText().length() > element.text().length()) {
                text.space();
            }
            return false;
        }
        if (tag.equals("footnotemark")
                || (tag.equals("a") && element.hasClass("footnote"))
                || (tag.equals("sup") && LAWBOX_NOTE.matcher(element.text()).matches())) {
            text.mark(element.text().replace("[", "").replace("]", ""));
            return false;
        }
        // Resource.org numbered the paragraphs itself; no court would recognise those numbers.
        if (tag.equals("span") && element.hasClass("num")) {
            return false;
        }
        if (BLOCKS.contains(tag)) {
            // Harvard sets "Mr. Justice Marsh" apart from "delivered the opinion of the Court."
            if (continuesAuthor(element)) {
                text.space();
            } else {
                text.endBlock();
            }
        }
        if (tag.equals("br") || tag.equals("td")) {
            text.space();
        } else if (tag.equals("blockquote")) {
            text.startQuotation();
        }
        preformatted |= tag.equals("pre");
        if (isFootnote(element)) {
            text.startFootnote(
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
                text.startFootnote(note.group(1));
            }
        }
        return true;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && BLOCKS.contains(element.normalName())) {
            Element next = element.nameIs("author") ? element.nextElementSibling() : null;
            if (next == null || !continuesAuthor(next)) {
                text.endBlock();
            }
            if (element.nameIs("blockquote")) {
                text.endQuotation();
            } else if (isFootnote(element)) {
                text.endFootnote();
            }
            preformatted &= !element.nameIs("pre");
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

    private void write(String words) {
        if (!preformatted) {
            text.write(words);
            return;
        }
        String[] parts = BLANK_LINE.split(words, -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                text.endBlock();
            }
            text.write(parts[i]);
        }
    }
}
