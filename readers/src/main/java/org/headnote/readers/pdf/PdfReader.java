package org.headnote.readers.pdf;

import java.util.ArrayList;
import org.headnote.schemas.Causes;
import java.io.IOException;
import com.google.common.collect.Iterables;
import com.google.common.base.Joiner;
import java.util.List;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;
import org.headnote.readers.Transcriber;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.headnote.schemas.Page;
/** Reads a PDF from its text layer, and has the pages that lack a sound one transcribed. */
public final class PdfReader {
private static final int OPENING_PAGES = 4;
private static final int MOST_WORDS = 3_000_000;
private static final int FEWEST_WORDS_TO_A_PAGE = 20;

private record Layers(List<Page> pages, List<Integer> scanned) {}

private PdfReader() {}

public static Loose read(byte[] pdf, Transcriber transcriber) {
Layers layers = layers(pdf, Integer.MAX_VALUE);
var pages = new ArrayList<>(layers.pages());
List<Integer> scanned = layers.scanned();
List<Page> transcribed = scanned.isEmpty() ? List.of() : transcriber.transcribe(pdf, scanned);
for (int i = 0; i < scanned.size(); i++) { pages.set(scanned.get(i), transcribed.get(i)); }
Manuscript manuscript = Typescript.of(pages);
if (manuscript.text().isEmpty()) {
throw new IllegalArgumentException(scanned.isEmpty() ? "the PDF has no text: its pages are blank" : "the PDF has no text layer, and OCR found no text in it"); }
return new Loose(manuscript.text(), manuscript.layout(), warnings(pages, scanned)); }

/** The first few pages, without OCR. */
public static Loose opening(byte[] pdf) {
return Loose.of(Typescript.of(layers(pdf, OPENING_PAGES).pages())); }

/** The indexes of the pages that {@link #read} will ask to have transcribed. */
public static List<Integer> scannedPages(byte[] pdf) {
return layers(pdf, Integer.MAX_VALUE).scanned(); }

/** Opens a PDF, or refuses it with the cause. */
public static PDDocument open(byte[] pdf) {
return WholePdf.open(pdf); }

private static Layers layers(byte[] pdf, int mostPages) {
var layers = new Layers(new ArrayList<>(), new ArrayList<>());
int words = 0;
try (PDDocument document = open(pdf)) {
for (PDPage source : Iterables.limit(document.getPages(), mostPages)) {
TextLayer layer = TextLayer.of(source, layers.pages().size() + 1);
Page page = layer.page();
if (Scans.needsOcr(page, layer.picturedShare(), layer.outlines())) {
layers.scanned().add(layers.pages().size());
page = new Page(page.width(), page.height(), List.of(), null); }
layers.pages().add(page);
words += words(page);
if (words > MOST_WORDS) { throw new IllegalArgumentException("the PDF has over %,d words".formatted(MOST_WORDS)); } }
} catch (IOException e) {
throw new IllegalArgumentException("the PDF is damaged: " + Causes.of(e), e);
} catch (StackOverflowError e) {
throw new IllegalArgumentException("the PDF's objects are nested too deeply", e); }
return layers; }

private static List<String> warnings(List<Page> pages, List<Integer> scanned) {
var warnings = new ArrayList<String>();
int words = pages.stream().mapToInt(PdfReader::words).sum();
if (words < FEWEST_WORDS_TO_A_PAGE * pages.size()) {
warnings.add("Only %d words were read from this %d-page PDF, so text may be missing.".formatted(words, pages.size())); }
List<Integer> unread = scanned.stream().filter(index -> words(pages.get(index)) == 0).map(index -> index + 1).toList();
if (!unread.isEmpty()) {
warnings.add("No text could be read from the image on these pages of the PDF: %s%s.".formatted(
Joiner.on(", ").join(Iterables.limit(unread, 20)), unread.size() > 20 ? " and others" : "")); }
return warnings; }

private static int words(Page page) {
return page.lines().stream().mapToInt(line -> line.words().size()).sum(); } }
