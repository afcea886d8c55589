package org.headnote.research.bibliography;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import java.text.Collator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.format.Styled;
import org.headnote.research.FormatRequest;
import org.headnote.research.Referee;
import org.headnote.schemas.Coded;
import org.headnote.schemas.Json;
import tools.jackson.databind.node.ObjectNode;

/** The forms in which a bibliography leaves. An entry that the index does not bear out says so in each. */
public enum Export implements Coded {
    BIBLATEX(".bib"),
    CSL_JSON(".csl.json"),
    AGLC4(".aglc4.md");

    private static final Escaper TEX = Escapers.builder()
            .addEscape('\\', "\\textbackslash{}")
            .addEscape('{', "\\textbraceleft{}")
            .addEscape('}', "\\textbraceright{}")
            .addEscape('~', "\\textasciitilde{}")
            .addEscape('^', "\\textasciicircum{}")
            .addEscape('&', "\\&")
            .addEscape('%', "\\%")
            .addEscape('$', "\\$")
            .addEscape('#', "\\#")
            .addEscape('_', "\\_")
            .addEscape('\n', " ")
            .addEscape('\r', " ")
            .build();
    /** BibLaTeX reads an address verbatim, so only what would end the field is encoded. */
    private static final Escaper ADDRESS = Escapers.builder()
            .addEscape('{', "%7B")
            .addEscape('}', "%7D")
            .addEscape('\\', "%5C")
            .addEscape('\n', "")
            .addEscape('\r', "")
            .build();
    /** AGLC4 rule 1.13. */
    private static final List<Map.Entry<String, String>> HEADINGS = List.of(
            Map.entry("secondary", "Articles/Books/Reports"),
            Map.entry("case", "Cases"),
            Map.entry("legislation", "Legislation"),
            Map.entry("treaty", "Treaties"),
            Map.entry("", "Other"));

    private final String ending;

    Export(String ending) {
        this.ending = ending;
    }

    public String ending() {
        return ending;
    }

    /** At most one piece for each entry, so that a long export can be cut between them. Joined, they are the file. */
    List<String> pieces(List<CheckedEntry> entries, Styled.Markup markup, Referee referee) {
        return switch (this) {
            case BIBLATEX -> entries.stream().map(Export::biblatex).toList();
            case CSL_JSON ->
                IntStream.range(0, entries.size())
                        .mapToObj(i -> (i == 0 ? "[\n" : "")
                                + csl(entries.get(i))
                                + (i == entries.size() - 1 ? "\n]\n" : ",\n"))
                        .toList();
            case AGLC4 -> table(entries, markup, referee);
        };
    }

    static String biblatex(CheckedEntry checked) {
        var fields = new LinkedHashMap<>(checked.bibFields());
        // An addendum is printed, and an annotation is not.
        checked.doubt()
                .ifPresent(doubt -> fields.merge(
                        checked.contradicted() ? "addendum" : "annotation", doubt, (kept, ours) -> kept + " " + ours));
        return fields.entrySet().stream()
                .map(field -> "  %s = {%s}"
                        .formatted(
                                field.getKey().replaceAll("[^\\w-]", ""),
                                (field.getKey().equals("url") ? ADDRESS : TEX).escape(field.getValue())))
                .collect(joining(
                        ",\n",
                        "@%s{%s,\n".formatted(checked.bibType(), checked.entry().citeKey()),
                        "\n}\n\n"));
    }

