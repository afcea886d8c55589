package org.headnote.indexer;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.headnote.crawler.Source;
import org.headnote.crawler.courtlistener.BulkExport;
import org.headnote.crawler.files.Contents;
import org.headnote.crawler.files.JsonRecords;
import org.headnote.crawler.files.LocalFiles;
import org.headnote.schemas.Failure;
import org.headnote.store.Failures;

/** Tries failures again: from their files, which the user may have mended, or else from the bytes that were kept. */
public final class Retry {
    private Retry() {}

    /** Returns those that still fail. */
    public static List<Failure> run(List<Failure> failures, Runner runner, Progress progress) throws IOException {
        var files = new LinkedHashSet<Path>();
        var gone = new LinkedHashSet<String>();
        for (Failure failure : failures) {
            Path input = Path.of(failure.origin().input());
            if (Files.exists(input)) {
                files.add(input);
            } else if (failure.original() == null
                    && (input.isAbsolute() || failure.origin().file().startsWith("https://"))
                    && BulkExport.containing(input).isEmpty()) {
                gone.add(failure.origin().input());
            }
            runner.store()
                    .failures()
                    .get(failure.id())
                    .flatMap(Failure::asOriginal)
                    .ifPresent(original -> runner.publish(List.of(original)));
        }
        var sources = new ArrayList<>(LocalFiles.under(List.copyOf(files)).sources());
        gone.forEach(input -> sources.add(new Kept(input, runner.store().failures())));
        Ingest.run(sources, runner, false, progress);
        Set<String> ids = failures.stream().map(Failure::id).collect(toSet());
        return runner.store().failures().list().stream()
                .filter(failure -> ids.contains(failure.id()))
                .toList();
    }

    /** What failed in a file that is now gone. */
    private record Kept(String input, Failures failures) implements Source {
        @Override
        public long size() {
            return 0;
        }

        @Override
        public Optional<String> fingerprint() {
            return Optional.of("kept");
        }

        @Override
        public void read(Sink sink) {
            failures.list().stream()
                    .filter(failure -> failure.original() == null
                            && failure.origin().input().equals(input))
                    .flatMap(failure -> failures.get(failure.id()).stream())
                    .forEach(failure -> {
                        if (failure.content().length == 0) {
                            sink.failed(failure);
                        } else if (failure.origin().line() == 0) {
                            reread(failure, sink);
                        } else {
                            JsonRecords.read(failure.content(), failure.origin(), 0, sink);
                        }
                    });
        }

        private static void reread(Failure failure, Sink sink) {
            try {
                Contents.reread(failure.content(), failure.origin(), sink);
            } catch (IOException e) {
                sink.failed(failure);
            }
        }
    }
}
