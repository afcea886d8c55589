package org.headnote.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The launcher, run as a user runs it. */
record Product(Map<String, String> settings) {
    static Product in(Path data) {
        return new Product(Map.of("HEADNOTE_DATA", data.toString()));
    }

    ProcessBuilder command(List<String> arguments) {
        var builder =
                new ProcessBuilder(Stream.concat(Stream.of(System.getProperty("headnote.command")), arguments.stream())
                        .toList());
        // The user's own data must stay out of reach.
        builder.environment().keySet().removeIf(name -> name.startsWith("HEADNOTE_") && !name.startsWith("HEADNOTE_J"));
        builder.environment().keySet().removeAll(Set.of("MCP_TRANSPORT", "AUTH_MODE"));
        // Thousands of made-up questions are not for the publishers.
        builder.environment().put("HEADNOTE_OFFLINE", "true");
        builder.environment().putAll(settings);
        return builder;
    }

    private ProcessBuilder quiet(List<String> arguments) {
        return command(arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    void run(List<String> arguments) throws IOException, InterruptedException {
        finish(quiet(arguments));
    }

    private static void finish(ProcessBuilder command) throws IOException, InterruptedException {
        int exit = command.start().waitFor();
        if (exit > 1) {
            throw new IOException(
                    "headnote %s exited with %d".formatted(command.command().get(1), exit));
        }
    }

    ProcessBuilder ingestCommand(List<Path> paths) {
        return quiet(Stream.concat(Stream.of("ingest"), paths.stream().map(Path::toString))
                .toList());
    }

    void ingest(List<Path> paths) throws IOException, InterruptedException {
        finish(ingestCommand(paths));
    }
}