    private static ObjectNode csl(CheckedEntry checked) {
        Entry entry = checked.entry();
        ObjectNode item = Json.MAPPER
                .createObjectNode()
                .put("id", entry.citeKey())
                .put("citation-key", entry.citeKey())
                .put(
                        "type",
                        switch (entry.type()) {
                            case "case" -> "legal_case";
                            case "legislation", "treaty" -> entry.type();
                            default -> "document";
                        })
                .put("title", entry.title())
                .put("authority", entry.court())
                .put("jurisdiction", entry.jurisdiction())
                .put("URL", entry.url())
                .put("abstract", entry.summary())
                .put("keyword", Strings.emptyToNull(String.join(", ", entry.keywords())))
                .put("number", entry.neutralCitation())
                .put("note", checked.doubt().orElse(null));
        if (entry.year() != null) {
            item.putObject("issued").putArray("date-parts").addArray().add(entry.year());
        }
        if (entry.reportedCitation() != null) {
            CitationFinder.parse(entry.reportedCitation(), null).stream()
                    .flatMap(full -> full.citations().stream())
                    .findFirst()
                    .ifPresentOrElse(
                            report -> item.put(
                                            "container-title", report.series().abbreviation())
                                    .put("volume", report.volume() == 0 ? null : String.valueOf(report.volume()))
                                    .put("page", report.page()),
                            () -> item.put("container-title", entry.reportedCitation()));
        }
        return item.removeNulls();
    }

    private static List<String> table(List<CheckedEntry> entries, Styled.Markup markup, Referee referee) {
        Map<String, List<CheckedEntry>> byType = entries.stream()
                .collect(groupingBy(checked -> HEADINGS.stream()
                                .anyMatch(heading ->
                                        heading.getKey().equals(checked.entry().type()))
                        ? checked.entry().type()
                        : ""));
        Collator alphabet = Collator.getInstance(Locale.ENGLISH);
        var pieces = new ArrayList<String>();
        char letter = 'A';
        for (Map.Entry<String, String> heading : HEADINGS) {
            List<String> lines = byType.getOrDefault(heading.getKey(), List.of()).stream()
                    .map(checked -> line(checked, markup, referee))
                    .distinct()
                    // A collator passes over spaces, which would put "Reid" before "R v Tang".
                    .map(line -> Map.entry(
                            alphabet.getCollationKey(line.replaceAll("\\*|</?i>", "")
                                    .replaceFirst("^The ", "")
                                    .replace(' ', '0')),
                            line))
                    .sorted(Map.Entry.comparingByKey())
                    .map(line -> switch (markup) {
                        case TEXT -> line.getValue() + "\n";
                        case MARKDOWN -> line.getValue() + "\n\n";
                        case HTML -> "<p>" + line.getValue() + "</p>\n";
                    })
                    .toList();
            if (!lines.isEmpty()) {
                String title = letter++ + " " + heading.getValue();
                pieces.add(switch (markup) {
                            case TEXT -> (pieces.isEmpty() ? "" : "\n") + title + "\n";
                            case MARKDOWN -> "## " + title + "\n\n";
                            case HTML -> "<h2>" + title + "</h2>\n";
                        }
                        + lines.getFirst());
                pieces.addAll(lines.subList(1, lines.size()));
            }
        }
        return pieces;
    }

    private static String line(CheckedEntry checked, Styled.Markup markup, Referee referee) {
        Entry entry = checked.entry();
        String citation;
        try {
            // A title of a code is listed by its sections, and an Act without them.
            citation = Drafting.isFormatted(entry)
                            && entry.provision()
                                    .filter(cited -> cited.enactment().isCodeTitle())
                                    .isEmpty()
                    ? Drafting.format(
                                    entry,
                                    Map.of(
                                            "mode",
                                            "bibliography",
                                            "style",
                                            Drafting.style(entry, FormatRequest.StyleName.AGLC4)
                                                    .code(),
                                            "markup",
                                            markup.name().toLowerCase(Locale.ROOT)),
                                    referee)
                            .citation()
                    : Styled.of(entry.aglc4Full()).in(markup);
        } catch (IllegalArgumentException e) {
            // An imported entry was never checked on its way in, and must not cost the rest their table.
            citation = Styled.of("%s [as given: %s]".formatted(entry.aglc4Full(), e.getMessage()))
                    .in(markup);
        }

        return citation
                + checked.doubt()
                        .map(doubt -> " "
                                + Styled.of("[" + (checked.contradicted() ? doubt : "not verified") + "]")
                                        .in(markup))
                        .orElse("");
    }
}
