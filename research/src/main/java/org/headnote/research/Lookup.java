package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.headnote.corpus.Corpus;

/** Does this authority exist, and what is it? */
public final class Lookup {
    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation) {}

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("How many held cases cite it")
            int citedBy,

            @JsonUnwrapped Provenance provenance) {}

    private Lookup() {}

    static Answer answer(Request request, Corpus corpus) {
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(Reference.of(request.citation()));
        Linked linked = resolver.linked(resolution);
        return new Answer(
                Identification.of(resolution, linked),
                linked.citing().size(),
                Provenance.of(corpus, resolution.notes()));
    }
}
