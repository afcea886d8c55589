package org.headnote.readers;

import java.util.List;
import org.headnote.readers.cap.CapReader;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.readers.html.PageReader;
import org.headnote.readers.kanoon.KanoonReader;
import org.headnote.readers.legislation.EpubReader;
import org.headnote.readers.legislation.LawXml;
import org.headnote.readers.oalc.OalcReader;
import org.headnote.readers.pdf.PdfReader;
import org.headnote.readers.plain.PlainRecordReader;
import org.headnote.readers.word.DocxReader;
import org.headnote.readers.word.RtfReader;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Particulars;

/** Reads an original of any format. A reader refuses bad input with an {@link IllegalArgumentException} that names the cause. */
public final class Readers {
    private Readers() {}

    /** The name of the {@code file} stands in for an id or title that its content does not give. */
    public static Document read(Format format, byte[] content, String file, Transcriber transcriber) {
        Document document = dispatch(format, content, file, transcriber);
        if (document.text().isBlank()) {
            throw new IllegalArgumentException("it has no text");
        }
        return withOcrWarning(document);
    }

    private static Document withOcrWarning(Document document) {
        List<Layout.Scanned> scanned = document.layout().scanned();
        long length = scanned.stream()
                .mapToLong(stretch -> stretch.end() - stretch.start())
                .sum();
        if (length == 0) {
            return document;
        }
        long confidence = scanned.stream()
                        .mapToLong(stretch -> (long) stretch.confidence() * (stretch.end() - stretch.start()))
                        .sum()
                / length;
        String warning =
                "%s (%d%% of the text, with confidence %d of 100): check exact words and numbers against the page."
                        .formatted(
                                Details.SCANNED,
                                Math.clamp(
                                        Math.round(
                                                100.0 * length / document.text().length()),
                                        1,
                                        100),
                                confidence);
        return new Document(
                document.particulars(),
                document.text(),
                document.layout(),
                document.details().warning(warning));
    }

    private static Document dispatch(Format format, byte[] content, String file, Transcriber transcriber) {
        String name = Origin.name(file);
        return switch (format) {
            case PLAIN_RECORD -> PlainRecordReader.read(Fields.parse(content));
            case OALC -> OalcReader.read(Fields.parse(content));
            case COURTLISTENER -> ClusterReader.read(Fields.parse(content));
            case KANOON -> KanoonReader.read(Fields.parse(content));
            case CAP -> CapReader.read(Fields.parse(content));
            case HTML -> PageReader.read(content, file);
            case PDF -> Caption.identify(PdfReader.read(content, transcriber), name);
            case DOCX -> DocxReader.read(content, name);
            case RTF -> Caption.identify(RtfReader.read(content), name);
            case TEXT -> Caption.identify(Loose.of(Texts.decode(content)), name);
            case EPUB -> EpubReader.read(content, name);
            case LAW_XML -> LawXml.read(content);
            case CATALOGUED -> CataloguedReader.read(content, pdf -> PdfReader.read(pdf, transcriber));
        };
    }

    /** Enough of a document to say which it is, without the work of OCR or of a long PDF's later pages. */
    public static Document opening(Format format, byte[] content, String file) {
        return switch (format) {
            case PDF -> Caption.identify(PdfReader.opening(content), Origin.name(file));
            case CATALOGUED -> CataloguedReader.read(content, PdfReader::opening);
            default -> read(format, content, file, Transcriber.BLANK);
        };
    }

    /** What the original says that it is. */
    public static Particulars particulars(Format format, byte[] content, String file) {
        return format == Format.COURTLISTENER
                ? ClusterReader.particulars(Fields.parse(content))
                : opening(format, content, file).particulars();
    }
}
