package org.headnote.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The launcher, run as a user runs it. */
record Product(Map<String, String> settings) {
    ProcessBuilder command(List<String> arguments) {
        var builder =
                new ProcessBuilder(Stream.concat(Stream.of(System.getProperty("headnote.command")), arguments.stream())
                        .toList());
        // The user's own data must stay out of reach.
        builder.environment().keySet().removeAll(Set.of("HEADNOTE_DATA", "HEADNOTE_KAFKA", "HEADNOTE_ELASTICSEARCH"));
        builder.environment().putAll(settings);
        return builder;
    }

    void run(List<String> arguments) throws IOException, InterruptedException {
        int exit = command(arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (exit > 1) {
            throw new IOException("headnote %s exited with %d".formatted(arguments.getFirst(), exit));
        }
    }

    void ingest(List<Path> paths) throws IOException, InterruptedException {
        run(Stream.concat(Stream.of("ingest"), paths.stream().map(Path::toString))
                .toList());
    }
}
