package org.headnote.mcp.jurisd;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.Identification;
import org.headnote.research.Imprint;
import org.headnote.research.Lookup;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Search;
import org.headnote.research.Verdict;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** {@code resolve_citation}. */
public final class ResolveCitation {
    private static final int MOST_RESULTS = 5;

    public enum Mode implements Coded {
        AUTO,
        VALIDATE,
        SEARCH
    }

    public record Request(
            @JsonPropertyDescription("A neutral or reported citation, or a case name")
            String citation,

            @JsonPropertyDescription("auto by default, which searches for a name that identifies nothing") @Nullable
            Mode mode,

            @JsonPropertyDescription(Format.DESCRIPTION) @Nullable
            Format format) {}

    public record Result(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Listed listed) {}

    public record Answer(
            @JsonPropertyDescription(
                    "True if it exists under the name and year given; false if not; null if that is not known")
            @Nullable
            Boolean valid,

            @JsonPropertyDescription("Null in mode search") @Nullable
            Verdict verdict,

            String message,
            @Nullable String canonicalCitation,
            @Nullable String austliiUrl,
            List<Problem> problems,

            @JsonPropertyDescription("The authority if one was identified, and otherwise candidates")
            List<Result> results,

            @JsonUnwrapped Provenance provenance,
            @JsonIgnore Format format) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
                    "resolve_citation",
                    "Resolve a citation",
                    "Identifies the authority that a citation or name means, and reports a name or year that does not match. Only the verdict not_found is evidence that it does not exist.",
                    Request.class,
                    Answer.class,
                    Tool.Effect.READS_LIVE,
                    ResolveCitation::answer)
            .written((_, answer) -> answer.format()
                    .written(
                            answer.format().paragraph(answer.message()) + "\n\n"
                                    + answer.format()
                                            .list(
                                                    Lists.transform(
                                                            answer.results(),
                                                            one -> one.listed().line(one.document(), answer.format())),
                                                    1),
                            Prose.notes(
                                    List.of(),
                                    answer.provenance(),
                                    answer.results().stream().map(Result::document))));

    private ResolveCitation() {}

    private static Answer answer(Desk desk, Request asked) {
        Format format = asked.mode() == Mode.VALIDATE ? Format.JSON : Format.of(asked.format(), desk);
        if (asked.mode() == Mode.SEARCH) {
            return searched(desk, asked, null, format);
        }
        Lookup.Answer looked = desk.research().lookup(new Lookup.Request(asked.citation()));
        Identification found = looked.identification();
        Authority authority = found.authority();
        Optional<String> cited = Imprint.cited(asked.citation()).map(Citation::text);
        if (asked.mode() != Mode.VALIDATE
                && authority == null
                && found.candidates().isEmpty()
                && cited.isEmpty()) {
            return searched(desk, asked, found.verdict(), format);
        }
        boolean mistaken =
                found.problems().stream().anyMatch(problem -> problem.kind() != Problem.Kind.NEGATIVE_TREATMENT);
        Boolean valid = switch (found.verdict()) {
            case VERIFIED, CORROBORATED -> Boolean.valueOf(!mistaken);
            case NOT_FOUND -> Boolean.FALSE;
            case AMBIGUOUS, OUTSIDE_COVERAGE, UNCHECKED -> null;
        };
        List<Result> results = results(authority == null ? found.candidates().stream() : Stream.of(authority));
        String canonical = authority == null
                ? cited.orElse(null)
                : Optional.ofNullable(results.getFirst().listed().neutralCitation())
                        .or(() -> authority.citations().stream().findFirst())
                        .orElse(null);
        // An address made from a citation that nothing confirms would pass for a source.
        String url = authority == null || canonical == null
                ? null
                : Imprint.atLii(canonical).orElse(null);
        return new Answer(
                valid,
                found.verdict(),
                String.join(" ", Prose.verdict(found)),
                canonical,
                url,
                found.problems(),
                results,
                Prose.noting(
                        looked.provenance(),
                        Optional.ofNullable(looked.footprint()).stream()
                                .flatMap(footprint -> footprint.negative().stream())
                                .map(evidence -> "It was %s: %s".formatted(evidence.summary(), evidence.sentence()))),
                format);
    }

    private static Answer searched(Desk desk, Request asked, @Nullable Verdict verdict, Format format) {
        Search.Answer found = desk.research().search(Search.Request.of(asked.citation(), MOST_RESULTS));
        return new Answer(
                null,
                verdict,
                "Any results are those of a search, and confirm nothing.",
                null,
                null,
                List.of(),
                results(found.shown().stream()),
                found.provenance(),
                format);
    }

    private static List<Result> results(Stream<Authority> authorities) {
        return authorities
                .map(authority -> new Result(authority, Listed.of(authority)))
                .toList();
    }
}
