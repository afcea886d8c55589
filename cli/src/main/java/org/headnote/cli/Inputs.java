package org.headnote.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Publishers;
import picocli.CommandLine.Parameters;

/** The paths given to a command that reads documents. */
final class Inputs {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Judgments and legislation: files, folders or archives, compressed or not. Ingest also takes the names of sources, such as oalc.")
    private List<Path> paths = List.of();

    /** Takes out the arguments that name sources. A file or folder of the same name comes first. */
    List<Crawled> sources() {
        Map<Boolean, List<Path>> named = paths.stream()
                .collect(partitioningBy(path ->
                        !Files.exists(path) && Publishers.named(path.toString()).isPresent()));
        paths = requireNonNull(named.get(false));
        return requireNonNull(named.get(true)).stream()
                .map(path -> Choosing.crawled(path.toString()))
                .toList();
    }

    boolean isEmpty() {
        return paths.isEmpty();
    }

    LocalFiles files() throws IOException {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new IllegalArgumentException("no such file or folder: " + path);
            }
        }
        LocalFiles files = LocalFiles.under(paths);
        if (files.sources().isEmpty()) {
            throw new IllegalArgumentException(
                    "nothing to read in %s: it has no PDF, Word, RTF, HTML, XML, EPUB, JSON or text file, and no CourtListener tables"
                            .formatted(paths.stream().map(Path::toString).collect(joining(", "))));
        }
        return files;
    }
}
