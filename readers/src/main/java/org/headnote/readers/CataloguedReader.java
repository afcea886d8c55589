package org.headnote.readers;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.readers.caption.Caption;
import org.headnote.readers.html.PageReader;
import org.headnote.readers.legislation.FederalRegister;
import org.headnote.readers.word.DocxReader;
import org.headnote.readers.word.RtfReader;
import org.headnote.readers.word.WordFile;
import org.headnote.readers.word.WordParagraph;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** Reads a catalogued file, and lets the catalogue's word stand over the file's. */
final class CataloguedReader {
    private CataloguedReader() {}

    static Document read(byte[] content, Function<byte[], Loose> pdf) {
        int newline = Bytes.indexOf(content, (byte) '\n');
        Catalogued entry = Json.MAPPER.readValue(content, 0, Math.max(0, newline), Catalogued.class);
        Document read = file(entry, Arrays.copyOfRange(content, newline + 1, content.length), pdf);
        Particulars own = read.particulars();
        Statute statute = statute(entry, read.details().statute());
        var stated = new Particularise.Stated(
                entry.source() + ":" + entry.id(),
                statute != null || entry.title() == null ? own.title() : entry.title(),
                entry.type(),
                entry.citations().isEmpty() ? Cite.texts(own.citations()) : entry.citations(),
                entry.jurisdiction(),
                entry.court() == null ? own.court() : entry.court(),
                entry.date() == null ? own.date() : entry.date(),
                entry.url());
        var details = new Details(
                entry.judges().isEmpty() ? read.details().judges() : entry.judges(),
                entry.fileNumber() == null ? read.details().fileNumber() : entry.fileNumber(),
                Stream.concat(entry.warnings().stream(), read.details().warnings().stream())
                        .toList(),
                statute);
        return new Document(Particularise.of(stated, entry.source()), read.text(), read.layout(), details);
    }

    private static @Nullable Statute statute(Catalogued entry, @Nullable Statute read) {
        if (read == null || entry.type() == DocumentType.CASE) {
            return null;
        }
        // A front page can state its force. XML only implies it, and would pass an Act that has yet to commence.
        boolean open = entry.force() == Statute.Force.UNKNOWN && entry.format() != Format.LAW_XML;
        return new Statute(
                read.law(),
                requireNonNullElse(entry.kind(), read.kind()),
                open ? read.force() : requireNonNullElse(entry.force(), read.force()));
    }

    private static Document file(Catalogued entry, byte[] file, Function<byte[], Loose> pdf) {
        String name = requireNonNullElse(entry.title(), entry.id());
        Function<Loose, Document> captioned = loose -> entry.type() == DocumentType.CASE
                ? Caption.judgment(loose, name)
                : Caption.legislation(loose, name, name, entry.jurisdiction());
        Format format = entry.format();
        if (format == Format.DOCX) {
            List<WordParagraph> paragraphs = WordFile.read(file);
            return (entry.type() == DocumentType.CASE
                            ? Optional.<Document>empty()
                            : FederalRegister.read(paragraphs, name))
                    .orElseGet(() -> captioned.apply(DocxReader.text(paragraphs)));
        }
        if (format == Format.HTML && entry.container() != null) {
            return captioned.apply(PageReader.within(file, entry.container(), entry.furniture()));
        }
        return switch (format) {
            case PDF -> captioned.apply(pdf.apply(file));
            case RTF -> captioned.apply(RtfReader.read(file));
            case TEXT -> captioned.apply(Loose.of(Texts.decode(file)));
            default -> Readers.read(format, file, requireNonNullElse(entry.url(), name), Transcriber.BLANK);
        };
    }
}
