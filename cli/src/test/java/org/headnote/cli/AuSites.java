package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Stand-ins for the Federal Register, the States' registers and the High Court, with invented laws and judgments. */
final class AuSites {
    @SuppressWarnings("TimeInStaticInitializer") // The fixtures need only be recent, and agree with each other.
    static final String TODAY = LocalDate.now(ZoneId.of("Australia/Sydney")).toString();

    static final String FILES = "/v1/documents/find.*|/www.legislation.gov.au/C.*|/view/.*|/sites/.*";
    static final String JUDGMENTS = "/cases-and-judgments/judgments/judgments-1998-current";

    private AuSites() {}

    static String ago(int days) {
        return LocalDate.parse(TODAY).minusDays(days).toString();
    }

    static final class Register {
        final StandIn site = new StandIn("frl");
        final List<Map<String, Object>> versions = new CopyOnWriteArrayList<>();
        private final Map<String, Map<String, Object>> titles = new ConcurrentHashMap<>();
        private final List<Map<String, Object>> files = new CopyOnWriteArrayList<>();

        Register() {
            site.on("/v1/Versions", call -> rows(call, versions))
                    .on("/v1/Titles", call -> rows(call, titles.values()))
                    .on("/v1/Documents", call -> rows(call, files));
        }

        void title(String id, String name, String status) {
            titles.put(
                    id, Map.of("id", id, "name", name, "status", status, "nameHistory", List.of(Map.of("name", name))));
        }

        Map<String, Object> version(String title, String start, String registerId, String registered) {
            var version = new HashMap<String, Object>(Map.of(
                    "titleId",
                    title,
                    "start",
                    start + "T00:00:00",
                    "retrospectiveStart",
                    start + "T00:00:00",
                    "isLatest",
                    false,
                    "name",
                    "Harbours Act 1990",
                    "status",
                    "InForce",
                    "registeredAt",
                    registered + "T08:11:06.8261156",
                    "reasons",
                    List.of()));
            version.put("registerId", registerId);
            versions.add(version);
            return version;
        }

        /** Makes it the latest compilation of the Harbours Act, whose EPUB has so many of its two volumes. */
        void compile(String start, String registerId, String toll, int volumes) throws IOException {
            title("C2004A00001", "Harbours Act 1990", "InForce");
            versions.forEach(version -> version.put("isLatest", false));
            version("C2004A00001", start, registerId, TODAY).put("isLatest", true);
            byte[] epub = epub(toll, volumes);
            for (int volume = 0; volume <= 2; volume++) {
                files.add(Map.of(
                        "registerId",
                        registerId,
                        "type",
                        "Primary",
                        "volumeNumber",
                        volume,
                        "rectificationVersionNumber",
                        0,
                        "format",
                        volume == 0 ? "Epub" : "Word",
                        "extension",
                        volume == 0 ? ".epub" : ".docx",
                        "sizeInBytes",
                        epub.length));
            }
            site.on(
                            "/v1/documents/find\\(titleid='C2004A00001',asatspecification='Latest',type='Primary',format='Epub',uniqueTypeNumber=0,volumeNumber=0,rectificationSpecification='Latest'\\)",
                            StandIn.Answer.file(epub))
                    .on(
                            "/www.legislation.gov.au/C2004A00001/%s/%<s/text/original/epub".formatted(start),
                            StandIn.Answer.file(epub));
        }

        private static StandIn.Answer rows(StandIn.Call call, Collection<Map<String, Object>> all) {
            int top = Integer.parseInt(call.query().get("$top"));
            if (top > 100 || call.query().get("$filter").matches(".*\\dZ.*")) {
                return StandIn.Answer.empty(400);
            }
            Comparator<Map<String, Object>> order =
                    call.query().getOrDefault("$orderby", "").startsWith("start desc")
                            ? Comparator.comparing(row -> "" + row.get("start"), Comparator.reverseOrder())
                            : Comparator.comparing(row -> row.get("registeredAt") + " " + row.get("titleId"));
            return StandIn.Answer.json(Map.of(
                    "@odata.nextLink",
                    "https://api.prod.legislation.gov.au/v1/Versions?$skip=100",
                    "value",
                    all.stream()
                            .filter(row -> Splitter.on(" and ")
                                    .splitToStream(call.query().get("$filter"))
                                    .allMatch(test -> passes(row, test)))
                            .sorted(order)
                            .skip(Integer.parseInt(call.query().getOrDefault("$skip", "0")))
                            .limit(top)
                            .toList()));
        }

