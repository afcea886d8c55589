package org.headnote.readers.austlii;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Jurisdiction;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Particularise;
import org.headnote.readers.html.CoverSheet;
import org.headnote.readers.html.Markup;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Layout;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Reads a judgment or legislation page in the current or the classic layout. */
public final class AustliiPage {
    private static final int LONGEST_TITLE = 2000;
    /** The name may hold another case's citation, but the page's own is followed only by its parallels and the date. */
    private static final Pattern TITLE = Pattern.compile(
            "(.*?) ?(\\[(\\d{4})] ([A-Za-z][A-Za-z\\d]*) (\\d+))(;.*?)?(?: ?\\((\\d{1,2} [A-Za-z]+ \\d{4})\\))?");

    private static final Pattern LEGISLATION =
            Pattern.compile("\\b((?:au/legis/(\\w+)|nz/legis)/(\\w+)/[\\w-]+(?:/[\\w.-]+?(?=\\.html))?)");
    private static final Pattern ENACTMENT =
            Pattern.compile("(?i)\\b(?:act|regulations?|rules|ordinance|bill) \\d{4}\\b");
    private static final Pattern PARAGRAPH = Pattern.compile("para(\\d{1,4})");
    private static final Pattern BENCH = Pattern.compile(
            "(?m)^(?:.{3,40} A?CJ,\\n\\n)?(?=.{3,160}$)\\p{Lu}[\\p{L}'’ ,.&()\\d]* (?:JJ?|C\\.? ?J)\\.?(?:\\(\\d\\))?$");
    private static final Pattern FILE_NUMBER =
            Pattern.compile("(?m)^(?:Nos?\\.? )?([A-Z]{1,4} ?\\d{1,5}(?:/| of )\\d{4})$");
    private static final int HEAD = 3000;

    private AustliiPage() {}

    /** Whether the page has the site's frame, whatever is in it. */
    public static boolean frames(Element page) {
        return page.selectFirst("#page-logo img[alt~=AustLII|NZLII], a[href=/] > img[alt~=AustLII|NZLII]") != null;
    }

    /** Empty unless this is a document's page on one of those sites. */
    public static Optional<Document> read(org.jsoup.nodes.Document page, String html) {
        Element article = page.selectFirst("article.the-document");
        if (article == null && !html.contains("<!--sino ")) {
            return Optional.empty();
        }
        Element heading = (article == null ? page : article).selectFirst(article == null ? "h2" : "h1");
        String title = heading != null && (article != null || page.title().isEmpty()) ? heading.text() : page.title();
        if (title.length() > LONGEST_TITLE || title.contains("documents found")) {
            return Optional.empty();
        }
        Matcher cited = TITLE.matcher(title);
        if (cited.matches()) {
            if (page.body().hasClass("journals")) {
                throw new IllegalArgumentException("the page is a journal article, not a judgment or legislation");
            }
            if (heading != null && heading.text().equals(title)) {
                heading.remove();
            }
            return Optional.of(judgment(cited, withoutFrame(page, article), html));
        }
        return ENACTMENT.matcher(title).find()
                        || (article != null && page.body().hasClass("legislation"))
                ? Optional.of(legislation(title, page, article))
                : Optional.empty();
    }

    private static Document judgment(Matcher title, Element body, String html) {
        String code = title.group(4);
        String number = "%s/%s/%s".formatted(code, title.group(3), title.group(5));
        Matcher folder =
                Pattern.compile("(au/cases/(\\w+)|nz/cases)/" + code + "\\b").matcher(html);
        boolean filed = folder.find();
        boolean nz = filed ? folder.group(2) == null : code.startsWith("NZ");
        var citations = new ArrayList<>(List.of(title.group(2)));
        Splitter.on(';')
                .trimResults()
                .omitEmptyStrings()
                .split(requireNonNullElse(title.group(6), ""))
                .forEach(citations::add);
        var stated = new Particularise.Stated(
                source(nz) + ":" + number,
                title.group(1).isEmpty() ? title.group(2) : title.group(1),
                DocumentType.CASE,
                citations,
                jurisdiction(nz, filed ? folder.group(2) : null),
                code,
                requireNonNullElse(Stamps.date(title.group(7)), title.group(3)),
                filed ? url(nz, folder.group(1) + "/" + number + ".html") : null);
        var cover = new CoverSheet(body);
        List<String> judges = cover.judges();
        Manuscript text = Markup.read(body);
        String words = text.text();
        Matcher bench = BENCH.matcher(words).region(0, Math.min(HEAD, words.length()));
        if (judges.isEmpty() && bench.find() && !bench.group().matches("(?i).*\\b(?:appeal|from|court|of)\\b.*")) {
            judges = CoverSheet.judges(bench.group());
        }
        Matcher file = FILE_NUMBER.matcher(words).region(0, bench.regionEnd());
        String fileNumber = cover.fileNumber() == null && file.find() ? file.group(1) : cover.fileNumber();
        return new Document(
                Particularise.of(stated, source(nz)),
                words,
                text.layout(),
                new Details(judges, fileNumber, List.of(), null));
    }

