package org.headnote.research.bibliography;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.headnote.research.Referee;
import org.headnote.research.Verdict;
import org.jspecify.annotations.Nullable;

/** An entry as it is shown, with what the index says of it now. */
public record CheckedEntry(
        @JsonUnwrapped Entry entry,
        @JsonInclude(NON_NULL) String bibType,
        @JsonInclude(NON_NULL) Map<String, String> bibFields,
        @JsonInclude(NON_NULL) Verdict verdict,

        @JsonInclude(NON_NULL) @JsonPropertyDescription("The index bears out its name and every citation")
        boolean confirmed,

        @JsonInclude(NON_NULL) @JsonPropertyDescription("The index shows it to be wrong or not to exist")
        boolean contradicted,

        @JsonInclude(NON_NULL) List<String> warnings) {
    private static final int LONGEST_OTHER = 4000;

    /** Citing cases are left out, since they are shown only once they have been screened. */
    static CheckedEntry of(Entry entry, Referee referee) {
        Referee.Report report = referee.check(entry.claim());
        var warnings = new ArrayList<>(report.warnings());
        Entry shown = entry.with(fields -> {
            fields.remove(List.of(
                    "citedBy",
                    Entry.CITING_REFS,
                    Entry.SOURCE_REF,
                    "bibType",
                    "bibFields",
                    "verdict",
                    "confirmed",
                    "contradicted",
                    "warnings"));
            int room = LONGEST_OTHER;
            var hidden = new ArrayList<String>();
            for (String name : entry.other().keySet()) {
                int size = name.length() + fields.path(name).toString().length();
                if (size <= room) {
                    room -= size;
                } else if (fields.remove(name) != null) {
                    hidden.add(name);
                }
            }
            if (!hidden.isEmpty()) {
                warnings.add("Kept, but too long to show: %s."
                        .formatted(Ascii.truncate(String.join(", ", hidden), 200, "...")));
            }
        });
        return new CheckedEntry(
                shown,
                entry.other().get("bibType") instanceof String kept && kept.matches("[a-zA-Z]+")
                        ? kept
                        : entry.type().equals("case") ? "jurisdiction" : "misc",
                bibFields(entry),
                report.verdict(),
                report.confirmed(),
                report.contradicted(),
                warnings);
    }

    private static Map<String, String> bibFields(Entry entry) {
        var fields = new LinkedHashMap<String, String>();
        BiConsumer<String, @Nullable Object> put = (name, value) -> {
            if (value != null && !value.toString().isBlank()) {
                fields.put(name, value.toString());
            }
        };
        if (entry.other().get("bibFields") instanceof Map<?, ?> kept) {
            kept.forEach((name, value) -> put.accept(name.toString(), value));
        }
        put.accept("title", entry.title());
        put.accept("year", entry.year());
        put.accept("citation", entry.neutralCitation());
        put.accept("reporter", entry.reportedCitation());
        put.accept("url", entry.url());
        put.accept("note", entry.aglc4Full());
        put.accept("court", entry.court());
        put.accept("jurisdiction", entry.jurisdiction());
        return fields;
    }

    /** Empty if the index bears it out. */
    public Optional<String> doubt() {
        return confirmed ? Optional.empty() : Optional.of(String.join(" ", warnings));
    }
}