        private static boolean passes(Map<String, Object> row, String test) {
            String[] terms = test.replaceFirst("contains\\((\\w+),(.*)\\)", "$1 has $2")
                    .replace("'", "")
                    .split(" ", 3);
            String value = "" + row.get(terms[0]);
            return switch (terms[1]) {
                case "eq" -> value.equals(terms[2]);
                case "ge" -> value.compareTo(terms[2]) >= 0;
                case "le" -> value.compareTo(terms[2]) <= 0;
                default -> value.contains(terms[2]);
            };
        }

        private static byte[] epub(String toll, int volumes) throws IOException {
            var bytes = new ByteArrayOutputStream();
            try (var zip = new ZipOutputStream(bytes)) {
                String manifest = "";
                for (int volume = 1; volume <= volumes; volume++) {
                    String page = "document_%d/document_%<d.html".formatted(volume);
                    zip.putNextEntry(new ZipEntry("OEBPS/" + page));
                    zip.write("""
              <p class="ShortT">Harbours Act 1990</p><p>Volume %d</p><p class="TOC5">%<d Tolls</p><p class="ActHead2">Part %<d—Ferries</p>
              <p class="ActHead5"><span class="CharSectno">%<d</span>&#xa0; Tolls</p><p class="subsection">(1) The toll at pier %<d is %s.</p>
              """.formatted(volume, toll).getBytes(UTF_8));
                    manifest += "<item id='v%d' href='%s'/><itemref idref='v%1$d'/>".formatted(volume, page);
                }
                zip.putNextEntry(new ZipEntry("OEBPS/document.opf"));
                zip.write(("<package>" + manifest + "</package>").getBytes(UTF_8));
            }
            return bytes.toByteArray();
        }
    }

    static String reprint(String title) {
        return """
        <html><title>%s</title><body><span id="view-whole"></span><div id="fragview"><p>%<s</p>
        <p><b>1</b> Short title</p><blockquote>This Act may be cited as the %<s.</blockquote>
        <p><b>2</b> Tolls</p><blockquote>(1) The toll is two dollars.</blockquote><div class="view-history-note">s 2 amd 1999 No. 4</div>
        <p><b>3</b> Piers</p><blockquote>A pier must be lit.</blockquote></div></body></html>""".formatted(title);
    }

    /** Its feed has the Harbours Act alone. Its catalogue also has the Ferries Act, which only the address "current" serves. */
    static StandIn state(String code) {
        return new StandIn(code)
                .on("/feed", StandIn.Answer.xml("""
            <feed xmlns="http://www.w3.org/2005/Atom"><entry><title type="html">Harbours Act 1990</title><updated>%2$sT00:00:00+10:00</updated>
            <link rel="alternate" href="https://www.legislation.%1$s.gov.au:443/view/whole/html/inforce/%2$s/act-1990-004"/></entry></feed>""".formatted(code, ago(2))))
                .on("/projectdata", call -> {
                    String expression = call.query().get("expression");
                    List<Object> rows = Stream.of(
                                    List.of("act-1990-004", "Harbours Act 1990", ago(2), "N"),
                                    List.of("act-1994-009", "Ferries Act 1995", ago(20), "Y"))
                            .filter(row -> !expression.contains("Year=")
                                    || expression.contains(
                                            "Year=" + row.getFirst().substring(4, 8)))
                            .map(row -> expression.contains("act.reprint")
                                    ? row
                                    : List.of("sr-1990-001", "Pier Regulations 1990", "2001-01-01", "N"))
                            .<Object>map(row -> Maps.transformValues(
                                    Map.of(
                                            "id",
                                            row.get(0),
                                            "title",
                                            row.get(1),
                                            "first.valid.date",
                                            row.get(2) + "T00:00:00",
                                            "repealed",
                                            row.get(3)),
                                    value -> Map.of("__value__", value)))
                            .toList();
                    return StandIn.Answer.json(
                            rows.isEmpty() ? Map.of() : Map.of("data", rows.size() == 1 ? rows.getFirst() : rows));
                })
                .on("/view/.*", StandIn.Answer.html("<html><body><h1>Content Not Found</h1></body></html>"))
                .on(
                        "/view/whole/html/inforce/%s/act-1990-004".formatted(ago(2)),
                        StandIn.Answer.html(reprint("Harbours Act 1990")))
                .on("/view/whole/html/inforce/current/act-1994-009", StandIn.Answer.html(reprint("Ferries Act 1995")));
    }

