package org.headnote.bench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.util.Matrix;
import org.headnote.citations.Citation;
import org.headnote.citations.Cited;
import org.headnote.citations.Reading;
import org.headnote.crawler.Source;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.ocr.OcrSettings;
import org.headnote.ocr.Recogniser;
import org.headnote.readers.pdf.PdfReader;
import org.headnote.schemas.Page;

/** Scans pages of digital PDFs and reads them back, beside the {@code tesseract} command on the same images. */
record OcrSpeed(List<Path> paths, long seed, Report report) {
    private static final int PAGES = 20;
    private static final int FEWEST_CITATIONS = 2;

    private record Scan(String truth, Path image) {}

    void measure(Path scratch) throws IOException, InterruptedException {
        var scans = new ArrayList<Scan>();
        byte[] pdf = scan(scratch, scans);
        int cores = Runtime.getRuntime().availableProcessors();
        report.heading("OCR of %d pages scanned at %d dpi, askew and noisy, %d at once"
                .formatted(scans.size(), Scanner.DPI, cores));
        var recogniser = new Recogniser(OcrSettings.USUAL);
        recogniser.transcribe(pdf, Collections.nCopies(cores, 0));
        var ours = new ArrayList<String>();
        double seconds = Timings.seconds(() -> recogniser
                .transcribe(pdf, IntStream.range(0, scans.size()).boxed().toList())
                .forEach(page -> ours.add(text(page))));
        var theirs = new ArrayList<String>();
        double commands = Timings.seconds(() -> theirs.addAll(commands(scans, cores, scratch)));
        report.beside("pages a second", scans.size() / seconds, "tesseract", scans.size() / commands);
        report.beside("characters wrong, %", wrong(scans, ours), "tesseract", wrong(scans, theirs));
        report.beside("citations found, %", found(scans, ours), "tesseract", found(scans, theirs));
        report.figure(
                "citations on those pages",
                scans.stream().mapToInt(scan -> citations(scan.truth()).size()).sum());
    }

    /** Takes a page that cites cases from each PDF in turn, and returns them as one PDF. */
    private byte[] scan(Path scratch, List<Scan> scans) throws IOException {
        var random = new Random(seed);
        var files = new ArrayList<>(LocalFiles.under(paths).sources().stream()
                .map(Source::input)
                .filter(input -> input.endsWith(".pdf"))
                .toList());
        Collections.shuffle(files, random);
        try (var all = new PDDocument()) {
            var taken = new HashSet<String>();
            for (int tries = 0; scans.size() < PAGES && tries < 20 * PAGES && !files.isEmpty(); tries++) {
                try (PDDocument digital =
                        PdfReader.open(Files.readAllBytes(Path.of(files.get(tries % files.size()))))) {
                    int index = random.nextInt(digital.getNumberOfPages());
                    String truth = truth(digital, index);
                    if (citations(truth).size() >= FEWEST_CITATIONS && taken.add(truth)) {
                        Path image = Files.write(
                                scratch.resolve(scans.size() + ".jpg"), Scanner.scan(digital, index, random, all));
                        scans.add(new Scan(truth, image));
                    }
                }
            }
            if (scans.isEmpty()) {
                throw new IOException("the OCR benchmark needs digital PDFs that cite cases");
            }
            var bytes = new ByteArrayOutputStream();
            all.save(bytes);
            return bytes.toByteArray();
        }
    }

    /** Empty if the page prints letters that its text layer cannot name, since a right reading of those would count as wrong. */
    private static String truth(PDDocument digital, int index) throws IOException {
        var whole = new AtomicBoolean(true);
        var stripper = new PDFTextStripper() {
            @Override
            protected void showGlyph(Matrix place, PDFont font, int code, org.apache.pdfbox.util.Vector width)
                    throws IOException {
                if (font.toUnicode(code) == null) {
                    whole.set(false);
                }
                super.showGlyph(place, font, code, width);
            }
        };
        stripper.setSortByPosition(true);
        stripper.setStartPage(index + 1);
        stripper.setEndPage(index + 1);
        String text = stripper.getText(digital);
        return whole.get() ? text : "";
    }

    /** One single-threaded command to a core, each loading its model once for a list of images. */
    private static List<String> commands(List<Scan> scans, int cores, Path scratch)
            throws IOException, InterruptedException {
        var running = new LinkedHashMap<Path, Process>();
        for (List<Scan> share : Lists.partition(scans, Math.ceilDiv(scans.size(), cores))) {
            Path list = Files.write(
                    scratch.resolve("share-" + running.size()),
                    share.stream().map(scan -> scan.image().toString()).toList());
            var command = new ProcessBuilder(
                            "tesseract", list.toString(), list.toString(), "--dpi", String.valueOf(Scanner.DPI))
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            command.environment().put("OMP_THREAD_LIMIT", "1");
            running.put(list, command.start());
        }
        var pages = new ArrayList<String>();
        for (Map.Entry<Path, Process> command : running.entrySet()) {
            command.getValue().waitFor();
            Splitter.on('\f')
                    .splitToStream(Files.readString(Path.of(command.getKey() + ".txt")))
                    .limit(Files.readAllLines(command.getKey()).size())
                    .forEach(pages::add);
        }
        return pages;
    }

    private static String text(Page page) {
        return page.lines().stream()
                .map(line -> line.words().stream().map(Page.Word::text).collect(joining(" ")))
                .collect(joining("\n"));
    }

    /** Edit distance, leaving aside white space and the shapes of quotation marks and dashes. */
    private static double wrong(List<Scan> scans, List<String> read) {
        double edits = IntStream.range(0, scans.size())
                .map(i -> org.apache.commons.text.similarity.LevenshteinDistance.getDefaultInstance()
                        .apply(plain(scans.get(i).truth()), plain(read.get(i))))
                .sum();
        return 100
                * edits
                / scans.stream().mapToInt(scan -> plain(scan.truth()).length()).sum();
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Z}]", "")
                .replaceAll("[“”]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("[\\p{Pd}\\u00ad]", "-");
    }

    private static double found(List<Scan> scans, List<String> read) {
        double found = IntStream.range(0, scans.size())
                .map(i -> Sets.intersection(citations(scans.get(i).truth()), citations(read.get(i)))
                        .size())
                .sum();
        return 100
                * found
                / scans.stream()
                        .mapToInt(scan -> citations(scan.truth()).size())
                        .sum();
    }

    private static Set<String> citations(String text) {
        return Reading.of(text, null).authorities().stream()
                .flatMap(cited -> cited instanceof Cited.Case named ? named.citations().stream() : Stream.empty())
                .map(Citation::key)
                .collect(toSet());
    }
}
