package org.headnote.mcp.bibliography;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.ALWAYS;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.format.Styled;
import org.headnote.mcp.Budget;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.research.bibliography.Bibliography;
import org.headnote.research.bibliography.CheckedEntry;
import org.headnote.research.bibliography.CitingCases;
import org.headnote.research.bibliography.Entry;
import org.headnote.research.bibliography.Export;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** The {@code bibliography} tool. */
final class Consulting {
    private static final int PAGE = 12_000;
    private static final int MOST_NAMED = 20;

    enum Op implements Coded {
        LIST,
        GET,
        EXPORT,
        CITED_BY
    }

    record Request(
            @JsonPropertyDescription("list by default") @Nullable
            Op op,

            @JsonPropertyDescription("get: a key, citation or title") @Nullable
            String query,

            @JsonPropertyDescription("For cited_by") @Nullable
            String citeKey,

            @JsonPropertyDescription("Only what this draft cites") @Nullable
            String document,

            @JsonPropertyDescription("export: biblatex by default") @Nullable
            Export as,

            @JsonPropertyDescription("export: a file in the project folder") @Nullable
            String outputPath,

            @JsonPropertyDescription(Format.DESCRIPTION) @Nullable
            Format format,

            @Nullable String cursor) {}

    record Listing(
            @JsonInclude(NON_NULL) int total,
            @JsonInclude(NON_NULL) List<CheckedEntry> results) {}

    record Search(
            @JsonInclude(NON_NULL) boolean found,
            @JsonInclude(NON_NULL) @Nullable String query) {}

    record Written(
            @JsonInclude(ALWAYS) @Nullable String path,
            @JsonInclude(NON_NULL) int entries,
            @JsonInclude(NON_NULL) String bib) {}

    record Citers(
            @JsonInclude(NON_NULL) String citeKey,
            @JsonInclude(ALWAYS) @Nullable String citedByFetchedAt,
            @JsonInclude(NON_NULL) @Nullable Integer totalCount,
            @JsonInclude(NON_NULL) @Nullable List<CitingCases.Case> citedBy,
            @JsonInclude(NON_NULL) @Nullable String note) {}

    /** Which fields there are depends on the op. */
    record Answer(
            @JsonUnwrapped @Nullable Listing listing,
            @JsonUnwrapped @Nullable Search search,
            @JsonUnwrapped @Nullable CheckedEntry entry,
            @JsonUnwrapped @Nullable Written written,
            @JsonUnwrapped @Nullable Citers citers,
            @Nullable String nextCursor,
            List<String> notes,
            @JsonIgnore Optional<String> prose) {}

    private final Request request;
    private final Project project;
    private final Bibliography bibliography;
    private final Format format;
    private final int from;
    private final List<String> notes = new ArrayList<>();
    private @Nullable String nextCursor;

    private Consulting(Desk desk, Request request) {
        this.request = request;
        project = Project.of(desk);
        bibliography = project.bibliography();
        format = Format.of(request.format(), desk);
        String cursor = requireNonNullElse(request.cursor(), "0");
        if (!cursor.matches("\\d{1,6}")) {
            throw new IllegalArgumentException("cursor takes the nextCursor of the page before");
        }
        from = Integer.parseInt(cursor);
    }

    static Answer answer(Desk desk, Request request) {
        var consulting = new Consulting(desk, request);
        return switch (requireNonNullElse(request.op(), Op.LIST)) {
            case LIST -> consulting.list();
            case GET -> consulting.get(Writing.needed("query", request.query()));
            case EXPORT -> consulting.export(requireNonNullElse(request.as(), Export.BIBLATEX));
            case CITED_BY -> consulting.citedBy(Writing.needed("citeKey", request.citeKey()));
        };
    }

    private Answer list() {
        List<Entry> entries = bibliography.entries(request.document());
        List<CheckedEntry> page = page(Lists.transform(
                entries, entry -> bibliography.checked(List.of(entry)).getFirst()));
        String body = page.isEmpty()
                ? "(empty)"
                : format.list(page.stream().map(this::line).toList(), from + 1);
        return new Answer(
                new Listing(entries.size(), page),
                null,
                null,
                null,
                null,
                nextCursor,
                notes(),
                format.written(body, notes()));
    }

