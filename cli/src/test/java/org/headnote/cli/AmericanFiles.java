package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.headnote.cli.StandIn.Answer;
import org.headnote.schemas.Json;

/** Invented files in the shapes of the American bulk sources, put where each source keeps them. */
final class AmericanFiles {
    static final String VERSIONER = "/api/versioner/v1/";

    private AmericanFiles() {}

    /** A whole export, and a later one that still lacks its opinions. */
    static Map<String, byte[]> export(StandIn bucket) throws IOException {
        var files = new TreeMap<String, byte[]>();
        for (Map.Entry<String, String> table : Map.of(
                        "courts",
                                "id,full_name\nscotus,Supreme Court of the United States\nca9,Court of Appeals for the Ninth Circuit\n",
                        "dockets", "id,court_id,docket_number\n70,scotus,19-101\n71,ca9,18-5\n72,scotus,88-1\n",
                        "opinion-clusters",
                                "id,case_name,date_filed,docket_id\n1,Harlow v. Quill,2020-03-02,70\n2,Marsh v. Tern,2020-05-04,71\n3,Tern v. Quill,1989-01-09,72\n",
                        "citations",
                                "id,volume,reporter,page,cluster_id\n1,590,U.S.,10,1\n2,950,F.3d,20,2\n3,488,U.S.,30,3\n",
                        "opinions",
                                "id,cluster_id,plain_text\n7,1,\"The \\\"ferry\\\" owed a duty.\"\n8,2,Affirmed.\n9,3,Reversed.\n")
                .entrySet()) {
            var bytes = new ByteArrayOutputStream();
            try (var out = new org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream(bytes)) {
                out.write(table.getValue().getBytes(UTF_8));
            }
            files.put("bulk-data/" + table.getKey() + "-2025-06-30.csv.bz2", bytes.toByteArray());
            files.put(
                    "bulk-data/" + table.getKey() + "-2025-09-30.csv.bz2",
                    new byte[table.getKey().equals("opinions") ? 14 : 99]);
        }
        bucket.on("/bulk-data/.*", call -> Answer.file(files.get(call.path().substring(1))));
        bucket.on(
                "/",
                Answer.xml(files.entrySet().stream()
                        .map(file -> "<Contents><Key>%s</Key><ETag>e</ETag><Size>%d</Size></Contents>"
                                .formatted(file.getKey(), file.getValue().length))
                        .collect(joining(
                                "", "<ListBucketResult><IsTruncated>false</IsTruncated>", "</ListBucketResult>"))));
        return files;
    }

    /** Volumes 1 (1925) and 2 (1960) of F.2d, each with a case of the Ninth Circuit at page 5 and one of the First at page 9. */
    static void reports(StandIn cap) throws IOException {
        cap.on(
                "/ReportersMetadata.json",
                Answer.json(List.of(
                        Map.of(
                                "slug",
                                "f2d",
                                "short_name",
                                "F.2d",
                                "jurisdictions",
                                List.of(Map.of("name_long", "United States"))),
                        Map.of(
                                "slug",
                                "ark",
                                "short_name",
                                "Ark.",
                                "jurisdictions",
                                List.of(Map.of("name_long", "Arkansas"))))));
        var volumes = new ArrayList<Object>();
        for (int volume : List.of(1, 2)) {
            int year = 1890 + 35 * volume;
            volumes.add(Map.of(
                    "volume_number", "" + volume, "volume_folder", "" + volume, "start_year", year, "end_year", year));
            String cases = Json.MAPPER.writeValueAsString(List.of(
                    entry(volume, 5, year, "Harlow v. Quill", "Ninth"),
                    entry(volume, 9, year, "Marsh v. Tern", "First")));
            cap.on("/f2d/" + volume + "/CasesMetadata.json", Answer.json(cases));
            cap.on("/f2d/" + volume + "/html/0005-01.html", Answer.html(report(5)));
            cap.on(
                    "/f2d/" + volume + ".zip",
                    Answer.file(zip(Map.of(
                            "metadata/CasesMetadata.json",
                            cases,
                            "json/0005-01.json",
                            "{}",
                            "html/0005-01.html",
                            report(5),
                            "html/0009-01.html",
                            report(9)))));
        }
        cap.on("/f2d/VolumesMetadata.json", Answer.json(volumes));
    }

    private static Map<String, Object> entry(int volume, int page, int year, String name, String circuit) {
        return Map.of(
                "id",
                100 * volume + page,
                "name_abbreviation",
                name,
                "decision_date",
                year + "-08",
                "file_name",
                "%04d-01".formatted(page),
                "citations",
                List.of(Map.of("type", "official", "cite", volume + " F.2d " + page)),
                "jurisdiction",
                Map.of("name_long", "United States"),
                "court",
                Map.of("name", "United States Court of Appeals for the %s Circuit".formatted(circuit)));
    }

