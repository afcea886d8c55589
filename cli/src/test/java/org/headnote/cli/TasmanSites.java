package org.headnote.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Invented pages in the shapes of AustLII, NZLII, NSW Caselaw, the Courts of New Zealand and New Zealand Legislation. */
final class TasmanSites {
    static final String RSS = "/the-courts/supreme-court/judgments-supreme/RSS";
    static final String FILES = "/www.legislation.govt.nz/.*\\.xml";
    private static final String REASONS =
            "The ferryman owed his passengers a duty to keep the gangway sound, and he did not keep it.";

    private TasmanSites() {}

    static Headnote serving(Headnote headnote, StandIn site) {
        return StandIn.serving(headnote, site)
                .with(Map.of("HEADNOTE_PERMITTED", "austlii,nzlii,nsw-caselaw", "HEADNOTE_NZ_LEGISLATION_KEY", "tern"));
    }

    static StandIn.Answer lii(String title, String body) {
        return StandIn.Answer.html(
                "<html><head><title>%s</title></head><body><a id=page-logo href=/><img alt=AustLII></a>%s</body></html>"
                        .formatted(title, body));
    }

    static StandIn.Answer liiDocument(String title, String more) {
        return lii(
                title,
                "<article class=the-document><h1>%s</h1><ol><li value=1>%s</ol>%s</article>"
                        .formatted(title, REASONS, more));
    }

    /** Rows alternate between an address and its words. */
    static StandIn.Answer liiList(String title, String... rows) {
        return lii(
                title,
                Lists.partition(List.of(rows), 2).stream()
                        .map(row ->
                                "<li data-count=1. class=multi><a href='%s'>%s</a><p class=meta><a href=/cgi-bin/viewdb/au/cases/vic/VSC/>Court</a></li>"
                                        .formatted(row.getFirst(), row.getLast()))
                        .collect(joining("", "<div class=card><ul>", "</ul></div>")));
    }

    static StandIn austlii() {
        String folder = "/cgi-bin/viewdoc/au/cases/vic/VSC/2020/";
        return new StandIn("austlii")
                .on(".*", lii("Not found", "").status(404))
                .on(
                        "/cgi-bin/viewtoc/au/cases/vic/VSC/2020/",
                        liiList(
                                "2020",
                                folder + "1.html",
                                "Harlow v Quill [2020] VSC 1 (3 February 2020)",
                                folder + "2.html",
                                "Marsh v Tern [2020] VSC 2 (4 June 2020)",
                                "/cgi-bin/viewdoc/au/journals/TernLawRw/2020/1.html",
                                "Gangways [2020] TernLawRw 1"))
                .on(folder + "1.html", liiDocument("Harlow v Quill [2020] VSC 1; (2020) 60 VR 1 (3 February 2020)", ""))
                .on(folder + "2.html", liiDocument("Marsh v Tern [2020] VSC 2 (4 June 2020)", ""));
    }

    static StandIn nzlii() throws IOException {
        return new StandIn("nzlii")
                .on(".*", lii("Not found", "").status(404))
                .on(
                        "/nz/cases/NZCA/2020/",
                        liiList("2020", "../2020/7.html", "Harlow v Quill [2020] NZCA 7 (3 February 2020)"))
                .on(
                        "/nz/cases/NZCA/2020/7.html",
                        lii(
                                "Harlow v Quill [2020] NZCA 7 (3 February 2020)",
                                "<!--sino index--><object data=7.pdf></object>Download the PDF."))
                .on("/nz/cases/NZCA/2020/7.pdf", pdf("[2020] NZCA 7"));
    }

    static StandIn.Answer pdf(String citation) throws IOException {
        Path file = Files.createTempFile("judgment", ".pdf");
        try {
            return StandIn.Answer.file(Files.readAllBytes(new Papers()
                    .typed(
                            "IN THE SUPREME COURT\n" + citation
                                    + "\nBETWEEN HARLOW\nAND QUILL\nJUDGMENT OF THE COURT\n[1] The gangway was rotten, and the appeal is dismissed.")
                    .save(file)));
        } finally {
            Files.delete(file);
        }
    }

    static String id(int number) {
        return "%024x".formatted(number);
    }

    static Map<String, Object> row(int number, String date, boolean restricted) {
        return Map.of(
                "id",
                id(number),
                "title",
                restricted ? "Decision  Restricted" : "Harlow v Quill (No %d)".formatted(number),
                "mnc",
                "[2020] NSWSC " + number,
                "decisionDateText",
                date,
                "decisionDate",
                -1,
                "restricted",
                restricted);
    }

    static StandIn.Answer caselawDecision(int number, String body) {
        return StandIn.Answer.html("""
                <html><head><title>Harlow v Quill (No %1$d) - NSW Caselaw</title></head><body><div class=judgment><div class=coversheet><dl>
                <dt>Medium Neutral Citation:</dt><dd>Harlow v Quill [2020] NSWSC %1$d</dd><dt>Decision date:</dt><dd>03 June 2020</dd></dl></div>
                <div class=body>%2$s</div></div></body></html>""".formatted(number, body));
    }

