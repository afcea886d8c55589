package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.Country;
import org.headnote.crawler.jade.Jade;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Evidence;
import org.headnote.research.Gaps;
import org.headnote.research.Identification;
import org.headnote.research.Imprint;
import org.headnote.research.Provenance;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** {@code search_citing_cases}. */
public final class CitingCases {
    private static final int USUAL = 25;

    public record Request(
            @JsonPropertyDescription("A case's name or any of its citations")
            String caseName,

            @JsonPropertyDescription(Format.DESCRIPTION) @Nullable
            Format format,

            @JsonPropertyDescription("positive, negative, or a label such as followed") @Nullable
            String treatment,

            @JsonPropertyDescription("From 1 to 50; 25 by default") @Nullable
            Integer limit,

            @JsonPropertyDescription("The nextCursor of the page before") @Nullable
            String cursor) {}

    public record Result(
            String id,
            String title,
            List<String> citations,
            String caseName,
            @Nullable String neutralCitation,
            @Nullable String reportedCitation,
            @Nullable String court,
            @Nullable String date,
            @Nullable String url,

            @JsonPropertyDescription("A link made from an Australian citation") @Nullable
            String jadeUrl,

            Treatment treatment,

            @JsonPropertyDescription("Where it cites the case")
            String pinpoint,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Evidence evidence,

            @JsonPropertyDescription("True if it gives the name, but none of the case's known citations")
            boolean byName) {
        static Result of(CitedBy.Citing citing) {
            Authority by = citing.document();
            Imprint imprint = Imprint.of(by);
            return new Result(
                    by.id(),
                    by.title(),
                    by.citations(),
                    by.title(),
                    imprint.neutral(),
                    imprint.reported(),
                    by.court(),
                    by.date(),
                    by.url(),
                    Optional.ofNullable(imprint.neutral())
                            .flatMap(Imprint::cited)
                            .filter(citation -> citation.series().country() == Country.AU)
                            .map(citation -> Jade.url(citation.text()))
                            .orElse(null),
                    citing.treatment(),
                    citing.excerpt().pinpoint(),
                    citing.evidence(),
                    citing.byName());
        }

        String line(Format format) {
            return format.link(title + " " + String.join("; ", citations), url)
                    + Prose.detail(
                            evidence == null
                                    ? "cited%s at %s".formatted(byName ? " by name alone" : "", pinpoint)
                                    : "%s, at %s: %s %s"
                                            .formatted(
                                                    evidence.summary(),
                                                    evidence.pinpoint(),
                                                    evidence.sentence(),
                                                    Strings.nullToEmpty(evidence.caveat()))
                                            .strip(),
                            format);
        }
    }

    public record Answer(
            Gaps coverage,
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("Among the cases held; null if no one authority was identified") @Nullable
            Integer totalCount,

            @JsonPropertyDescription("Highest court first, then newest")
            List<Result> results,

            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance,
            @JsonIgnore List<Authority> shown,
            @JsonIgnore Format format) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
                    "search_citing_cases",
                    "Search citing cases",
                    "Lists the held cases that cite a case, each with its treatment and the sentence that shows it. The case itself need not be held.",
                    Request.class,
                    Answer.class,
                    Tool.Effect.READS_LIVE,
                    CitingCases::answer)
            .written((_, answer) -> written(answer));

    private CitingCases() {}

    private static Answer answer(Desk desk, Request asked) {
        Format format = Format.of(asked.format(), desk);
        CitingPage<Result> page = new CitingPage.Question(desk, asked.caseName(), asked.treatment())
                .page(
                        asked.cursor(),
                        Defaults.within("limit", requireNonNullElse(asked.limit(), USUAL), 1, 50),
                        _ -> true,
                        Result::of);
        return new Answer(
                page.whole().coverage(),
                page.whole().identification(),
                page.isCounted() ? page.whole().total() : null,
                page.items(),
                page.next(),
                page.provenance(),
                page.shown(),
                format);
    }

    private static Optional<String> written(Answer answer) {
        Format format = answer.format();
        var notes = new ArrayList<>(Prose.verdict(answer.identification()));
        notes.addAll(Prose.gaps(answer.coverage()));
        if (answer.nextCursor() != null) {
            notes.add("nextCursor: " + answer.nextCursor());
        }
        return format.written(
                answer.totalCount() == null
                        ? ""
                        : format.strong("%d of %d citing cases found"
                                        .formatted(answer.results().size(), answer.totalCount()))
                                + "\n\n" + format.list(Lists.transform(answer.results(), one -> one.line(format)), 1),
                Prose.notes(notes, answer.provenance(), answer.shown().stream()));
    }
}
