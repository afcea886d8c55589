package org.headnote.readers.word;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.headnote.readers.Loose;
import org.junit.jupiter.api.Test;

class WordFilesTest {
    private static final String LISTS = """
<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="[%1]"/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl>
<w:lvl w:ilvl="2"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1.%2.%3"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>""";
    private static final String STYLES = """
<w:style w:styleId="N"><w:name w:val="Numbered"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="R"><w:name w:val="Reasons"/><w:basedOn w:val="N"/></w:style>
<w:style w:styleId="Q"><w:name w:val="Quote 1"/></w:style>""";

    @Test
    void countsParagraphsAsWordPrintsThem() throws IOException {
        String styled = paragraph("<w:pStyle w:val='R'/>", run("x"));
        String body = styled
                + item(1, 1)
                + item(1, 1)
                + item(1, 2)
                + styled
                + item(1, 1)
                + item(0, 0)
                + item(2, 0)
                + item(2, 0);
        assertThat(WordFile.read(docx(body)))
                .extracting(WordParagraph::number)
                .containsExactly("[1]", "(a)", "(b)", "1.b.I", "[2]", "(a)", "", "[7]", "[8]");
    }

    @Test
    void leavesOutWhatDoesNotPrint() throws IOException {
        String body = paragraph("<w:tabs><w:tab w:pos='9'/></w:tabs>", run("See") + """
<w:r><w:tab/></w:r><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins><w:r><w:t>Harlow</w:t></w:r></w:ins>
<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>
<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>REF a</w:instrText><w:t>code</w:t>
<w:fldChar w:fldCharType="separate"/><w:t> at [4]</w:t><w:fldChar w:fldCharType="end"/></w:r>""")
                + paragraph("<w:pStyle w:val='N'/><w:rPr><w:del/></w:rPr>", run("run "))
                + paragraph("<w:pStyle w:val='N'/>", run("on"));
        assertThat(WordFile.read(docx(body)))
                .extracting(line -> line.number() + line.text())
                .containsExactly("See\tHarlow at [4]", "[1]run on");
    }

    @Test
    void readsTablesControlsAndEachTextBoxOnce() throws IOException {
        String box = "<w:txbxContent>" + paragraph("", run("box")) + "</w:txbxContent>";
        String body = "<w:tbl><w:tr><w:tc>" + paragraph("", run("cell")) + "</w:tc></w:tr></w:tbl><w:sdt><w:sdtContent>"
                + paragraph(
                        "",
                        run("con") + "<w:r><w:Choice>" + box + "</w:Choice><w:Fallback>" + box + "</w:Fallback></w:r>"
                                + run("trol"))
                + "</w:sdtContent></w:sdt>";
        assertThat(WordFile.read(docx(body))).extracting(WordParagraph::text).containsExactly("cell", "control", "box");
    }

    @Test
    void setsNotesAfterTheirParagraphAndMarksQuotations() throws IOException {
        Loose draft = DocxReader.text(
                docx(paragraph("", run("Tern J said") + "<w:r><w:footnoteReference w:id='5'/></w:r>" + run(":"))
                        + paragraph("<w:ind w:left='720'/>", run("Set in."))
                        + paragraph("<w:ind w:left='720'/>", run("(a) Our own point."))
                        + paragraph("<w:pStyle w:val='Q'/>", run("Styled."))));
        assertThat(described(draft))
                .containsExactly(
                        "Tern J said[fn 1]:",
                        "note 1: [2011] NSWCA 40.",
                        "quoted: Set in.",
                        "(a) Our own point.",
                        "quoted: Styled.");
    }

    @Test
    void readsRtf() {
        Loose draft = RtfReader.read("""
{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0\\fcharset0 Times;}{\\f1\\fcharset204 Cyr;}}{\\stylesheet{\\s0 Normal;}{\\s2 Quote;}}
{\\*\\unheardof junk}{\\info{\\title junk}}{\\header junk\\par}
\\pard{\\listtext 1.\\tab}M\\u257?ori \\'93land\\'94\\~{\\f1\\'c4}{\\v junk}{\\deleted junk}\\emdash s\\_2{\\super\\chftn}{\\*\\footnote\\pard\\chftn [2011] NSWCA 40.} {\\field{\\*\\fldinst junk}{\\fldrslt here}}\\par
\\pard\\s2 Styled.\\par\\pard\\intbl a\\cell b\\cell\\row\\pard end \\{1\\}}
""".getBytes(StandardCharsets.US_ASCII));
        assertThat(described(draft))
                .containsExactly(
                        "1. Māori “land” Д—s-2[fn 1] here",
                        "note 1: [2011] NSWCA 40.",
                        "quoted: Styled.",
                        "a",
                        "b",
                        "end {1}");
    }

