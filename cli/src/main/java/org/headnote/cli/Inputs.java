package org.headnote.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.headnote.crawler.files.LocalFiles;
import picocli.CommandLine.Parameters;

/** The paths given to a command that reads documents. */
final class Inputs {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "Judgments and legislation: files, folders or archives, compressed or not.")
    private List<Path> paths = List.of();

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
