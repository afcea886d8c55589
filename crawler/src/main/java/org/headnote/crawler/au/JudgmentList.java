package org.headnote.crawler.au;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Dates;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** One page of the High Court's list of judgments, the newest first. It has {@code reached} so many rows into the list. */
record JudgmentList(List<Row> rows, boolean more, int reached) {
    private static final Pattern SUMMARY =
            Pattern.compile("Displaying (\\d[\\d,]{0,6}) - (\\d[\\d,]{0,6}) of (\\d[\\d,]{0,6})");

    record Row(String title, Citation citation, String date, String matter, String url) {
        Asked.Lead lead() {
            return new Asked.Lead(
                    title, List.of(citation.text()), citation.series().abbreviation(), date, url, null);
        }
    }

    /** The page must be the one that starts after so many rows. */
    static JudgmentList of(Reply reply, int after) throws Trouble {
        Document page = reply.html();
        Matcher summary = SUMMARY.matcher(page.select(".view-summary").text());
        List<Element> items = page.select(".views-row:has(a.views-row-item)");
        if (items.isEmpty()
                && (page.selectFirst(".view-judgments .view-empty") != null
                        || page.select(".view-summary").text().contains("of 0 "))) {
            return new JudgmentList(List.of(), false, 0);
        }
        if (!summary.find()
                || items.isEmpty()
                || number(summary, 1) != after + 1
                || number(summary, 2) != after + items.size()) {
            throw Trouble.changed("the list of judgments does not have the rows that it should");
        }
        var rows = new ArrayList<Row>();
        for (Element item : items) {
            item.select("strong").remove();
            Optional<Citation> citation =
                    citation(item.select(".field--citation").text());
            if (citation.isPresent()) {
                rows.add(new Row(
                        item.select(".field--title").text(),
                        citation.get(),
                        date(item.select(".field--hca-date-issued").text()),
                        item.select(".field--hca-matter-number").text(),
                        item.select("a.views-row-item").attr("abs:href")));
            }
        }
        if (rows.isEmpty()) {
            throw Trouble.changed("no judgment in the list has a citation");
        }
        return new JudgmentList(rows, number(summary, 2) < number(summary, 3), number(summary, 2));
    }

    private static int number(Matcher summary, int group) {
        return Integer.parseInt(summary.group(group).replace(",", ""));
    }

    static Optional<Citation> citation(String text) {
        return CitationFinder.parse(text, Country.AU).stream()
                .flatMap(full -> full.citations().stream())
                .filter(citation -> citation.court().isPresent())
                .findFirst();
    }

    static String date(String written) throws Trouble {
        try {
            return Dates.normalise(written);
        } catch (IllegalArgumentException e) {
            throw Trouble.changed("a judgment has no date");
        }
    }
}
