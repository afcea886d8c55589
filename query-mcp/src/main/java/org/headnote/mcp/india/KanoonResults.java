package org.headnote.mcp.india;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.research.Authority;
import org.headnote.research.Gaps;
import org.headnote.research.Identification;
import org.headnote.research.IndianIds;
import org.headnote.research.IndianList;
import org.headnote.research.Lead;
import org.headnote.research.Provenance;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** IndiaKanoon's list of results: held documents, and then what a source offers. */
public record KanoonResults(
        Gaps coverage,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonPropertyDescription("What doc_id was found to be") @Nullable
        Identification document,

        List<Hit> results,
        @Nullable String nextCursor,
        List<String> attribution,
        @JsonUnwrapped Provenance provenance) {
    private static final int MOST_CITATIONS = 3;

    public record Hit(
            String title,
            @Nullable String url,
            @Nullable String court,

            @JsonPropertyDescription("Who wrote the snippet, if the text says") @Nullable
            String author,

            @Nullable String snippet,

            @JsonPropertyDescription("How many authorities it cites") @Nullable
            Integer cites,

            @JsonProperty("cited_by") @JsonPropertyDescription("How many held cases cite it") @Nullable
            Integer citedBy,

            @JsonProperty("doc_id") String docId,
            String id,
            List<String> citations,
            @Nullable String date,
            @Nullable String pinpoint,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonPropertyDescription("The citation of an Act's best section, which works as a doc_id")
            @Nullable
            String provision,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Treatment treatment,

            @JsonPropertyDescription("False if Headnote has not seen its text")
            boolean held) {
        static Hit of(IndianList.Entry entry) {
            Authority document = entry.document();
            return new Hit(
                    document.title(),
                    document.url(),
                    document.court(),
                    entry.excerpt().author(),
                    entry.excerpt().snippet(),
                    entry.cites(),
                    entry.citedBy(),
                    IndianIds.of(document),
                    document.id(),
                    document.citations().stream().limit(MOST_CITATIONS).toList(),
                    document.date(),
                    entry.excerpt().pinpoint(),
                    entry.provision(),
                    entry.treatment(),
                    document.held());
        }

        static Hit of(Lead lead) {
            return new Hit(
                    lead.title(),
                    lead.url(),
                    lead.court(),
                    null,
                    lead.snippet(),
                    null,
                    null,
                    IndianIds.of(lead),
                    IndianIds.of(lead),
                    lead.citations(),
                    lead.date(),
                    null,
                    null,
                    null,
                    lead.held());
        }
    }

    static KanoonResults of(IndianList list, Page page) {
        List<Lead> leads = page.leads(list.entries().size(), list.provenance());
        return new KanoonResults(
                list.coverage(),
                list.subject(),
                Stream.concat(
                                list.entries().stream().map(Hit::of),
                                leads.stream().map(Hit::of))
                        .toList(),
                list.nextCursor(),
                Credits.of(list.shown().stream(), list.provenance()),
                page.rest(list.provenance(), leads, list.nextCursor() != null));
    }
}