    /** Judgments 1 to 3 of 2024, two to a page whatever is asked for. */
    static StandIn highCourt(Path folder) {
        List<String> names = List.of("", "Harlow v Quill", "Marsh v Tern", "Quill v Marsh");
        return new StandIn("hca")
                .on(JUDGMENTS, call -> {
                    List<Integer> all = Stream.of(3, 2, 1)
                            .filter(_ ->
                                    call.query().getOrDefault("f[0]", "d:2024").equals("d:2024"))
                            .filter(number -> Splitter.on(' ')
                                    .splitToStream(call.query().getOrDefault("keywords", ""))
                                    .allMatch(names.get(number)::contains))
                            .toList();
                    int from = 2 * Integer.parseInt(call.query().get("page"));
                    return StandIn.Answer.html("<div class='view-judgments'>"
                            + (all.isEmpty()
                                    ? "<div class='view-empty'>No results</div>"
                                    : "<div class='view-summary'>Displaying %d - %d of %d results</div>"
                                                    .formatted(from + 1, Math.min(from + 2, all.size()), all.size())
                                            + all.stream()
                                                    .skip(from)
                                                    .limit(2)
                                                    .map(number -> """
                      <div class="views-row"><span><a class="views-row-item" href="%s/case-%d"><div class="field field--title">%s<br></div>
                      <div class="field field--citation"><strong>Citation:</strong> [2024] HCA %2$d</div>
                      <div class="field field--hca-date-issued"><strong>Date:</strong> 0%2$d Jun 2024 </div></a></span></div>""".formatted(JUDGMENTS, number, names.get(number)))
                                                    .collect(joining()))
                            + "</div>");
                })
                .on(
                        JUDGMENTS + "/case-[123]",
                        call -> StandIn.Answer.html("""
            <h1 class="page-title">%s</h1><span class="citation">[2024] HCA %d</span>
            <div class="field field--name-field-hca-date-issued"><div class="field__label">Judgment date</div>0%2$d June 2024</div>
            <a href="/sites/default/files/eresources/2024-06-05/HCA/%1$s %%5B2024%%5D HCA %2$d.pdf">PDF</a>""".formatted(names.get(number(call)), number(call))))
                .on("/sites/default/files/eresources/.*", call -> pdf(folder, names.get(number(call)), number(call)));
    }

    private static int number(StandIn.Call call) {
        return Integer.parseInt(call.path().replaceFirst(".*(\\d)(\\.pdf)?$", "$1"));
    }

    static StandIn.Answer pdf(Path folder, String name, int number) throws IOException {
        Path file = folder.resolve(number + ".pdf");
        return StandIn.Answer.file(Files.readAllBytes(new Papers()
                .typed(
                        "HIGH COURT OF AUSTRALIA\n\n%s\n[2024] HCA %d\n\n1 The toll on the ferry is lawful, and the appeal is dismissed."
                                .formatted(name, number))
                .save(file)));
    }
}
