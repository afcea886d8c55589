package org.headnote.bench;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.headnote.citations.Country;
import org.headnote.citations.Reading;

/** Finding and resolving citations on one core, beside Lucene's analysis of the same text. */
record CitationSpeed(Sample sample, Report report) {
    private static final int HOSTILE_LENGTH = 10_000_000;
    private static final List<String> HOSTILE =
            List.of("7", "1 2 ", "[(", "(2011) ", "A", "AB CD ", "s 1 ", "A v ", "Id. ", "§", "Act ", "1 U.S. 1 ");

    void measure() throws IOException, InterruptedException {
        report.heading("Citations, on one core");
        double reading = Double.MAX_VALUE;
        double analysis = Double.MAX_VALUE;
        // The first round only warms the compiler.
        for (int round = 0; round < 2; round++) {
            reading = Timings.seconds(() -> sample.documents()
                    .forEach(document -> Reading.of(
                            document.text(),
                            document.particulars().country(),
                            document.particulars().title())));
            analysis = Timings.seconds(this::analyse);
        }
        double speed = sample.megabytes() / reading;
        report.beside("found and resolved, MB/s", speed, "EnglishAnalyzer", sample.megabytes() / analysis);
        for (String piece : HOSTILE) {
            String line = piece.repeat(HOSTILE_LENGTH / piece.length());
            report.beside(
                    "10 MB of \"%s\", s".formatted(piece),
                    Timings.seconds(() -> Reading.of(line, Country.US)),
                    "ordinary text",
                    HOSTILE_LENGTH / 1e6 / speed);
        }
    }

    private void analyse() throws IOException {
        try (var analyzer = new EnglishAnalyzer()) {
            for (String text : sample.texts()) {
                try (TokenStream tokens = analyzer.tokenStream("", text)) {
                    tokens.reset();
                    while (tokens.incrementToken()) {}
                    tokens.end();
                }
            }
        }
    }
}
