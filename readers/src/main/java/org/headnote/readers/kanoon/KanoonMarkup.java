package org.headnote.readers.kanoon;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.headnote.readers.html.Markup;
import org.headnote.schemas.Paragraph;
import org.jsoup.nodes.Element;

/** IndiaKanoon's markup, which a program lays over the text of a court's PDF. */
final class KanoonMarkup implements Markup.Dialect {
    /** By {@code data-structure}, in the site's spelling, or by {@code title}. */
    private static final Map<String, Paragraph.Part> PARTS = Map.of(
            "Issue",
            Paragraph.Part.ISSUE,
            "CDiscource",
            Paragraph.Part.REASONING,
            "Court's Reasoning",
            Paragraph.Part.REASONING,
            "Conclusion",
            Paragraph.Part.ORDERS);
    /** Hidden text is a page number, a running head or a signature stamp. More than this is the court's. */
    private static final int LONGEST_STAMP = 300;

    private static final Pattern QUOTED = Pattern.compile("[\"“‘']");

    private final Manuscript text = new Manuscript();
    private String structure = "";

    private KanoonMarkup() {}

    static Manuscript read(Element container) {
        // Any indented passage is set as a blockquote, the court's own paragraphs among them.
        container.select("blockquote").stream()
                .filter(passage -> !QUOTED.matcher(passage.text()).lookingAt())
                .forEach(passage -> passage.tagName("div"));
        var markup = new KanoonMarkup();
        Markup.write(container, markup.text, markup);
        return markup.text;
    }

    @Override
    public Markup.Reading open(Element element) {
        if (element.hasClass("hidden_text") && element.text().length() <= LONGEST_STAMP) {
            text.space();
            return Markup.Reading.SKIPPED;
        }
        if (!Set.of("p", "pre", "blockquote", "div").contains(element.normalName())) {
            return Markup.Reading.USUAL;
        }
        String tagged = element.hasAttr("data-structure") ? element.attr("data-structure") : element.attr("title");
        Paragraph.Part part = PARTS.get(tagged);
        if (part != null && !tagged.equals(structure)) {
            text.endBlock();
            text.part(part);
        }
        structure = tagged.isEmpty() ? structure : tagged;
        return Markup.Reading.LINES;
    }
}
