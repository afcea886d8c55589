package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.headnote.schemas.Json;

/** Stand-ins for the Indian sources, in the shapes of their real replies. */
final class IndianServices {
    private IndianServices() {}

    static byte[] pdf(Path folder, String text) throws IOException {
        return Files.readAllBytes(new Papers().typed(text).save(Files.createTempFile(folder, "judgment", ".pdf")));
    }

    /** Members are in the order of their names. */
    static byte[] tar(Map<String, byte[]> members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                var entry = new TarArchiveEntry(member.getKey());
                entry.setSize(member.getValue().length);
                // Python's archives give each member an extended header, as a fractional time does here.
                entry.setLastModifiedTime(FileTime.fromMillis(1_700_000_000_500L));
                tar.putArchiveEntry(entry);
                tar.write(member.getValue());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    static byte[] gzip(byte[] plain) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    static byte[] reportRow(String petitioner, int page, int number) {
        return Json.MAPPER.writeValueAsBytes(Map.of("raw_html", """
        <div class='modal fade'><strong>Disclaimer</strong><button><font>Close</font></button></div>
        <button type='button'><font size='4'> <strong>%s<span class='fst-italic'> versus </span>QUILL </strong>- \
        <span class='escrText'>[2024] 5 S.C.R. %d</span><span class='ncDisplay'>2024 INSC %d</span></button></font><br>
        <strong>Coram : A. MARSH<sup>*</sup>, B. TERN</strong><br> Issue for Consideration<br>
        <strong class='caseDetailsTD'><span> Decision Date :</span><font color='green'> 03-04-2024</font>
        <span> | Case No :</span><font color='green'> CIVIL APPEAL No. 7/2023</font></strong>""".formatted(petitioner, page, number)));
    }

    static byte[] orderRow(String petitioner, String cnr, String decided) {
        return Json.MAPPER.writeValueAsBytes(Map.of("raw_html", """
        <button onclick=javascript:open_pdf('1','','x.pdf');><font size='3'>CWJC/45/2023 of %s Vs Quill</button></font><br>
        <strong>Judge : MR. JUSTICE A. MARSH</strong><br><strong class='caseDetailsTD'><span> CNR :</span><font> %s</font>
        <span> | Decision Date :</span><font> %s</font></strong>""".formatted(petitioner, cnr, decided)));
    }

    /** It lists two entries to a page. */
    static StandIn bucket(String source, NavigableMap<String, byte[]> objects) {
        return new StandIn(source)
                .on(
                        "/.+",
                        call -> Optional.ofNullable(objects.get(call.path().substring(1)))
                                .map(StandIn.Answer::file)
                                .orElse(StandIn.Answer.empty(404)))
                .on("/", call -> {
                    String prefix = call.query().get("prefix");
                    List<String> entries = objects.keySet().stream()
                            .filter(key -> key.startsWith(prefix))
                            .map(key -> call.query().containsKey("delimiter")
                                    ? "<CommonPrefixes><Prefix>%s</Prefix></CommonPrefixes>"
                                            .formatted(key.substring(0, key.indexOf('/', prefix.length()) + 1))
                                    : "<Contents><Key>%s</Key><ETag>%d</ETag><Size>%d</Size></Contents>"
                                            .formatted(key, Arrays.hashCode(objects.get(key)), objects.get(key).length))
                            .distinct()
                            .toList();
                    int from = Integer.parseInt(call.query().getOrDefault("continuation-token", "0"));
                    return StandIn.Answer.xml(
                            "<ListBucketResult><IsTruncated>%b</IsTruncated><NextContinuationToken>%d</NextContinuationToken>%s</ListBucketResult>"
                                    .formatted(
                                            from + 2 < entries.size(),
                                            from + 2,
                                            entries.stream().skip(from).limit(2).collect(joining())));
                });
    }

    /** Judgment n is Harlow n's, reported at page n of (2024) 3 SCC and numbered 2024 INSC n. Every search finds them all. */
    static StandIn kanoon(int judgments) {
        IntFunction<Map<String, Object>> hit = id -> Map.of(
                "tid",
                id,
                "title",
                "<b>Harlow" + "x".repeat(id) + "</b> vs Quill on 3 April, 2024",
                "publishdate",
                "2024-04-03",
                "docsource",
                "Supreme Court of India",
                "docsize",
                900,
                "headline",
                "a <b>ferry</b>");
        return new StandIn("indiankanoon")
                .on("/search/", call -> {
                    int from = 10 * Integer.parseInt(call.query().get("pagenum"));
                    return StandIn.Answer.json(Map.of(
                            "found",
                            judgments == 0
                                    ? "No matching results"
                                    : "%d - %d of %d".formatted(from + 1, from + 10, judgments),
                            "docs",
                            IntStream.rangeClosed(1, judgments)
                                    .skip(from)
                                    .limit(10)
                                    .mapToObj(hit)
                                    .toList()));
                })
                .on("/doc/\\d+/", call -> {
                    int id = Integer.parseInt(call.path().replaceAll("\\D", ""));
                    var document = new TreeMap<>(hit.apply(id));
                    document.put(
                            "doc",
                            "<h3 class='doc_citations'>Equivalent citations: 2024 (3) SCC %d</h3><pre>2024 INSC %d\nREPORTABLE</pre><p>1. The ferry in Marsh v Tern, (2024) 3 SCC 99, sank.</p>"
                                    .formatted(id, id));
                    return StandIn.Answer.json(document);
                });
    }

    static String uuid(int number) {
        return new UUID(0, number).toString();
    }

    /** Its files are behind links, as they are when a repository does not embed them. */
    static Map<String, Object> act(int number, String title, String state) {
        return Map.of(
                "uuid",
                uuid(number),
                "handle",
                "123456789/" + number,
                "name",
                title,
                "metadata",
                Map.of(
                        "dc.identifier.collection",
                        List.of(Map.of("value", "ACT")),
                        "dc.identifier.state_name",
                        List.of(Map.of("value", state))),
                "_links",
                link("bundles", "items/" + number + "/bundles"));
    }

    static Map<String, Object> link(String name, String path) {
        return Map.of(name, Map.of("href", "https://indiacode.gov.in/server/api/core/" + path));
    }

    static StandIn.Answer acts(List<Map<String, Object>> items, int pages) {
        return StandIn.Answer.json(Map.of(
                "_embedded",
                Map.of(
                        "searchResult",
                        Map.of(
                                "page",
                                Map.of("totalPages", pages),
                                "_embedded",
                                Map.of(
                                        "objects",
                                        items.stream()
                                                .map(item -> Map.of("_embedded", Map.of("indexableObject", item)))
                                                .toList())))));
    }

    /** Each Act's one file is the text with its number. */
    static StandIn indiaCode(Map<String, String> texts) {
        Function<StandIn.Call, String> number = call -> call.path().replaceAll("\\D", "");
        return new StandIn("india-code")
                .on(
                        "/server/api/core/items/\\d+/bundles",
                        call -> StandIn.Answer.json(Map.of(
                                "_embedded",
                                Map.of(
                                        "bundles",
                                        texts.containsKey(number.apply(call))
                                                ? List.of(Map.of(
                                                        "name",
                                                        "TEXT",
                                                        "_links",
                                                        link(
                                                                "bitstreams",
                                                                "bundles/" + number.apply(call) + "/bitstreams")))
                                                : List.of()))))
                .on(
                        "/server/api/core/bundles/\\d+/bitstreams",
                        call -> StandIn.Answer.json(Map.of(
                                "_embedded",
                                Map.of(
                                        "bitstreams",
                                        List.of(
                                                Map.of("name", "H2001-1.pdf.txt"),
                                                Map.of(
                                                        "name",
                                                        "A2001-1.pdf.txt",
                                                        "checkSum",
                                                        Map.of(
                                                                "value",
                                                                texts.get(number.apply(call))
                                                                        .hashCode()),
                                                        "_links",
                                                        link(
                                                                "content",
                                                                "bitstreams/" + number.apply(call) + "/content")))))))
                .on(
                        "/server/api/core/bitstreams/\\d+/content",
                        call -> StandIn.Answer.of(
                                "text/plain", texts.get(number.apply(call)).getBytes(UTF_8)));
    }
}
