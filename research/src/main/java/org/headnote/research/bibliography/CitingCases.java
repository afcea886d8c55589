package org.headnote.research.bibliography;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.headnote.research.Authority;
import org.headnote.research.Referee;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The cases that cited an entry when that was last asked, less any that have been taken down since. */
public record CitingCases(@Nullable String fetchedAt, int total, List<Case> cases) {
    static final int MOST = 200;

    public record Case(
            String title,
            @JsonInclude(NON_NULL) @Nullable String citeKey,
            @JsonInclude(NON_NULL) @Nullable String neutralCitation,
            @JsonInclude(NON_NULL) @Nullable String aglc4Full,
            @JsonInclude(NON_NULL) @Nullable String url,
            @JsonInclude(NON_NULL) @Nullable Integer year,
            @JsonInclude(NON_NULL) @Nullable String court) {
        static Case of(Authority held) {
            return new Case(
                    held.title(),
                    null,
                    held.citations().stream()
                            .map(cited -> Referee.parse(cited).neutral())
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null),
                    held.citation(),
                    held.url(),
                    held.date() == null ? null : Integer.valueOf(held.date().substring(0, 4)),
                    held.court());
        }
    }

    static CitingCases of(Entry entry, Referee referee) {
        JsonNode fields = Json.MAPPER.valueToTree(entry.other());
        JsonNode kept = fields.has(Entry.CITING_REFS) ? fields.path(Entry.CITING_REFS) : fields.path("citedBy");
        List<Case> cases = kept.valueStream()
                .flatMap(item -> item.isString()
                        ? referee.held(item.asString()).map(Case::of).stream()
                        : imported(item, referee).stream())
                .toList();
        return new CitingCases(
                fields.path("citedByFetchedAt").stringValue(null),
                Math.max(cases.size(), fields.path("citedByTotalCount").asInt(0) - kept.size() + cases.size()),
                cases);
    }

    private static Optional<Case> imported(JsonNode item, Referee referee) {
        Function<String, @Nullable String> text = name -> item.path(name).stringValue(null);
        var one = new Case(
                requireNonNullElse(text.apply("title"), ""),
                text.apply("citeKey"),
                text.apply("neutralCitation"),
                text.apply("aglc4Full"),
                text.apply("url"),
                item.path("year").isInt() ? item.path("year").asInt() : null,
                text.apply("court"));
        return referee.isTakenDown(
                        new Referee.Claim(one.title(), one.neutralCitation(), one.aglc4Full(), one.url(), null))
                ? Optional.empty()
                : Optional.of(one);
    }
}
