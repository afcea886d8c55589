package org.headnote.mcp.india;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.headnote.research.Authority;
import org.headnote.research.IndianIds;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Verdict;
import org.headnote.research.WholeText;
import org.jspecify.annotations.Nullable;

/** A document as IndiaKanoon heads it, with a slice of its text. The body is empty unless the verdict is verified. */
public record KanoonDocument(
        Verdict verdict,
        @Nullable String title,
        @Nullable String court,
        @Nullable String date,
        @Nullable String citations,
        @Nullable String author,
        @Nullable String bench,
        @JsonProperty("doc_id") @Nullable String docId,
        @Nullable String url,

        @JsonProperty("low_confidence_extraction")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @JsonPropertyDescription("Why this text may be incomplete or inexact")
        @Nullable
        String lowConfidence,

        @JsonProperty("key_excerpts") List<KeyExcerpt> keyExcerpts,
        @JsonUnwrapped Slice slice,
        List<Problem> problems,
        List<Candidate> candidates,
        List<String> attribution,
        @JsonUnwrapped Provenance provenance) {

    public record KeyExcerpt(String type, String text, String pinpoint) {
        static KeyExcerpt of(WholeText.KeyExcerpt key) {
            String type = switch (key.part()) {
                case ISSUE -> "Issue";
                case REASONING -> "Court's Reasoning";
                case ORDERS -> "Conclusion";
            };
            return new KeyExcerpt(type, key.excerpt().snippet(), key.excerpt().pinpoint());
        }
    }

    /** One of several documents that fit, by an id that names it alone. */
    public record Candidate(String id, String citation) {
        static List<Candidate> of(WholeText text) {
            return text.identification().candidates().stream()
                    .map(one -> new Candidate(
                            one.sources().isEmpty()
                                    ? one.id()
                                    : one.sources().getFirst().ref(),
                            one.citation()))
                    .toList();
        }
    }

    static KanoonDocument of(WholeText text, Slice slice) {
        Optional<Authority> document = Optional.ofNullable(text.identification().authority());
        return new KanoonDocument(
                text.identification().verdict(),
                document.map(Authority::title).orElse(null),
                document.map(Authority::court).orElse(null),
                document.map(Authority::date).orElse(null),
                document.map(one -> Strings.emptyToNull(String.join(", ", one.citations())))
                        .orElse(null),
                Strings.emptyToNull(String.join(", ", text.authors())),
                document.stream()
                        .flatMap(one -> one.sources().stream())
                        .map(Authority.Copy::bench)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                document.map(IndianIds::of).orElse(null),
                document.map(Authority::url).orElse(null),
                warning(text),
                text.keyExcerpts().stream().map(KeyExcerpt::of).toList(),
                slice,
                text.identification().problems(),
                Candidate.of(text),
                Credits.of(document.stream(), text.provenance()),
                text.provenance());
    }

    /** The first copy is the one that was read. */
    static @Nullable String warning(WholeText text) {
        return Optional.ofNullable(text.identification().authority())
                .flatMap(one -> one.sources().stream().findFirst())
                .map(Authority.Copy::warning)
                .orElse(null);
    }
}
