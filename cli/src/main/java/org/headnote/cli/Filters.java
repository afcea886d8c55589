package org.headnote.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow a list of cases. */
final class Filters {
    @Option(
            names = "--jurisdiction",
            paramLabel = "CODE",
            description = "au, nz, in or us, or one within them such as nsw.")
    @Nullable
    String jurisdiction;

    @Option(names = "--court", paramLabel = "COURT", description = "A court's code or name.")
    @Nullable
    String court;

    @Option(names = "--from", paramLabel = "DATE", description = "The earliest year or date.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "DATE", description = "The latest year or date.")
    @Nullable
    String to;
}
