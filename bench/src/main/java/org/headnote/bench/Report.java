package org.headnote.bench;

import java.io.PrintStream;

/** Prints figures as they are measured. */
record Report(PrintStream out) {
    void heading(String text) {
        out.printf("%n%s%n", text);
    }

    void figure(String name, double value) {
        out.printf("  %-40s %8.2f%n", name, value);
    }

    void beside(String name, double value, String baseline, double baseValue) {
        out.printf("  %-40s %8.2f   %.2f times %s (%.2f)%n", name, value, value / baseValue, baseline, baseValue);
    }

    void latency(String name, Timings timings) {
        out.printf("  %-40s %8.2f   95th percentile %.2f%n", name, timings.percentile(50), timings.percentile(95));
    }
}
