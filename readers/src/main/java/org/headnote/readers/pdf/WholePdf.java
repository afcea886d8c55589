package org.headnote.readers.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.headnote.schemas.Causes;
import org.jspecify.annotations.Nullable;

/** Opens a PDF only if all of it is there. Left to itself, PDFBox passes over lost pages and unpacks whatever it is given. */
final class WholePdf extends PDFParser {
    private static final int MOST_PAGES = 10_000;
    private static final int END = 1 << 16;

    private WholePdf(byte[] pdf) throws IOException {
        super(new RandomAccessReadBuffer(pdf));
    }

    static PDDocument open(byte[] pdf) {
        if (!new String(pdf, 0, Math.min(pdf.length, 1024), ISO_8859_1).contains("%PDF-")) {
            throw new IllegalArgumentException("the file is not a PDF: it does not begin with %PDF");
        }
        String end = new String(pdf, Math.max(0, pdf.length - END), Math.min(pdf.length, END), ISO_8859_1);
        if (end.lastIndexOf("%%EOF") <= end.lastIndexOf(" obj")) {
            throw new IllegalArgumentException(
                    "the PDF is truncated: it ends too soon, as if its download was cut short");
        }
        try {
            return new WholePdf(pdf).parse();
        } catch (InvalidPasswordException e) {
            throw new IllegalArgumentException("the PDF is encrypted, and needs a password to open", e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw refusal(e);
        }
    }

    /** PDFBox meets damage with faults of every kind. */
    static IllegalArgumentException refusal(Throwable fault) {
        return switch (fault) {
            case IllegalArgumentException own
            when String.valueOf(own.getMessage()).contains("the PDF") -> own;
            case StackOverflowError _ -> new IllegalArgumentException("the PDF's objects are nested too deeply", fault);
            default -> new IllegalArgumentException("the PDF is damaged: " + Causes.of(fault), fault);
        };
    }

    @Override
    protected void prepareDecryption() throws IOException {
        COSDictionary encryption = document.getEncryptionDictionary();
        if (encryption != null && !"Standard".equals(encryption.getNameAsString(COSName.FILTER))) {
            throw new IllegalArgumentException(
                    "the PDF is encrypted, and needs a certificate or its publisher's software to open");
        }
        super.prepareDecryption();
    }

    @Override
    protected void checkPages(COSDictionary root) throws IOException {
        COSDictionary tree = root.getCOSDictionary(COSName.PAGES);
        if (tree == null) {
            throw new IOException("it has no list of pages");
        }
        long stated = tree.getLong(COSName.COUNT, 0);
        int found = 0;
        boolean lost = false;
        Set<COSDictionary> branches = Sets.newIdentityHashSet();
        var unvisited = new ArrayDeque<>(List.of(tree));
        while (!unvisited.isEmpty()) {
            COSDictionary node = unvisited.pop();
            COSArray kids = node.getCOSArray(COSName.KIDS);
            if (Math.max(stated, kids == null ? ++found : found) > MOST_PAGES) {
                throw new IllegalArgumentException(
                        "the PDF has an absurd number of pages: the limit is %,d".formatted(MOST_PAGES));
            }

            if (kids != null && !branches.add(node)) {
                throw new IOException("its list of pages runs in a circle");
            }
            for (int i = 0; kids != null && i < kids.size(); i++) {
                if (kids.getObject(i) instanceof COSDictionary kid) {
                    unvisited.push(kid);
                } else {
                    lost = true;
                }
            }
        }
        if (lost || found < stated) {
            throw new IOException(
                    found < stated
                            ? "pages are missing, and only %d of %d are there".formatted(found, stated)
                            : "a page is missing");
        }
        super.checkPages(root);
    }

    /** A page's drawing instructions. */
    static List<COSStream> contents(PDPage page, int number) throws IOException {
        COSDictionary entries = page.getCOSObject();
        COSArray several = entries.getCOSArray(COSName.CONTENTS);
        var streams = new ArrayList<COSStream>();
        for (COSBase part : several != null ? several : Collections.singletonList(entries.getItem(COSName.CONTENTS))) {
            if (part instanceof COSObject reference) {
                if (!(reference.getObject() instanceof COSStream stream)) {
                    throw new IOException("the content of page %d is missing".formatted(number));
                }
                streams.add(stream);
            }
        }
        return streams;
    }

    @Override
    protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
        COSStream stream = super.parseCOSStream(dictionary);
        // Cross-references are never encrypted, and are unpacked without being dereferenced.
        if (dictionary.containsKey(COSName.W)) {
            Unpacking.size(stream);
        }
        return stream;
    }

    @Override
    public @Nullable COSBase dereferenceCOSObject(COSObject reference) throws IOException {
        COSBase object = super.dereferenceCOSObject(reference);
        if (object instanceof COSStream stream) {
            Unpacking.size(stream);
        }
        return object;
    }
}
