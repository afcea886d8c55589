package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Coverage;
import org.headnote.research.Excerpt;
import org.headnote.research.Identification;
import org.headnote.research.Lookup;
import org.headnote.research.Provenance;
import org.headnote.research.Read;
import org.headnote.research.Search;
import org.headnote.schemas.Opinion;
import org.jspecify.annotations.Nullable;

/** Answers set out for a person at a terminal. */
final class Reports {
    private final StringJoiner lines = new StringJoiner("\n");

    private Reports() {}

    static String of(Search.Answer answer, int offset) {
        var report = new Reports();
        int place = offset;
        for (Search.Result result : answer.results()) {
            report.hit(++place + ". ", result.document(), result.excerpt());
        }
        return report.close(answer.provenance(), null);
    }

    static String of(Lookup.Answer answer) {
        var report = new Reports().identify(answer.identification());
        if (answer.identification().authority() != null) {
            report.lines.add("Held cases that cite it: %,d\n".formatted(answer.citedBy()));
        }
        return report.close(answer.provenance(), null);
    }

    static String of(Read.Answer answer) {
        var report = new Reports().identify(answer.identification());
        if (answer.pinpoint() != null) {
            report.lines.add("At " + answer.pinpoint() + ":\n\n" + answer.text() + "\n");
        }
        return report.close(answer.provenance(), answer.nextCursor());
    }

    static String of(CitedBy.Answer answer) {
        var report = new Reports().identify(answer.identification());
        if (answer.total() > 0) {
            report.lines.add("Held cases that cite it: %,d\n".formatted(answer.total()));
        }
        answer.results().forEach(citing -> report.hit("-  ", citing.document(), citing.excerpt()));
        return report.close(answer.provenance(), answer.nextCursor());
    }

    static String of(Coverage.Answer answer) {
        var report = new Reports();
        for (Coverage.Row row : answer.holdings()) {
            String years = row.firstYear() == null
                    ? "undated"
                    : row.firstYear() + "-" + row.lastYear()
                            + (row.undated() == 0 ? "" : ", and %,d undated".formatted(row.undated()));
            report.lines.add("%,9d  %-6s %s (%s; %s)"
                    .formatted(
                            row.documents(),
                            requireNonNullElse(row.jurisdiction(), "-"),
                            requireNonNullElse(row.courtName(), row.type().code()),
                            years,
                            row.source()));
            row.years().forEach(year -> report.lines.add("%,9d         %d".formatted(year.documents(), year.year())));
        }
        if (answer.documents() > 0) {
            report.lines.add("%,9d  in all%s\n"
                    .formatted(
                            answer.documents(),
                            answer.newest() == null ? "" : "; the newest is of " + answer.newest()));
        }
        return report.close(answer.provenance(), null);
    }

    private Reports identify(Identification identification) {
        Authority authority = identification.authority();
        lines.add(identification.verdict().code().replace('_', ' ').toUpperCase(Locale.ROOT)
                + (authority == null ? "" : ": " + authority.citation()));
        if (authority != null) {
            source(authority, "");
        }
        identification.problems().forEach(problem -> lines.add("PROBLEM: " + problem.evidence()));
        identification
                .candidates()
                .forEach(candidate -> lines.add("Candidate: %s  [%s]"
                        .formatted(
                                candidate.citation(),
                                candidate.held()
                                        ? candidate.sources().getFirst().ref()
                                        : "not held")));
        lines.add("");
        return this;
    }

    private void hit(String marker, Authority document, Excerpt excerpt) {
        String indent = " ".repeat(marker.length());
        String opinion = excerpt.opinion() == Opinion.Kind.UNSTATED
                ? ""
                : " (" + new Opinion(excerpt.opinion(), excerpt.author()).caption() + ")";
        lines.add(marker + document.citation() + " at " + excerpt.pinpoint() + opinion);
        source(document, indent);
        lines.add(indent + excerpt.snippet() + "\n");
    }

    private void source(Authority document, String indent) {
        String source = Stream.of(document.court(), document.date(), document.url())
                .filter(Objects::nonNull)
                .collect(joining(" | "));
        if (!source.isEmpty()) {
            lines.add(indent + source);
        }
    }

    private String close(Provenance provenance, @Nullable String cursor) {
        provenance.notes().forEach(note -> lines.add("Note: " + note));
        if (cursor != null) {
            lines.add("There is more: add --cursor " + cursor);
        }
        return lines.add("Searched: " + provenance.searched()).toString();
    }
}
