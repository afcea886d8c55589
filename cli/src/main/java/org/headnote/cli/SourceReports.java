package org.headnote.cli;

import java.util.StringJoiner;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.crawl.SourceState;

/** Sources and their runs, in words. */
final class SourceReports {
    private SourceReports() {}

    static String of(Logbook.Run run) {
        return "%s: %s, with %,d fetched%s%s%s"
                .formatted(
                        (run.source() + " " + run.selection()).strip(),
                        run.result().code().replace('_', ' '),
                        run.fetched(),
                        run.failed() == 0 ? "" : ", %,d failed".formatted(run.failed()),
                        run.withdrawn() == 0 ? "" : ", %,d withdrawn".formatted(run.withdrawn()),
                        run.cause() == null ? "." : " (" + run.cause() + ").");
    }

    static String of(SourceState source, boolean inFull) {
        var lines = new StringJoiner("\n  ");
        lines.add("%s: %s (%s)".formatted(source.name(), source.title(), String.join(", ", source.uses())));
        lines.add(source.terms());
        lines.add(
                source.whyOff() != null
                        ? "Off: " + source.whyOff() + "."
                        : source.running() ? "On, and running now." : "On.");
        source.runs().stream()
                .limit(inFull ? Long.MAX_VALUE : 1)
                .forEach(run -> lines.add(run.started().substring(0, 16) + "Z " + of(run)));
        if (inFull) {
            source.unconfirmed().forEach(name -> lines.add("Seems withdrawn: " + name));
            source.withdrawn().forEach(name -> lines.add("Hidden: " + name));
        }
        if (!source.unconfirmed().isEmpty()) {
            lines.add("%,d seem withdrawn. `headnote sources %s --withdraw` hides them, and --keep leaves them."
                    .formatted(source.unconfirmed().size(), source.name()));
        }
        return lines.toString();
    }
}