    private String line(CheckedEntry checked) {
        String key = checked.entry().citeKey();
        return (format == Format.MARKDOWN ? format.strong(key) + " — " : format.escaped("[" + key + "] "))
                + format.escaped(checked.entry().aglc4Full()
                        + checked.doubt()
                                .map(doubt -> checked.contradicted() ? " [" + doubt + "]" : " [not verified]")
                                .orElse(""));
    }

    private Answer get(String query) {
        List<Entry> found = bibliography.find(query);
        if (found.size() > 1) {
            throw new IllegalArgumentException("%,d entries fit: ask for one by its key, such as %s"
                    .formatted(found.size(), named(Lists.transform(found, Entry::citeKey))));
        }
        CheckedEntry entry = Iterables.getFirst(bibliography.checked(found), null);
        return new Answer(
                null,
                new Search(entry != null, entry == null ? query : null),
                entry,
                null,
                null,
                null,
                notes(),
                Optional.empty());
    }

    private Answer export(Export form) {
        Optional<Path> file = project.destination(request.outputPath(), form.ending());
        List<CheckedEntry> entries = bibliography.checked(bibliography.entries(request.document()));
        Styled.Markup markup = format == Format.HTML
                ? Styled.Markup.HTML
                : format == Format.TEXT ? Styled.Markup.TEXT : Styled.Markup.MARKDOWN;
        Bibliography.Exported exported = bibliography.export(entries, form, markup);
        file = file.filter(_ -> !entries.isEmpty());
        file.filter(_ -> from == 0).ifPresent(path -> project.write(path, String.join("", exported.pieces())));
        file.ifPresent(path -> notes.add("All %,d entries are in %s.".formatted(entries.size(), path)));
        if (!exported.doubted().isEmpty()) {
            notes.add("The index does not bear out %,d of %,d entries, which are marked: %s."
                    .formatted(exported.doubted().size(), entries.size(), named(exported.doubted())));
        }
        String text = String.join("", page(exported.pieces()));
        return new Answer(
                null,
                null,
                null,
                new Written(file.map(Path::toString).orElse(null), entries.size(), text),
                null,
                nextCursor,
                notes(),
                format.written(
                        entries.isEmpty() ? "(empty)" : form == Export.AGLC4 ? text : format.block(text), notes()));
    }

    private Answer citedBy(String key) {
        CitingCases citing = bibliography.citedBy(key).orElse(null);
        if (citing == null) {
            return new Answer(
                    null,
                    new Search(false, null),
                    null,
                    null,
                    new Citers(key, null, null, null, null),
                    null,
                    notes(),
                    Optional.empty());
        }
        List<CitingCases.Case> page = page(citing.cases());
        String note = citing.fetchedAt() == null
                ? "No list has been stored, which is not to say that nothing cites it. cache_cited_by stores one, and citation_mentions lists them now."
                : "%,d of the %,d citing cases known at %s are stored. Others may cite it too."
                        .formatted(citing.cases().size(), citing.total(), citing.fetchedAt());
        String body = format.paragraph(key + ": " + note) + "\n\n"
                + format.list(
                        page.stream()
                                .map(one -> format.link(requireNonNullElse(one.aglc4Full(), one.title()), one.url()))
                                .toList(),
                        from + 1);
        return new Answer(
                null,
                new Search(true, null),
                null,
                null,
                new Citers(key, citing.fetchedAt(), citing.total(), page, note),
                nextCursor,
                notes(),
                format.written(body, notes()));
    }

    /** As many whole items as fit, from the cursor on. */
    private <T> List<T> page(List<T> items) {
        if (from > 0 && from >= items.size()) {
            throw new IllegalArgumentException("that cursor is past the end of the list: leave it out to start again");
        }
        var page = new ArrayList<T>();
        int size = 0;
        for (int i = from; i < items.size(); i++) {
            T item = items.get(i);
            size += Budget.length(item);
            if (size > PAGE && !page.isEmpty()) {
                nextCursor = String.valueOf(i);
                notes.add("This is %,d to %,d of %,d. The cursor \"%s\" gives more."
                        .formatted(from + 1, i, items.size(), nextCursor));
                break;
            }
            page.add(item);
        }
        return page;
    }

    private List<String> notes() {
        return project.notes(notes);
    }

    private static String named(List<String> keys) {
        return keys.stream()
                .limit(MOST_NAMED)
                .collect(joining(", ", "", keys.size() > MOST_NAMED ? " and others" : ""));
    }
}
