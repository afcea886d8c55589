package org.headnote.readers.pdf;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** Prints PDFs for tests, in Courier, whose letters are 0.6 of their size wide. Positions are from the top left, and "^3" is a raised 3. */
final class Press {
    final PDDocument document = new PDDocument();
    private final PDFont font = new PDType1Font(Standard14Fonts.FontName.COURIER);
    private @Nullable PDPageContentStream content;

    Press page() throws IOException {
        finish();
        var page = new PDPage();
        document.addPage(page);
        content = new PDPageContentStream(document, page);
        return this;
    }

    PDPageContentStream content() {
        return requireNonNull(content);
    }

    Press text(float x, float y, float size, String... lines) throws IOException {
        for (int i = 0; i < lines.length; i++) {
            content().beginText();
            content().setTextMatrix(Matrix.getTranslateInstance(x, 792 - y - 1.2f * size * i));
            for (String piece : lines[i].splitWithDelimiters("\\^\\d+", 0)) {
                boolean raised = piece.startsWith("^");
                content().setFont(font, raised ? 0.65f * size : size);
                content().setTextRise(raised ? 0.35f * size : 0);
                content().showText(raised ? piece.substring(1) : piece);
            }
            content().endText();
        }
        return this;
    }

    Press rule(float y) throws IOException {
        content().addRect(72, 792 - y, 144, 0.5f);
        content().fill();
        return this;
    }

    Press scan() throws IOException {
        content()
                .drawImage(
                        LosslessFactory.createFromImage(
                                document, new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY)),
                        0,
                        0,
                        612,
                        792);
        return this;
    }

    byte[] bytes() throws IOException {
        finish();
        var out = new ByteArrayOutputStream();
        try (document) {
            document.save(out);
        }
        return out.toByteArray();
    }

    private void finish() throws IOException {
        if (content != null) {
            content.close();
        }
    }
}
