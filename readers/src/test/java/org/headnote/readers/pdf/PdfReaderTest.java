package org.headnote.readers.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.headnote.readers.Loose;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Page;
import org.junit.jupiter.api.Test;

class PdfReaderTest {
    private static final String PROSE = "The lessee was never bound to repair the wharf at Port Marsh.";
    private static final String PAGE =
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</XObject<</X 4 0 R>>>>>>";

    private static Press prose(Press press) throws IOException {
        return press.text(72, 250, 12, Collections.nCopies(15, PROSE).toArray(String[]::new));
    }

    private static void assertRefused(byte[] pdf, String cause) {
        assertThatThrownBy(() -> PdfReader.read(pdf, Transcriber.BLANK))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    /** A PDF whose objects after the catalogue are these, numbered from 2. */
    private static byte[] written(String... objects) {
        var pdf = new StringBuilder("%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n");
        for (int i = 0; i < objects.length; i++) {
            pdf.append(i + 2).append(" 0 obj\n").append(objects[i]).append("\nendobj\n");
        }
        return pdf.append("trailer\n<</Root 1 0 R>>\n%%EOF\n").toString().getBytes(ISO_8859_1);
    }

    @Test
    void asksOnceForEveryPageWithoutASoundLayer() throws IOException {
        Press press = prose(new Press().page())
                .page()
                .scan()
                .page()
                .page()
                .scan()
                .text(72, 60, 10, "Filed in the registry on 3 May 2012")
                .page()
                .text(
                        72,
                        250,
                        12,
                        Collections.nCopies(15, "7KH OHVVHH ZDV Q#Y$U ERXQG W%R UH~DLU W+H ZKDUI")
                                .toArray(String[]::new))
                .page()
                .scan();
        press.content().setRenderingMode(RenderingMode.NEITHER);
        byte[] pdf = prose(press).bytes();
        var asked = new ArrayList<List<Integer>>();
        Loose loose = PdfReader.read(pdf, (_, pages) -> {
            asked.add(pages);
            return pages.stream()
                    .map(index -> new Page(
                            612,
                            792,
                            List.of(new Page.Line(List.of(new Page.Word("Scanned" + index, 72, 130, 400, 12)))),
                            80 + index))
                    .toList();
        });
        assertThat(asked).containsExactly(List.of(1, 3, 4));
        assertThat(loose.layout().scanned())
                .extracting(stretch ->
                        loose.text().substring(stretch.start(), stretch.end()).strip() + " " + stretch.confidence())
                .containsExactly("Scanned1 81", "Scanned3 83", "Scanned4 84");
        assertThat(loose.warnings()).isEmpty();
    }

    @Test
    void saysWhenTextMayBeMissing() throws IOException {
        byte[] pdf = new Press().page().text(72, 300, 12, PROSE).page().scan().bytes();
        assertThat(PdfReader.read(pdf, Transcriber.BLANK).warnings())
                .containsExactly(
                        "Only 12 words were read from this 2-page PDF, so text may be missing.",
                        "OCR found no text on page 2 of the PDF.");
    }

    @Test
    void saysWhenAPagesContentIsCorrupt() throws IOException {
        byte[] pdf = prose(prose(new Press().page()).page()).bytes();
        int stream = new String(pdf, ISO_8859_1).indexOf("stream\r\n");
        Arrays.fill(pdf, stream + 60, stream + 90, (byte) 0xff);
        assertThat(PdfReader.read(pdf, Transcriber.BLANK).warnings())
                .contains("The PDF is damaged at page 1, so text may be missing.");
    }

    @Test
    void refusesADocumentWithNoTextButNotItsOpening() throws IOException {
        byte[] pdf = new Press().page().scan().bytes();
        assertRefused(pdf, "OCR found no text");
        assertThat(PdfReader.opening(pdf).text()).isEmpty();
    }

    @Test
    void needsAPasswordOnlyIfReadersDo() throws IOException {
        assertRefused(encrypted("secret"), "needs a password");
        assertThat(PdfReader.read(encrypted(""), Transcriber.BLANK).text()).startsWith(PROSE);
    }

    private static byte[] encrypted(String password) throws IOException {
        Press press = prose(new Press().page());
        press.document.protect(new StandardProtectionPolicy("owner", password, new AccessPermission(0)));
        return press.bytes();
    }

    @Test
    void refusesWhatIsNotAWholePdf() throws IOException {
        byte[] pdf = prose(prose(new Press().page()).page()).bytes();
        assertRefused(Arrays.copyOf(pdf, pdf.length * 2 / 3), "truncated");
        assertRefused("<html>Not found</html>".getBytes(ISO_8859_1), "not a PDF");
        assertRefused(written("<</Type/Pages/Count 2/Kids[3 0 R 9 0 R]>>", PAGE), "only 1 of 2");
        assertRefused(written("<</Type/Pages/Count 1/Kids[3 0 R]>>", PAGE), "content of page 1 is missing");
        assertRefused(written("<</Type/Pages/Count 1/Kids[2 0 R]>>"), "circle");
    }

    @Test
    void refusesAbsurdSizes() throws IOException {
        assertRefused(written("<</Type/Pages/Count 2000000000/Kids[3 0 R]>>", PAGE), "absurd number of pages");
        assertRefused(
                written(
                        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
                        PAGE,
                        "<</Subtype/Form/BBox[0 0 9 9]/Length 5>>\nstream\n/X Do\nendstream"),
                "draws far more");
        Press press = prose(new Press().page());
        press.document.getPage(0).setMediaBox(new PDRectangle(900_000, 900_000));
        assertRefused(press.bytes(), "absurd size");
    }

    @Test
    void refusesADecompressionBomb() throws IOException {
        var press = new Press().page();
        var bomb = new PDStream(press.document);
        try (OutputStream out = bomb.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(new byte[40 << 20]);
        }
        press.page().document.getPage(0).setContents(bomb);
        assertRefused(press.bytes(), "decompression bomb");
    }

    @Test
    void anyDamageIsReadOrRefusedInWords() throws IOException {
        byte[] whole = prose(prose(new Press().page()).page()).bytes();
        for (int seed = 0; seed < 150; seed++) {
            var random = new Random(seed);
            byte[] pdf = whole.clone();
            pdf[random.nextInt(pdf.length)] = (byte) random.nextInt();
            try {
                assertThat(PdfReader.read(pdf, Transcriber.BLANK).text())
                        .as("seed %d", seed)
                        .isNotBlank();
            } catch (IllegalArgumentException refused) {
                assertThat(refused).as("seed %d", seed).hasMessageContaining("PDF");
            }
        }
    }
}
