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
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(request.citation()));
        return new Answer(
                Identification.of(resolution),
                CitedBy.citing(resolution, null, corpus).size(),
                Provenance.of(corpus, resolution.notes()));
    }
}
