package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Coverage;
import org.headnote.research.DraftCheck;
import org.headnote.research.Evidence;
import org.headnote.research.Excerpt;
import org.headnote.research.FindStatutes;
import org.headnote.research.Footprint;
import org.headnote.research.Gaps;
import org.headnote.research.Identification;
import org.headnote.research.Lookup;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Read;
import org.headnote.research.ReadProvision;
import org.headnote.research.Search;
import org.headnote.research.SearchLegislation;
import org.headnote.schemas.Coded;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Ruling;
import org.jspecify.annotations.Nullable;

/** Answers set out for a person at a terminal. */
final class Reports {
    private final StringJoiner lines = new StringJoiner("\n");

    private Reports() {}

    static String of(Search.Answer answer, int offset) {
        var report = new Reports().open(answer.coverage());
        int place = offset;
        for (Search.Result result : answer.results()) {
            report.hit(++place + ". ", result.document(), result.excerpt());
        }
        return report.close(answer.provenance(), null);
    }

    static String of(SearchLegislation.Answer answer, int offset) {
        var report = new Reports();
        int place = offset;
        for (SearchLegislation.Result result : answer.results()) {
            report.lines.add("%d. %s (%s)"
                    .formatted(
                            ++place,
                            result.document().title(),
                            result.currency().summary()));
            report.source(result.document(), "   ");
            FindStatutes.Match best = result.provision();
            report.lines.add(best == null ? "" : "   %s: %s\n".formatted(best.pinpoint(), best.snippet()));
        }
        return report.close(answer.provenance(), null);
    }

    static String of(ReadProvision.Answer answer) {
        var report = new Reports().identify(answer.identification());
        if (answer.pinpoint() != null) {
            report.lines.add(String.join(" > ", answer.breadcrumb()) + "\n\n" + answer.text() + "\n");
            report.lines.add("Versions held: %s. Held cases that cite it: %,d"
                    .formatted(String.join(", ", answer.versions()), answer.citedBy()));
        }
        return report.close(answer.provenance(), answer.nextCursor());
    }

    static String of(Lookup.Answer answer) {
        var report = new Reports().identify(answer.identification());
        Footprint footprint = answer.footprint();
        if (footprint != null) {
            Stream.concat(footprint.negative().stream(), footprint.history().stream())
                    .forEach(evidence -> report.evidence(evidence, ""));
            report.lines.add("Held cases that cite it: %,d".formatted(answer.citedBy()));
            ImmutableMap.of(
                            "Treatment",
                            footprint.byTreatment(),
                            "Courts",
                            footprint.byCourt(),
                            "Years",
                            footprint.byYear(),
                            "Most cited at",
                            footprint.mostCited())
                    .forEach((name, counts) -> {
                        if (!counts.isEmpty()) {
                            report.lines.add(name + ": "
                                    + counts.stream()
                                            .map(count -> count.of() + " (" + count.cases() + ")")
                                            .collect(joining(", ")));
                        }
                    });
            report.lines.add("Authority score %.2f: %s\n".formatted(footprint.score(), footprint.scoreExplained()));
        }
        return report.close(answer.provenance(), null);
    }

    static String of(DraftCheck.Answer answer) {
        var report = new Reports();
        report.lines.add(answer.summary() + "\n");
        for (DraftCheck.Checked one : answer.authorities()) {
            report.lines.add("%s, line %d: %s".formatted(shouted(one.verdict()), one.line(), one.cited()));
            for (Problem problem : one.problems()) {
                report.lines.add("   %s: %s".formatted(shouted(problem.kind()), problem.evidence()));
                if (problem.correction() != null) {
                    report.lines.add("   Correction: " + problem.correction());
                }
            }
            one.notes().forEach(note -> report.lines.add("   " + note));
            one.links().forEach(link -> report.lines.add("   By hand: " + link));
            report.lines.add("");
        }
        return report.close(answer.provenance(), null);
    }

    private static String shouted(Coded value) {
        return value.name().replace('_', ' ');
    }

    private void evidence(Evidence evidence, String indent) {
        lines.add("%s%s. At %s of %s:"
                .formatted(
                        indent,
                        shouted(evidence.treatment())
                                + evidence.summary()
                                        .substring(evidence.treatment().code().length()),
                        evidence.pinpoint(),
                        evidence.by().equals(evidence.source()) ? "that case" : evidence.source()));
        lines.add(indent + "   " + evidence.sentence()
                + (evidence.caveat() == null ? "" : " [" + evidence.caveat() + "]") + "\n");
    }

    private Reports open(Gaps coverage) {
        coverage.gaps().forEach(gap -> lines.add("GAP: " + gap));
        lines.add("Newest held: %s. By hand: %s\n"
                .formatted(
                        requireNonNullElse(coverage.newest(), "none dated"),
                        String.join(" ", coverage.searchByHand())));
        return this;
    }

    static String of(Read.Answer answer) {
        var report = new Reports().identify(answer.identification());
        if (answer.pinpoint() != null) {
            report.lines.add("At " + answer.pinpoint() + ":\n\n" + answer.text() + "\n");
        }
        answer.keyPassages()
                .forEach(key -> report.lines.add("%s, at %s: %s\n"
                        .formatted(
                                shouted(key.part()),
                                key.opening().pinpoint(),
                                key.opening().snippet())));
        return report.close(answer.provenance(), answer.nextCursor());
    }

    static String of(CitedBy.Answer answer) {
        var report = new Reports().open(answer.coverage()).identify(answer.identification());
        if (answer.total() > 0) {
            report.lines.add("Listed: %,d\n".formatted(answer.total()));
        }
        for (CitedBy.Citing citing : answer.results()) {
            report.hit("-  ", citing.document(), citing.excerpt());
            if (citing.counterpart() != null) {
                report.lines.add("   Cites its " + citing.counterpart() + "\n");
            }
            Optional.ofNullable(citing.evidence())
                    .filter(evidence -> evidence.basis() != Ruling.Basis.DISCUSSION)
                    .ifPresent(evidence -> report.evidence(evidence, "   "));
        }
        return report.close(answer.provenance(), answer.nextCursor());
    }

    static String of(Coverage.Answer answer) {
        var report = new Reports();
        for (Coverage.Row row : answer.holdings()) {
            String years = row.firstYear() == null
                    ? "undated"
                    : row.firstYear()
                            + (row.firstYear().equals(row.lastYear()) ? "" : "-" + row.lastYear())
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
        lines.add(shouted(identification.verdict()) + (authority == null ? "" : ": " + authority.citation()));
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
        provenance
                .leads()
                .forEach(lead -> lines.add("From %s%s: %s\n   %s\n"
                        .formatted(
                                lead.source(),
                                lead.held() ? "" : ", not held",
                                (lead.title() + " " + String.join("; ", lead.citations())).strip(),
                                Stream.of(lead.court(), lead.date(), lead.url())
                                        .filter(Objects::nonNull)
                                        .collect(joining(" | ")))));
        provenance.asked().forEach(attempt -> lines.add("Asked " + attempt.text()));
        provenance.links().forEach(link -> lines.add("By hand: " + link));
        provenance.notes().forEach(note -> lines.add("Note: " + note));
        if (cursor != null) {
            lines.add("There is more: add --cursor " + cursor);
        }
        return lines.add("Searched: " + provenance.searched()).toString();
    }
}
