package org.headnote.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.headnote.schemas.EnrichedDocument;

/** Ingest and questions on one machine, each beside bare Lucene on the same text. */
record OneMachine(Sample sample, Path scratch, Report report) {
    /** An index and its baseline. */
    record Built(Product product, BareLucene bare, double seconds) {}

    Built ingest(String name, List<Path> paths, int copies) throws IOException, InterruptedException {
        var bare = new BareLucene(scratch.resolve(name + "-bare"));
        Path data = scratch.resolve(name);
        Product product = Product.in(data);
        double megabytes = copies * sample.megabytes();
        double bareSeconds = Timings.seconds(() -> bare.index(Collections.nCopies(copies, sample.texts()).stream()
                .flatMap(List::stream)
                .toList()));
        double seconds = Timings.seconds(() -> product.ingest(paths));
        report.heading("Ingest of %,.0f MB".formatted(megabytes));
        report.beside("to searchable and linked, MB/s", megabytes / seconds, "bare Lucene", megabytes / bareSeconds);
        report.beside("disk with originals, MB", PathUtils.sizeOfDirectory(data) / 1e6, "the text", megabytes);
        report.figure("the same again, s", Timings.seconds(() -> product.ingest(paths)));
        return new Built(product, bare, seconds);
    }

    /** Copies are plain records, so the time is compared with that of one copy, and not of the files given. */
    Built grow(int copies) throws IOException, InterruptedException {
        List<Path> files = new Growth(sample).write(scratch, copies);
        double one =
                Timings.seconds(() -> Product.in(scratch.resolve("one-copy")).ingest(files.subList(0, 1)));
        Built grown = ingest("grown", files, copies);
        report.beside("%d copies, s".formatted(copies), grown.seconds(), "one copy", one);
        List<EnrichedDocument> documents = sample.documents();
        List<Path> another = List.of(
                Growth.write(scratch.resolve("another.jsonl"), copies, List.of(documents.get(documents.size() / 2))));
        report.figure(
                "one more document, s", Timings.seconds(() -> grown.product().ingest(another)));
        return grown;
    }
}