    private static String report(int page) {
        return """
        <section class="casebody" data-case-id="3204_0002" data-firstpage="%d" data-lastpage="%d"><section class="head-matter"><h4 class="parties">PARTIES</h4></section>
        <article class="opinion" data-type="majority"><p>The barge sank.</p><p><a class="page-label" data-label="%2$d" data-citation-index="1">*%2$d</a>The tug is liable.</p></article></section>
        """.formatted(page, page + 1);
    }

    /** A release point of title 9, in which chapter n holds section n01 with these words. */
    static void release(StandIn house, int law, String date, String... chapters) throws IOException {
        String file = "releasepoints/us/pl/119/%dnot60/xml_usc%s@119-%1$dnot60.zip";
        house.on(
                "/download/download.shtml",
                Answer.html(Stream.of("All", "05a", "09")
                        .map(title -> "<a href=\"%s\">[XML]</a>".formatted(file.formatted(law, title)))
                        .collect(joining())));
        String body = IntStream.rangeClosed(1, chapters.length)
                .mapToObj(n -> """
        <chapter id="id%3$d" identifier="/us/usc/t9/ch%1$d"><num value="%1$d">CHAPTER %1$d</num><heading>FERRIES</heading>
        <section identifier="/us/usc/t9/s%1$d01"><num value="%1$d01">§ %1$d01.</num><heading>Fares</heading><content>%2$s</content></section>
        <section status="repealed" identifier="/us/usc/t9/s%1$d10...%1$d19"><num value="%1$d10 to %1$d19">§§ %1$d10 to %1$d19.</num><heading>Repealed.</heading></section></chapter>
        """.formatted(n, chapters[n - 1], law))
                .collect(joining());
        house.on("/download/" + file.formatted(law, "09"), Answer.file(zip(Map.of("usc09.xml", """
        <uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:dcterms="http://purl.org/dc/terms/"><meta><docNumber>9</docNumber>
        <docPublicationName>Online@119-%dnot60</docPublicationName><dcterms:created>%sT05:15:14</dcterms:created></meta>
        <main><title identifier="/us/usc/t9"><num value="9">Title 9</num>%s</title></main></uscDoc>
        """.formatted(
                        law, date, body)))));
    }

    /** Title 3 on a date, in which part n holds section n.1 with these words. */
    static void regulations(StandIn ecfr, String date, String... parts) {
        ecfr.on(
                VERSIONER + "titles.json",
                Answer.json(Map.of(
                        "meta",
                        Map.of("import_in_progress", false),
                        "titles",
                        List.of(
                                Map.of("number", 3, "up_to_date_as_of", date),
                                Map.of("number", 35, "reserved", true)))));
        List<?> nodes = Stream.concat(
                        Stream.of(Map.of("type", "part", "identifier", "90-99", "reserved", true)),
                        IntStream.rangeClosed(1, parts.length)
                                .mapToObj(n -> Map.of(
                                        "type",
                                        "part",
                                        "identifier",
                                        "" + n,
                                        "size",
                                        parts[n - 1].equals("Vast.") ? 70_000_000 : parts[n - 1].length(),
                                        "children",
                                        List.of(Map.of("type", "section", "identifier", n + ".1")))))
                .toList();
        ecfr.on(
                VERSIONER + "structure/" + date + "/title-3.json",
                Answer.json(
                        Map.of("type", "title", "children", List.of(Map.of("type", "chapter", "children", nodes)))));
        ecfr.on(VERSIONER + "versions/title-3.json", Answer.json(Map.of("content_versions", List.of())));
        ecfr.on(VERSIONER + "full/" + date + "/title-3.xml", call -> {
            int n = Integer.parseInt(call.query().get("part"));
            if (n > parts.length) {
                return Answer.json(Map.of("error", "No matching content found."))
                        .status(404);
            }
            String path = "hierarchy_metadata=\"{&quot;path&quot;:&quot;/on/_SUBSTITUTE_DATE_/title-3/%s&quot;}\"";
            String section =
                    "<DIV8 N=\"%1$d.1\" TYPE=\"SECTION\" %2$s><HEAD>§ %1$d.1 Fares.</HEAD><P>(a) %3$s</P></DIV8>"
                            .formatted(n, path.formatted("section-" + n + ".1"), parts[n - 1]);
            return Answer.xml(
                    call.query().containsKey("section")
                            ? section
                            : "<DIV5 N=\"%1$d\" TYPE=\"PART\" %2$s><HEAD>PART %1$d—FERRIES</HEAD>%3$s</DIV5>"
                                    .formatted(n, path.formatted("part-" + n), section));
        });
    }

    private static byte[] zip(Map<String, String> members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