    /** Two decisions to a page; the second is only a PDF. */
    static StandIn caselaw(List<Map<String, Object>> rows) throws IOException {
        return new StandIn("nsw-caselaw")
                .on(
                        "/browse/list",
                        call -> StandIn.Answer.json(Map.of(
                                "searchableDecisions",
                                rows.stream()
                                        .skip(2 * Long.parseLong(call.query().get("page")))
                                        .limit(2)
                                        .toList())))
                .on(
                        "/decision/.*",
                        call -> caselawDecision(
                                Integer.parseInt(call.path().substring(10), 16),
                                "<ol class=num1><li>" + REASONS + "</ol>"))
                .on("/decision/" + id(2), caselawDecision(2, "<a href='/asset/a2.pdf'>See Attachment (PDF)</a>"))
                .on("/asset/a2.pdf", pdf("[2020] NSWSC 2"));
    }

    static StandIn nzsc() throws IOException {
        String item =
                "<item><title>Harlow</title><link>https://www.courtsofnz.govt.nz/cases/%s</link><pubDate>%s 00:00:00 +1200</pubDate></item>";
        return new StandIn("nzsc")
                .on(
                        RSS,
                        StandIn.Answer.xml("<rss><channel>"
                                + item.formatted("harlow", "Thu, 04 Jun 2020").repeat(2)
                                + item.formatted("old", "Mon, 04 Jun 2018") + "</channel></rss>"))
                .on(
                        "/cases/harlow",
                        StandIn.Answer.html(
                                "<h1 class=case__title>Ann Harlow v Quill Ferries Limited - [2020] NZSC 5</h1>"
                                        + "<a href=/assets/cases/2020/MR-2020-NZSC-5.pdf>Media release</a><div class=case__decision><a href=/assets/cases/2020/2020-NZSC-5.pdf>Judgment</a></div>"))
                .on("/assets/cases/2020/2020-NZSC-5.pdf", pdf("[2020] NZSC 5"));
    }

    static Map<String, Object> version(int number, String title, String date, String status) {
        return Map.of(
                "version_id",
                "act_public_1990_%d_en_%s".formatted(number, date),
                "title",
                title,
                "legislation_status",
                status.equals("in_force") ? status : "not_in_force",
                "act_status",
                status,
                "formats",
                List.of(Map.of(
                        "type",
                        "xml",
                        "url",
                        "https://www.legislation.govt.nz/act/public/1990/%d/en/latest.xml".formatted(number))));
    }

    private static Map<String, Object> work(Map<String, Object> version) {
        return Map.of(
                "legislation_status",
                requireNonNull(version.get("legislation_status")),
                "act_status",
                requireNonNull(version.get("act_status")),
                "latest_matching_version",
                version);
    }

    private static StandIn.Answer page(StandIn.Call call, List<Map<String, Object>> all) {
        int page = Integer.parseInt(call.query().get("page"));
        return !"tern".equals(call.header("X-Api-Key"))
                ? StandIn.Answer.json(Map.of("error", "API key is required")).status(401)
                : StandIn.Answer.json(Map.of(
                        "results",
                        all.stream().skip(page - 1).limit(1).toList(),
                        "page",
                        page,
                        "per_page",
                        1,
                        "total",
                        all.size()));
    }

    /** One result to a page. The only secondary legislation is on its agency's own site. */
    static StandIn nzLegislation() {
        List<Map<String, Object>> hedges = List.of(
                version(1, "Hedges Act 1990", "2020-06-01B", "in_force"),
                version(1, "Hedges Act 1990", "2010-01-01", "in_force"));
        List<Map<String, Object>> acts = List.of(
                work(hedges.getFirst()),
                work(version(2, "Ditches Act 1990", "2020-03-01", "repealed")),
                work(version(3, "Stiles Act 1990", "2011-01-01", "in_force")));
        Map<String, Object> notice = Map.of(
                "latest_matching_version",
                Map.of(
                        "version_id",
                        "secondary-legislation_agency-drafted_~2020_~9_en_2020-05-05",
                        "title",
                        "Ferry Notice 2020",
                        "formats",
                        List.of(Map.of("type", "pdf", "url", "https://ferries.example/notice.pdf"))));
        return new StandIn("nz-legislation")
                .on(
                        "/v0/.*",
                        StandIn.Answer.json(Map.of("error", "404", "message", "Not Found"))
                                .status(404))
                .on(
                        "/v0/works/",
                        call -> page(
                                call,
                                call.query().containsKey("search_term")
                                        ? acts.stream()
                                                .limit(
                                                        call.query()
                                                                        .get("search_term")
                                                                        .contains("Hedges")
                                                                ? 1
                                                                : 0)
                                                .toList()
                                        : "act".equals(call.query().get("legislation_type")) ? acts : List.of(notice)))
                .on("/v0/works/act_public_1990_1/versions/", call -> page(call, hedges))
                .on(FILES, call -> {
                    List<String> path = Splitter.on('/').splitToList(call.path());
                    String date = path.getLast().substring(0, 10);
                    return StandIn.Answer.xml(
                            """
                            <?xml version="1.0"?><act year="1990" act.no="%s" act.type="public" date.as.at="%s"><cover><title>%s Act 1990</title></cover><body>
                            <prov><label>6</label><heading>Height</heading><prov.body><para><text>The limit is the one set on %2$s.</text></para></prov.body></prov></body></act>""".formatted(path.get(5), date, path.get(5).equals("1") ? "Hedges" : "Ditches"));
                });
    }
}