    @Test
    void namesTheCauseOfEachRefusal() throws IOException {
        byte[] whole = docx(paragraph("", run("x")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordFile.read(Arrays.copyOf(whole, whole.length / 2)))
                .withMessageContaining("truncated");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordFile.read(bytes("plain words")))
                .withMessageContaining("not a Word file");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordFile.read(ole("EncryptedPackage")))
                .withMessageContaining("encrypted");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordFile.read(ole("WordDocument")))
                .withMessageContaining(".doc format");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        WordFile.read(zip(Map.of("word/document.xml", "<!DOCTYPE d [<!ENTITY a 'aaaa'>]><d>&a;</d>"))))
                .withMessageContaining("entities");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DocxReader.text(docx("")))
                .withMessageContaining("no text");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RtfReader.read(bytes("{\\rtf1 cut {\\b short")))
                .withMessageContaining("truncated");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RtfReader.read(bytes("{\\rtf1 " + "{".repeat(5000))))
                .withMessageContaining("deep");
    }

    @Test
    void damagedFilesAreReadOrRefusedAndNothingElse() throws IOException {
        byte[] docx = docx(item(1, 0) + item(1, 1));
        byte[] rtf = bytes(
                "{\\rtf1\\ansi{\\fonttbl{\\f0\\fcharset0 T;}}\\uc1 a\\u257?\\'93{\\footnote b\\par}\\bin2 xx{\\upr{c}{\\*\\ud d}}\\par}");
        for (int seed = 0; seed < 400; seed++) {
            var random = new Random(seed);
            boolean word = seed % 2 == 0;
            byte[] damaged = (word ? docx : rtf).clone();
            damaged[random.nextInt(damaged.length)] =
                    (byte) (word ? random.nextInt() : "{}\\'-9 u".charAt(random.nextInt(8)));
            Throwable thrown =
                    catchThrowable(() -> assertThat((word ? DocxReader.text(damaged) : RtfReader.read(damaged)).text())
                            .isNotBlank());
            assertThat(thrown == null || thrown instanceof IllegalArgumentException)
                    .as("seed %d: %s", seed, thrown)
                    .isTrue();
        }
    }

    private static List<String> described(Loose loose) {
        return loose.layout().blocks().stream()
                .map(block -> (block.footnote() != null
                                ? "note " + block.footnote() + ": "
                                : block.quotation() ? "quoted: " : "")
                        + loose.text().substring(block.start(), block.end()))
                .toList();
    }

    private static String item(int list, int level) {
        return paragraph(
                "<w:numPr><w:ilvl w:val='%d'/><w:numId w:val='%d'/></w:numPr>".formatted(level, list), run("x"));
    }

    private static String paragraph(String properties, String runs) {
        return "<w:p><w:pPr>" + properties + "</w:pPr>" + runs + "</w:p>";
    }

    private static String run(String text) {
        return "<w:r><w:t>" + text + "</w:t></w:r>";
    }

    private static String part(String content) {
        return "<w:part xmlns:w='urn:w'>" + content + "</w:part>";
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] docx(String body) throws IOException {
        String related = Stream.of("styles", "numbering", "footnotes")
                .map(name -> "<Relationship Type='urn:w/%s' Target='%<s.xml'/>".formatted(name))
                .collect(Collectors.joining());
        return zip(Map.of(
                "word/document.xml",
                part("<w:body>" + body + "</w:body>"),
                "word/_rels/document.xml.rels",
                part(related),
                "word/styles.xml",
                part(STYLES),
                "word/numbering.xml",
                part(LISTS),
                "word/footnotes.xml",
                part("<w:footnote w:id='5'>" + paragraph("", run("[2011] NSWCA 40.")) + "</w:footnote>")));
    }

    private static byte[] zip(Map<String, String> parts) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out)) {
            for (var part : new TreeMap<>(parts).entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(bytes(part.getValue()));
            }
        }
        return out.toByteArray();
    }

    private static byte[] ole(String stream) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var ole = new POIFSFileSystem()) {
            ole.createDocument(new ByteArrayInputStream(new byte[8]), stream);
            ole.writeFilesystem(out);
        }
        return out.toByteArray();
    }
}
