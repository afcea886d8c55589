package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.headnote.readers.html.Markup;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The conventions of Lawbox's HTML and Harvard's XML and HTML: star pages, footnotes and authors' lines. */
public final class OpinionMarkup implements Markup.Dialect {
    private static final Pattern PAGE = Pattern.compile("\\*? ?(\\d{1,5})");
    private static final Pattern LAWBOX_NOTE = Pattern.compile("\\[(\\d{1,3}|[*†‡]{1,3})]");

    private final Manuscript text;
    private boolean inLawboxNotes;

    public OpinionMarkup(Manuscript text) {
        this.text = text;
    }

    void append(String markup) {
        append(Jsoup.parseBodyFragment(markup).body());
    }

    public void append(Element opinion) {
        Markup.write(opinion, text, this);
        text.endFootnote();
        text.forgetMarks();
        inLawboxNotes = false;
    }

    @Override
    public Markup.Reading open(Element element) {
        String tag = element.normalName();
        if (tag.equals("page-number") || element.hasClass("star-pagination") || element.hasClass("page-label")) {
            turnPage(element);
            return Markup.Reading.SKIPPED;
        }
        if (tag.equals("footnotemark")
                || (tag.equals("a") && (element.hasClass("footnote") || element.hasClass("footnotemark")))
                || (tag.equals("sup") && LAWBOX_NOTE.matcher(element.text()).matches())) {
            text.mark(element.text().replace("[", "").replace("]", ""));
            return Markup.Reading.SKIPPED;
        }
        // Resource.org numbered the paragraphs itself; no court would recognise those numbers.
        if (tag.equals("span") && element.hasClass("num")) {
            return Markup.Reading.SKIPPED;
        }
        if (isFootnote(element)) {
            String label = element.attr("label") + element.attr("data-label");
            text.startFootnote(
                    label.isEmpty()
                            ? requireNonNullElse(element.selectFirst("a.footnote"), new Element("a"))
                                    .text()
                            : label);
        } else if (tag.equals("h2") && element.text().equals("NOTES")) {
            inLawboxNotes = true;
            return Markup.Reading.SKIPPED;
        } else if (inLawboxNotes && tag.equals("p")) {
            Matcher note = LAWBOX_NOTE.matcher(element.text());
            if (note.lookingAt()) {
                text.startFootnote(note.group(1));
            }
        }
        // Harvard sets "Mr. Justice Marsh" apart from "delivered the opinion of the Court."
        if (isAuthor(element) && continuesAuthor(element.nextElementSibling())) {
            text.endBlock();
            return Markup.Reading.INLINE;
        }
        if (tag.equals("br") || continuesAuthor(element)) {
            text.space();
            return Markup.Reading.INLINE;
        }
        // CourtListener closes its "pre" around every citation that it links.
        return tag.equals("pre") && element.hasClass("inline") ? Markup.Reading.INLINE : Markup.Reading.USUAL;
    }

    @Override
    public void close(Element element) {
        if (isFootnote(element)) {
            text.endFootnote();
        } else if (continuesAuthor(element)) {
            text.endBlock();
        }
    }

    private void turnPage(Element star) {
        Matcher page = PAGE.matcher(star.text());
        // A second index is a parallel report's pagination.
        String index = star.attr("citation-index") + star.attr("data-citation-index");
        if ((index.isEmpty() || index.equals("1")) && page.matches()) {
            text.page(Integer.parseInt(page.group(1)));
        }
        if (star.wholeText().length() > star.text().length()) {
            text.space();
        }
    }

    private static boolean isFootnote(Element element) {
        return element.nameIs("footnote")
                || ((element.nameIs("div") || element.nameIs("aside")) && element.hasClass("footnote"));
    }

    private static boolean isAuthor(@Nullable Element element) {
        return element != null && (element.nameIs("author") || element.hasClass("author"));
    }

    private static boolean continuesAuthor(@Nullable Element element) {
        return element != null
                && isAuthor(element.previousElementSibling())
                && !element.text().isEmpty()
                && Character.isLowerCase(element.text().charAt(0));
    }
}
