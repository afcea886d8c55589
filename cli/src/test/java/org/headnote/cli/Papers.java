package org.headnote.cli;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.image.CCITTFactory;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.util.Matrix;

/** Builds a PDF of small pages, typed or scanned. */
final class Papers {
    enum Coding {
        JPEG,
        JPEG_2000,
        CCITT,
        JBIG2
    }

    private static final PDRectangle SIZE = new PDRectangle(420, 300);

    private final PDDocument pdf = new PDDocument();

    Papers typed(String text) throws IOException {
        var page = new PDPage(SIZE);
        pdf.addPage(page);
        try (var content = new PDPageContentStream(pdf, page)) {
            content.beginText();
            content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 11);
            content.newLineAtOffset(40, 240);
            for (String line : text.lines().toList()) {
                content.showText(line);
                content.newLineAtOffset(0, -15);
            }
            content.endText();
        }
        return this;
    }

    Papers scanned(String text) throws IOException {
        return scanned(text, Coding.JPEG, 1);
    }

    /** The paper lay turned by so many degrees, and the file does not say so. */
    Papers scanned(String text, Coding coding, int degrees) throws IOException {
        BufferedImage image;
        try (PDDocument typed = new Papers().typed(text).pdf) {
            image = new PDFRenderer(typed)
                    .renderImageWithDPI(
                            0,
                            250,
                            coding == Coding.JPEG || coding == Coding.JPEG_2000 ? ImageType.GRAY : ImageType.BINARY);
        }
        var page = new PDPage(new PDRectangle(440, 440));
        pdf.addPage(page);
        try (var content = new PDPageContentStream(pdf, page)) {
            content.transform(Matrix.getRotateInstance(Math.toRadians(degrees), 220, 220));
            content.drawImage(coded(image, coding), -210, -150, 420, 300);
        }
        return this;
    }

    private PDImageXObject coded(BufferedImage image, Coding coding) throws IOException {
        var bytes = new ByteArrayOutputStream();
        switch (coding) {
            case JPEG -> {
                return JPEGFactory.createFromImage(pdf, image);
            }
            case CCITT -> {
                return CCITTFactory.createFromImage(pdf, image);
            }
            case JPEG_2000 -> ImageIO.write(image, "jpeg2000", bytes);
            case JBIG2 -> bytes.writeBytes(jbig2(CCITTFactory.createFromImage(pdf, image)));
        }
        return new PDImageXObject(
                pdf,
                new ByteArrayInputStream(bytes.toByteArray()),
                coding == Coding.JBIG2 ? COSName.JBIG2_DECODE : COSName.JPX_DECODE,
                image.getWidth(),
                image.getHeight(),
                coding == Coding.JBIG2 ? 1 : 8,
                PDDeviceGray.INSTANCE);
    }

    /** A page segment and one generic region, which JBIG2 allows to be coded as a fax is. */
    private static byte[] jbig2(PDImageXObject fax) throws IOException {
        byte[] coded;
        try (InputStream in = fax.getCOSObject().createRawInputStream()) {
            coded = in.readAllBytes();
        }
        return ByteBuffer.allocate(59 + coded.length)
                .putInt(0)
                .put(new byte[] {48, 0, 1})
                .putInt(19)
                .putInt(fax.getWidth())
                .putInt(fax.getHeight())
                .put(new byte[11])
                .putInt(1)
                .put(new byte[] {38, 0, 1})
                .putInt(18 + coded.length)
                .putInt(fax.getWidth())
                .putInt(fax.getHeight())
                .put(new byte[9])
                .put((byte) 1)
                .put(coded)
                .array();
    }

    Path save(Path file) throws IOException {
        try (pdf) {
            pdf.save(file.toFile());
        }
        return file;
    }
}
