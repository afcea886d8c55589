package org.headnote.research;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Does this authority exist, what is it, and how has it fared? */
public final class Lookup {
    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation) {}

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("How many held cases cite it")
            int citedBy,

            @Nullable Footprint footprint,
            @JsonUnwrapped Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(identification, citedBy, footprint, fuller);
        }
    }

    private Lookup() {}

    static Answer answer(Request request, Corpus corpus) {
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(Reference.of(request.citation(), corpus));
        return answer(resolution, resolver.linked(resolution), corpus);
    }

    static Answer answer(Resolution resolution, Linked linked, Corpus corpus) {
        Footprint footprint = resolution.authority() == null ? null : Footprint.of(linked, corpus);
        var notes = new ArrayList<>(resolution.notes());
        if (footprint != null && requireNonNull(resolution.authority()).type() == DocumentType.CASE) {
            boolean none = footprint.negative().isEmpty()
                    && footprint.history().stream()
                            .noneMatch(step -> step.treatment().isNegative());
            notes.add((none ? noneNegative(linked.citedBy()) : "") + Evidence.MACHINE_READ);
        }
        return new Answer(
                Identification.of(resolution, linked), linked.citedBy(), footprint, Provenance.of(corpus, notes));
    }

    private static String noneNegative(int citing) {
        return switch (citing) {
            case 0 -> "No held case cites it, so no negative treatment was found. ";
            case 1 -> "No negative treatment was found in the one held case that cites it. ";
            default -> "No negative treatment was found among the %,d held cases that cite it. ".formatted(citing);
        };
    }
}
