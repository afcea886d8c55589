package org.headnote.readers.pdf;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.headnote.schemas.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.io.OutputStream;
import java.util.Set;
import com.google.common.base.Joiner;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
/** Opens a PDF only if all of it is there. Left to itself, PDFBox passes over lost pages and unpacks whatever it is given. */
final class WholePdf extends PDFParser {
static final int MOST_PAGES = 10_000;
private static final int MOST_UNPACKED = 64 << 20;
private static final int MOST_UNPACKED_IMAGE = 256 << 20;
private static final int BEST_DEFLATION = 1032;
private static final int END = 1 << 16;
private static final Set<COSName> PACKINGS = Set.of(COSName.FLATE_DECODE, COSName.FLATE_DECODE_ABBREVIATION, COSName.LZW_DECODE, COSName.LZW_DECODE_ABBREVIATION,
COSName.RUN_LENGTH_DECODE, COSName.RUN_LENGTH_DECODE_ABBREVIATION, COSName.ASCII85_DECODE, COSName.ASCII85_DECODE_ABBREVIATION, COSName.ASCII_HEX_DECODE, COSName.ASCII_HEX_DECODE_ABBREVIATION);

private WholePdf(byte[] pdf) throws IOException { super(new RandomAccessReadBuffer(pdf)); }

static PDDocument open(byte[] pdf) {
if (!new String(pdf, 0, Math.min(pdf.length, 1024), ISO_8859_1).contains("%PDF-")) {
throw new IllegalArgumentException("the file is not a PDF: it does not begin with %PDF"); }
String end = new String(pdf, Math.max(0, pdf.length - END), Math.min(pdf.length, END), ISO_8859_1);
if (end.lastIndexOf("%%EOF") <= end.lastIndexOf(" obj")) {
throw new IllegalArgumentException("the PDF is truncated: it ends too soon, as if its download was cut short"); }
try {
return new WholePdf(pdf).parse();
} catch (InvalidPasswordException e) {
throw new IllegalArgumentException("the PDF is encrypted, and needs a password to open", e);
} catch (IOException e) {
throw new IllegalArgumentException("the PDF is damaged: " + Causes.of(e), e); } }

@Override
protected void checkPages(COSDictionary root) throws IOException {
super.checkPages(root); }

@Override
protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
COSStream stream = super.parseCOSStream(dictionary);
// Cross-references are never encrypted, and are unpacked without being dereferenced.
if (dictionary.containsKey(COSName.W)) { checkSize(stream); }
return stream; }

@Override
public @Nullable COSBase dereferenceCOSObject(COSObject reference) throws IOException {
COSBase object = super.dereferenceCOSObject(reference);
if (object instanceof COSStream stream) { checkSize(stream); }
return object; }

private static void checkSize(COSStream stream) throws IOException {
int most = COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE)) ? MOST_UNPACKED_IMAGE : MOST_UNPACKED;
List<COSName> filters = new PDStream(stream).getFilters().stream().takeWhile(PACKINGS::contains).toList();
if (filters.equals(List.of(COSName.FLATE_DECODE)) && stream.getLength() < most / BEST_DEFLATION) { return; }
InputStream packed = stream.createRawInputStream();
for (int i = 0; i < filters.size(); i++) {
var kept = new ByteArrayOutputStream();
OutputStream sink = i + 1 < filters.size() ? kept : OutputStream.nullOutputStream();
FilterFactory.INSTANCE.getFilter(filters.get(i)).decode(packed, new ThresholdingOutputStream(most, _ -> {
throw new IllegalArgumentException("the PDF is a decompression bomb: one stream unpacks to over %d MB".formatted(most >> 20)); }, _ -> sink), stream, i);
packed = new ByteArrayInputStream(kept.toByteArray()); } } }
