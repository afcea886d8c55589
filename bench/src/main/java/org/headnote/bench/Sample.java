package org.headnote.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.indexer.Extraction;
import org.headnote.indexer.Pipeline;
import org.headnote.indexer.Progress;
import org.headnote.ocr.OcrSettings;
import org.headnote.schemas.EnrichedDocument;

/** A corpus in memory, from which the baselines are built and the questions drawn. */
record Sample(List<EnrichedDocument> documents, double megabytes) {
    static Sample of(List<Path> paths) throws IOException {
        var documents = new ArrayList<EnrichedDocument>();
        Extraction.run(
                LocalFiles.under(paths).sources(),
                OcrSettings.USUAL,
                outcome -> {
                    if (outcome instanceof Pipeline.Enriched enriched) {
                        documents.add(enriched.document());
                    }
                },
                Progress.SILENT);
        if (documents.isEmpty()) {
            throw new IOException("there are no documents in " + paths);
        }
        return new Sample(
                documents,
                documents.stream()
                                .mapToLong(document -> document.text().getBytes(UTF_8).length)
                                .sum()
                        / 1e6);
    }

    List<String> texts() {
        return documents.stream().map(EnrichedDocument::text).toList();
    }
}
