package org.headnote.readers.word;

import com.ctc.wstx.stax.WstxInputFactory;
import com.google.common.primitives.Ints;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;

/** The XML parts of a DOCX file, streamed. */
final class WordPackage implements Closeable {
    /** The markup of a 2,000-page Act is about 40 MB. */
    private static final int LARGEST_PART_MB = 200;
    /** Deleted text, formatting as it was before a tracked change, and second copies of text boxes. */
    private static final Set<String> SUPERSEDED =
            Set.of("del", "moveFrom", "pPrChange", "rPrChange", "numberingChange", "Fallback");

    private static final String ENCRYPTED = "the Word file is encrypted: save a copy without the password";

    interface Handler {
        void start(Tag tag);

        default void end(String name) {}

        default void text(String text) {}
        /** A superseded element, whose content is passed over. */
        default void dropped(Tag tag) {}
    }

    /** The element being read. Prefixes are ignored, since Strict and Transitional files differ only in namespace. */
    record Tag(XMLStreamReader xml, String name) {
        String get(String attribute) {
            return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
        }

        String value() {
            return get("val");
        }

        int number(String attribute, int otherwise) {
            return Objects.requireNonNullElse(Ints.tryParse(get(attribute)), otherwise);
        }

        boolean isOn() {
            return !Set.of("0", "false", "off").contains(value());
        }
    }

    private final ZipFile zip;

    WordPackage(byte[] docx) throws IOException {
        FileMagic magic = FileMagic.valueOf(docx);
        if (magic == FileMagic.OLE2) {
            try (var ole = new POIFSFileSystem(new ByteArrayInputStream(docx))) {
                throw new IllegalArgumentException(
                        ole.getRoot().hasEntryCaseInsensitive("EncryptedPackage")
                                ? ENCRYPTED
                                : "this is Word's old .doc format: save it as .docx");
            }
        }
        if (magic != FileMagic.OOXML) {
            throw new IllegalArgumentException("not a Word file: a .docx file is a ZIP archive");
        }
        zip = ZipFile.builder().setByteArray(docx).get();
    }

    /** The parts to which a part refers, by the last word of each relationship's type. The package itself is "". */
    Map<String, String> related(String part) throws IOException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        var parts = new HashMap<String, String>();
        read(folder + "_rels/" + part.substring(folder.length()) + ".rels", tag -> {
            String type = tag.get("Type");
            String target = tag.get("Target");
            parts.put(
                    type.substring(type.lastIndexOf('/') + 1),
                    target.startsWith("/") ? target.substring(1) : folder + target);
        });
        return parts;
    }

    /** False if there is no such part. */
    boolean read(@Nullable String part, Handler handler) throws IOException {
        ZipArchiveEntry entry = part == null ? null : zip.getEntry(part);
        if (entry == null) {
            return false;
        }
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IllegalArgumentException(ENCRYPTED);
        }
        if (entry.getSize() > LARGEST_PART_MB << 20) {
            throw new IllegalArgumentException(
                    "the Word file expands to over %d MB, like a ZIP bomb".formatted(LARGEST_PART_MB));
        }
        try (InputStream in = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(entry.getSize())
                .get()) {
            var factory = new WstxInputFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            factory.getConfig().doParseLazily(false);
            walk(factory.createXMLStreamReader(in), handler);
            return true;
        } catch (XMLStreamException e) {
            throw new IOException(
                    part + ": "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }

    private static void walk(XMLStreamReader xml, Handler handler) throws XMLStreamException {
        var open = new ArrayDeque<String>(List.of(""));
        int dropping = 0;
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.DTD ->
                    throw new IllegalArgumentException(
                            "the Word file declares XML entities (a DTD), which Word never does");
                case XMLStreamConstants.START_ELEMENT -> {
                    var tag = new Tag(xml, xml.getLocalName());
                    open.push(tag.name());
                    if (dropping > 0) {
                        dropping++;
                    } else if (SUPERSEDED.contains(tag.name())) {
                        dropping = 1;
                        handler.dropped(tag);
                    } else {
                        handler.start(tag);
                    }
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    String name = open.pop();
                    if (dropping > 0) {
                        dropping--;
                    } else {
                        handler.end(name);
                    }
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    if (dropping == 0 && open.getFirst().equals("t")) {
                        handler.text(xml.getText());
                    }
                }
                default -> {}
            }
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
