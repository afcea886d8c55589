package org.headnote.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Json;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/**
 * A corpus copied several times as plain records. Each copy has citations of its own, and points half of its links at the
 * first copy's, so the graph grows wider and its leading cases more cited.
 */
record Growth(Sample sample) {
    /** Above the highest page or number in nearly any volume or year. */
    private static final int STRIDE = 3000;

    /** More would need numbers of six digits, which are not citations. */
    static final int MOST_COPIES = 30;

    record PlainRecord(
            String id,
            String title,
            List<String> citations,
            String type,
            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String date,
            String text) {}

    /** Returns one file for each copy. */
    List<Path> write(Path folder, int copies) throws IOException {
        var files = new ArrayList<Path>();
        for (int copy = 0; copy < copies; copy++) {
            files.add(write(folder.resolve("copy-" + copy + ".jsonl"), copy, sample.documents()));
        }
        return files;
    }

    static Path write(Path file, int copy, List<EnrichedDocument> documents) throws IOException {
        var random = new Random(copy);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (EnrichedDocument document : documents) {
                Particulars own = document.particulars();
                out.write(Json.MAPPER.writeValueAsBytes(new PlainRecord(
                        id(document, copy),
                        own.title(),
                        own.citations().stream()
                                .map(cite -> moved(cite.text(), cite, copy))
                                .toList(),
                        own.type().code(),
                        own.jurisdiction(),
                        own.court(),
                        own.date(),
                        text(document, copy, random))));
                out.write('\n');
            }
        }
        return file;
    }

    static String id(EnrichedDocument document, int copy) {
        return copy + "-" + document.key();
    }

    private static String text(EnrichedDocument document, int copy, Random random) {
        List<Boolean> moving = document.authorities().stream()
                .map(authority -> authority.law() == null && random.nextBoolean())
                .toList();
        var text = new StringBuilder();
        int reached = 0;
        for (EnrichedDocument.Reference reference : document.references()) {
            if (reference.authority() >= 0 && moving.get(reference.authority()) && reference.start() >= reached) {
                String written = document.text().substring(reference.start(), reference.end());
                for (Cite cite :
                        document.authorities().get(reference.authority()).citations()) {
                    written = moved(written, cite, copy);
                }
                text.append(document.text(), reached, reference.start()).append(written);
                reached = reference.end();
            }
        }
        return text.append(document.text(), reached, document.text().length()).toString();
    }

    /** The number follows the series, where a volume would follow a bracket or a comma. */
    static String moved(String written, Cite cite, int copy) {
        return written.replaceFirst(
                "(?<=[\\p{L}.] )" + cite.number() + "\\b", String.valueOf(cite.number() + copy * STRIDE));
    }
}
