package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.List;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Evidence;
import org.headnote.research.Gaps;
import org.headnote.research.Identification;
import org.headnote.research.Provenance;
import org.headnote.schemas.Coded;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** {@code find_citing}. */
public final class FindCiting {
    private static final int USUAL = 50;
    private static final int MOST = 200;

    /** A case considers what it gives any treatment beyond a plain citation. */
    public enum Kind implements Coded {
        CONSIDERS,
        CITES;

        static Kind of(CitedBy.Citing citing) {
            return citing.treatment() == Treatment.CITED ? CITES : CONSIDERS;
        }
    }

    public record Request(
            @JsonPropertyDescription("A case or provision, in any form")
            String target,

            @JsonPropertyDescription("Both by default; considers is any treatment beyond a plain citation") @Nullable
            List<Kind> kinds,

            @JsonPropertyDescription("From 1 to 200; 50 by default") @Nullable
            Integer limit,

            @JsonPropertyDescription("The nextCursor of the page before") @Nullable
            String cursor,

            @JsonPropertyDescription(Provided.MODULE) @Nullable
            String module,

            @JsonPropertyDescription(Provided.FORMAT) @Nullable
            Format format) {}

    public record Hit(
            @JsonProperty("version_id") String id,
            String citation,
            String type,
            @Nullable String url,
            Kind kind,
            Treatment treatment,
            @JsonProperty("mention_text") String mention,

            @JsonPropertyDescription("In the target") @Nullable
            String pinpoint,

            @JsonPropertyDescription("Where the citing case says it")
            String at,

            @JsonProperty("char_start") @Nullable Integer start,
            @JsonProperty("char_end") @Nullable Integer end,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Evidence evidence,

            @JsonPropertyDescription("True if it gives the name, but none of the target's known citations")
            boolean byName,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonPropertyDescription("Present if it cites only this predecessor or successor of the section")
            @Nullable
            String counterpart,

            Provided metadata) {}

    public record Answer(
            boolean found,
            Gaps coverage,
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription(
                    "Among the cases held; null if no one authority was identified, or too many cite it to count")
            @Nullable
            Integer total,

            @JsonPropertyDescription("Pages run from the highest court down; within one, considers comes first")
            List<Hit> hits,

            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
            "find_citing",
            "Find citing documents",
            "Lists the held cases that cite or consider a case or provision, with the citing passage.",
            Request.class,
            Answer.class,
            Tool.Effect.READS_LIVE,
            FindCiting::answer);

    private FindCiting() {}

    private static Answer answer(Desk desk, Request asked) {
        List<Kind> kinds = asked.kinds() == null || asked.kinds().isEmpty() ? List.of(Kind.values()) : asked.kinds();
        var plain = new CitingPage.Question(desk, asked.target(), Treatment.CITED.code());
        CitingPage<Hit> page = (kinds.contains(Kind.CONSIDERS)
                        ? new CitingPage.Question(desk, asked.target(), null)
                        : plain)
                .page(
                        asked.cursor(),
                        Defaults.within("limit", requireNonNullElse(asked.limit(), USUAL), 1, MOST),
                        citing -> kinds.contains(Kind.of(citing)),
                        citing -> hit(citing, desk));
        int total = page.whole().total()
                - (kinds.contains(Kind.CITES) ? 0 : plain.ask(1, null).total());
        return new Answer(
                total > 0,
                page.whole().coverage(),
                page.whole().identification(),
                // One estimate less another says nothing of the few that consider it.
                page.isCounted()
                                && (kinds.contains(Kind.CITES)
                                        || !page.provenance().abridged())
                        ? total
                        : null,
                page.items().stream().sorted(Comparator.comparing(Hit::kind)).toList(),
                page.next(),
                Provided.unpinned(page.provenance(), asked.module()));
    }

    private static Hit hit(CitedBy.Citing citing, Desk desk) {
        Authority by = citing.document();
        return new Hit(
                by.id(),
                by.citation(),
                Provided.type(by.type()),
                by.url(),
                Kind.of(citing),
                citing.treatment(),
                citing.excerpt().snippet(),
                citing.citedAt(),
                citing.excerpt().pinpoint(),
                null,
                null,
                citing.evidence(),
                citing.byName(),
                citing.counterpart(),
                Provided.of(by, desk));
    }
}
