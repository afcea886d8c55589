package org.headnote.readers.pdf;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Keeps what one PDF unpacks in proportion to its size. A small stream can be huge unpacked, or be drawn a million times. */
final class Unpacking {
    private static final int MOST = 32 << 20;
    private static final int MOST_FOR_AN_IMAGE = 256 << 20;
    private static final int TIMES_THE_FILE = 100;
    private static final int COST_OF_OPENING = 1000;
    private static final Set<String> PACKINGS = Set.of(
            "FlateDecode",
            "Fl",
            "LZWDecode",
            "LZW",
            "RunLengthDecode",
            "RL",
            "ASCII85Decode",
            "A85",
            "ASCIIHexDecode",
            "AHx");

    private final IdentityHashMap<COSStream, Long> sizes = new IdentityHashMap<>();
    private long allowance;

    Unpacking(int fileSize) {
        allowance = MOST + (long) TIMES_THE_FILE * fileSize;
    }

    /** Counts one more drawing of a page's or a form's instructions. */
    void draw(COSStream stream) throws IOException {
        if (!sizes.containsKey(stream)) {
            sizes.put(stream, size(stream));
        }
        allowance -= requireNonNull(sizes.get(stream)) + COST_OF_OPENING;
        if (allowance < 0) {
            throw new IllegalArgumentException(
                    "the PDF is a decompression bomb: its pages unpack to over %d times its size"
                            .formatted(TIMES_THE_FILE));
        }
    }

    /** The stream's size when unpacked, which is found without holding it. */
    static long size(COSStream stream) throws IOException {
        int most = COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE)) ? MOST_FOR_AN_IMAGE : MOST;
        List<COSName> filters = new PDStream(stream)
                .getFilters().stream()
                        .takeWhile(filter -> PACKINGS.contains(filter.getName()))
                        .toList();
        long size = stream.getLength();
        var kept = new ByteArrayOutputStream();
        for (int i = 0; i < filters.size(); i++) {
            OutputStream sink = i + 1 < filters.size() ? kept : OutputStream.nullOutputStream();
            try (InputStream packed =
                            i == 0 ? stream.createRawInputStream() : new ByteArrayInputStream(kept.toByteArray());
                    var counted = new ThresholdingOutputStream(
                            most,
                            _ -> {
                                throw new IllegalArgumentException(
                                        "the PDF is a decompression bomb: one stream unpacks to over %d MB"
                                                .formatted(most >> 20));
                            },
                            _ -> sink)) {
                kept.reset();
                FilterFactory.INSTANCE.getFilter(filters.get(i)).decode(packed, counted, stream, i);
                size = counted.getByteCount();
            }
        }
        return size;
    }

    /** PDFBox reads a corrupt stream as far as it can, and says nothing of the rest. */
    static boolean isCorrupt(COSStream stream) throws IOException {
        if (stream.getLength() == 0 || !new PDStream(stream).getFilters().equals(List.of(COSName.FLATE_DECODE))) {
            return false;
        }
        try (InputStream unpacked = new InflaterInputStream(stream.createRawInputStream())) {
            unpacked.transferTo(OutputStream.nullOutputStream());
            return false;
        } catch (ZipException | EOFException _) {
            return true;
        }
    }
}