    private static Document legislation(String title, org.jsoup.nodes.Document page, @Nullable Element article) {
        // Only the frame's address is the page's own: the text links to other Acts.
        Matcher path = LEGISLATION.matcher(
                page.select("footer small, address, small:contains(URL:)").text());
        boolean filed = path.find();
        boolean nz = filed ? path.group(2) == null : page.selectFirst("img[alt=NZLII]") != null;
        var stated = new Particularise.Stated(
                source(nz) + ":" + (filed ? path.group(1) : title),
                title,
                filed && path.group(3).equals("bill") ? DocumentType.BILL : DocumentType.LEGISLATION,
                List.of(),
                jurisdiction(nz, filed ? path.group(2) : null),
                null,
                null,
                filed
                        ? url(nz, path.group(1) + (page.text().contains(path.group(1) + ".html") ? ".html" : "/"))
                        : null);
        return new Document(
                Particularise.of(stated, source(nz)),
                Markup.read(withoutFrame(page, article)).text(),
                Layout.UNMARKED);
    }

    private static String source(boolean nz) {
        return nz ? "nzlii" : "austlii";
    }

    private static String jurisdiction(boolean nz, @Nullable String folder) {
        return nz ? "nz" : folder != null && Jurisdiction.named(folder).isPresent() ? folder : "au";
    }

    private static String url(boolean nz, String path) {
        return (nz ? "https://www.nzlii.org/" : "https://www.austlii.edu.au/") + path;
    }

    /** Takes the whole body, since a stray closing tag in a court's markup ends the article early. */
    private static Element withoutFrame(org.jsoup.nodes.Document page, @Nullable Element article) {
        Element body = page.body();
        body.select("#page-header, #ribbon, #panels, #page-search, #page-side, footer")
                .remove();
        boolean wanted = article == null;
        String paragraph = null;
        for (Node node : body.nodeStream().toList()) {
            if (node.equals(article)) {
                wanted = true;
            } else if (node instanceof Comment comment && comment.getData().matches("sino (?:no)?index")) {
                wanted = comment.getData().equals("sino index");
            } else if (node instanceof TextNode words
                    && (!wanted || words.getWholeText().stripLeading().startsWith("Last Updated:"))) {
                words.text("");
            } else if (node instanceof Element element) {
                Matcher anchor = PARAGRAPH.matcher(element.attr("name"));
                if (anchor.matches()) {
                    paragraph = anchor.group(1);
                } else if (element.nameIs("li") && paragraph != null && !element.hasAttr("value")) {
                    element.attr("value", paragraph);
                    paragraph = null;
                } else if (element.nameIs("blockquote") && endsMidSentence(element)) {
                    element.tagName("span");
                } else if (!wanted && Set.of("ol", "li").contains(element.normalName())) {
                    element.tagName("div");
                }
            }
        }
        List<Element> indented = body.select("blockquote:not(blockquote blockquote)");
        // Some registries indent the whole of the reasons.
        if (5L * indented.stream().mapToInt(passage -> passage.text().length()).sum()
                > 4L * body.text().length()) {
            indented.forEach(passage -> passage.tagName("div"));
        }
        return body;
    }

    /** Typescript was converted line by line, so a paragraph's indented first line can be set as a quotation. */
    private static boolean endsMidSentence(Element quotation) {
        String after =
                quotation.nextSibling() instanceof TextNode words ? words.text().strip() : "";
        return !after.isEmpty() && Character.isLowerCase(after.charAt(0));
    }
}
