package org.headnote.mcp.jurisd;

import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.mcp.Format;
import org.headnote.research.Authority;
import org.headnote.research.Gaps;
import org.headnote.research.Identification;
import org.headnote.research.Provenance;

/** The parts that text, Markdown and HTML results share. */
final class Prose {
    private Prose() {}

    static String detail(String words, Format format) {
        return (format == Format.TEXT ? "\n   " : " - ") + format.escaped(words);
    }

    static String code(String words, Format format) {
        return format == Format.MARKDOWN
                ? "`" + words.replace('`', '\'').replaceAll("\\s+", " ") + "`"
                : format.escaped(words);
    }

    /** The copy that the authority's URL is of. */
    static Optional<Authority.Copy> copy(Authority authority) {
        return authority.sources().stream()
                .min(Comparator.comparing(copy -> !Objects.equals(copy.url(), authority.url())));
    }

    static List<String> verdict(Identification found) {
        return Streams.concat(
                        Stream.of("Verdict: " + found.verdict().code().replace('_', ' ')
                                + (found.authority() == null
                                        ? ""
                                        : ", " + found.authority().citation()) + "."),
                        found.problems().stream().map(problem -> "Problem: " + problem.evidence()),
                        found.candidates().stream().map(candidate -> "Candidate: " + candidate.citation()))
                .toList();
    }

    static List<String> gaps(Gaps coverage) {
        return Streams.concat(
                        coverage.gaps().stream(),
                        Stream.ofNullable(coverage.newest())
                                .map(date -> "The newest document held there is of " + date + "."),
                        coverage.searchByHand().stream().map(url -> "Search by hand: " + url))
                .toList();
    }

    /** Everything that qualifies an answer about these documents, after {@code first}. */
    static List<String> notes(List<String> first, Provenance provenance, Stream<Authority> shown) {
        return Streams.concat(
                        first.stream(),
                        provenance.notes().stream(),
                        provenance.asked().stream().map(attempt -> "Asked " + attempt.text()),
                        provenance.leads().stream()
                                .map(lead -> "%s also lists: %s %s %s"
                                        .formatted(
                                                lead.source(),
                                                lead.title(),
                                                String.join("; ", lead.citations()),
                                                Strings.nullToEmpty(lead.url()))
                                        .strip()),
                        provenance.links().stream().map(url -> "Look at " + url),
                        shown.flatMap(authority -> authority.sources().stream()
                                .flatMap(copy -> Stream.concat(
                                        Stream.ofNullable(copy.warning())
                                                .map(warning -> authority.title() + ": " + warning),
                                        Stream.ofNullable(copy.attribution())
                                                .map(credit -> "Source: %s (%s)".formatted(credit, copy.licence()))))),
                        Stream.of("Searched " + provenance.searched() + "."))
                .distinct()
                .toList();
    }

    static Provenance noting(Provenance provenance, Stream<String> more) {
        return new Provenance(
                Stream.concat(provenance.notes().stream(), more).toList(),
                provenance.searched(),
                provenance.asked(),
                provenance.leads(),
                provenance.links());
    }
}
