package org.headnote.research.bibliography;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.research.Referee;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One authority in a bibliography, in jurisd's fields. Those that are not named here are kept in {@code other}. */
public record Entry(
        @JsonInclude(NON_NULL) String citeKey,
        @JsonInclude(NON_NULL) @Nullable String id,
        @JsonInclude(NON_NULL) String title,
        @JsonInclude(NON_NULL) String aglc4Full,
        @JsonInclude(NON_NULL) @Nullable String neutralCitation,
        @JsonInclude(NON_NULL) @Nullable String reportedCitation,
        @JsonInclude(NON_NULL) @Nullable String url,
        @JsonInclude(NON_NULL) String type,
        @JsonInclude(NON_NULL) @Nullable String jurisdiction,
        @JsonInclude(NON_NULL) @Nullable Integer year,
        @JsonInclude(NON_NULL) @Nullable String court,
        @JsonInclude(NON_NULL) List<String> keywords,
        @JsonInclude(NON_NULL) @Nullable String summary,
        @JsonInclude(NON_NULL) List<String> documents,
        @JsonInclude(NON_NULL) Map<String, Integer> footnoteNumbers,
        @JsonInclude(NON_NULL) @Nullable String addedAt,
        @JsonInclude(NON_NULL) @Nullable String updatedAt,
        @JsonInclude(NON_NULL) @Nullable String contentHash,
        @JsonInclude(NON_NULL) @Nullable String sourceFetchedAt,
        @JsonInclude(NON_NULL) @JsonAnyGetter @JsonAnySetter Map<String, Object> other) {
    /** The copy that {@code contentHash} is of. A hash that jurisd made has none, and cannot be compared with ours. */
    static final String SOURCE_REF = "sourceRef";
    /** Citing cases are kept as refs alone, so that one that is removed leaves no name behind. */
    static final String CITING_REFS = "citingRefs";

    private static final int LARGEST = 200_000;
    private static final int LARGEST_SHOWN = 20_000;
    private static final int LONGEST_CITATION = 3500;

    public Entry {
        aglc4Full = requireNonNullElse(aglc4Full, Strings.nullToEmpty(title));
        type = requireNonNullElse(type, "case");
        keywords = List.copyOf(requireNonNullElse(keywords, List.of()));
        documents = List.copyOf(requireNonNullElse(documents, List.of()));
        footnoteNumbers = ImmutableMap.copyOf(requireNonNullElse(footnoteNumbers, Map.of()));
        other = requireNonNullElse(other, Map.of());
    }

    Entry with(Consumer<ObjectNode> change) {
        ObjectNode fields = Json.MAPPER.valueToTree(this);
        change.accept(fields);
        return Json.MAPPER.treeToValue(fields, Entry.class);
    }

    /** Adds the other's documents and keywords. Later references point back to the first footnote, so that is the one kept. */
    Entry usedAs(Entry use) {
        var footnotes = new LinkedHashMap<>(footnoteNumbers);
        use.footnoteNumbers.forEach((document, number) -> footnotes.merge(document, number, Math::min));
        return with(fields -> {
            fields.set("footnoteNumbers", Json.MAPPER.valueToTree(footnotes));
            fields.set("documents", union(documents, use.documents));
            fields.set("keywords", union(keywords, use.keywords));
        });
    }

    private static JsonNode union(List<String> one, List<String> another) {
        return Json.MAPPER.valueToTree(
                Stream.concat(one.stream(), another.stream()).distinct().toList());
    }

    /** With the other's value for each field that this lacks. */
    Entry over(Entry under) {
        ObjectNode mine = Json.MAPPER.valueToTree(this);
        return under.with(fields -> fields.setAll(mine)).usedAs(under);
    }

    /** An entry is shown whole, so it must fit in one result. */
    void requireFits() {
        int size = Json.MAPPER.writeValueAsString(this).length();
        if (size > LARGEST
                || size - Json.MAPPER.writeValueAsString(other).length() > LARGEST_SHOWN
                || Math.max(claim().text().length(), Strings.nullToEmpty(url).length()) > LONGEST_CITATION) {
            throw new IllegalArgumentException(
                    "the entry %s is too large: its citation takes up to %,d characters, and all its details up to %,d"
                            .formatted(citeKey, LONGEST_CITATION, LARGEST_SHOWN));
        }
    }

    /** What its title cites, if it is legislation. */
    Optional<Provision> provision() {
        return !type.equals("legislation")
                ? Optional.empty()
                : Reading.of(title, null).authorities().stream()
                        .flatMap(cited -> cited instanceof Provision found ? Stream.of(found) : Stream.empty())
                        .findFirst();
    }

    Referee.Claim claim() {
        return new Referee.Claim(
                title,
                given(neutralCitation),
                given(reportedCitation),
                given(url),
                year,
                !type.equals("case") && !type.equals("legislation"));
    }

    static @Nullable String given(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
