package org.headnote.readers.nswcaselaw;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.readers.html.CoverSheet;
import org.headnote.readers.html.Markup;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.jsoup.nodes.Element;

/** Reads a decision in the current template, or in the older one whose cover sheet is a table. */
public final class CaselawPage {
    private static final String SOURCE = "nsw-caselaw";
    private static final Pattern ID = Pattern.compile("/decision/([0-9a-f]{24})/export");
    private static final Pattern NEUTRAL = Pattern.compile("\\[\\d{4}] ?NSW[A-Za-z]+ ?\\d+");
    private static final Pattern WITHHELD =
            Pattern.compile("(?i)decision\\s*(?:restricted|number\\s*not\\s*in\\s*use)");

    private CaselawPage() {}

    /** Whether the page has the site's frame, whatever is in it. */
    public static boolean frames(Element page) {
        return page.selectFirst("#caselaw-menu, title:matches(NSW Caselaw\\s*($|\\|))") != null;
    }

    /** Whether a title stands in for a decision that the site does not publish. */
    public static boolean isWithheld(String title) {
        return WITHHELD.matcher(title).find();
    }

    /** Empty unless this is a decision's page on that site. */
    public static Optional<Document> read(org.jsoup.nodes.Document page) {
        Element judgment = page.selectFirst("div.judgment");
        if (judgment == null || !frames(page)) {
            return Optional.empty();
        }
        String title = page.title().replaceFirst(" ?- NSW Caselaw$", "");
        if (isWithheld(title)) {
            throw new IllegalArgumentException("NSW Caselaw does not publish this decision (\"%s\")".formatted(title));
        }
        judgment.select(".decision-actions, .disclaimer, .lastupdate").remove();
        // A style sheet gives lower levels their brackets.
        judgment.select("ol ol:not([type]) > li, ol[class~=num[2-9]] > li").forEach(CaselawPage::bracket);
        var cover = new CoverSheet(judgment);
        List<String> citations = NEUTRAL.matcher(String.join(" ", cover.lines("(?:medium)?(?:neutral)?citation")))
                .results()
                .map(MatchResult::group)
                .toList();
        Matcher id = ID.matcher(page.select("a[href*=/export]").attr("href"));
        boolean filed = id.find();
        String court = judgment.select(".head h1").textNodes().stream()
                .map(line -> line.text().strip())
                .collect(joining());
        var stated = new Particularise.Stated(
                SOURCE + ":" + (filed ? id.group(1) : citations.isEmpty() ? title : citations.getLast()),
                title,
                DocumentType.CASE,
                citations.isEmpty() ? citations : List.of(citations.getLast()),
                "nsw",
                court.isEmpty() ? null : court + " of New South Wales",
                Stamps.date(String.join(" ", cover.lines("decisiondate|judgmentdate|dateofdecision"))),
                filed ? "https://www.caselaw.nsw.gov.au/decision/" + id.group(1) : null);
        var details = new Details(cover.judges(), cover.fileNumber(), List.of(), null);
        if (judgment.selectFirst("a:contains(See Attachment)") != null) {
            details = details.warning("The reasons are in a PDF attached to the page, and are not in this text.");
        }
        Manuscript text = Markup.read(judgment);
        return Optional.of(new Document(Particularise.of(stated, SOURCE), text.text(), text.layout(), details));
    }

    private static void bracket(Element item) {
        Element list = requireNonNull(item.parent());
        int first = requireNonNullElse(Ints.tryParse(list.attr("start")), 1);
        if (list.hasClass("num3") || list.hasClass("num4")) {
            list.attr("type", list.hasClass("num3") ? "a" : "i");
        } else {
            requireNonNullElse(item.selectFirst("p"), item)
                    .prependText("(%d) ".formatted(first + item.elementSiblingIndex()));
        }
    }
}
