package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Graph;
import org.headnote.corpus.Scope;
import org.headnote.research.live.Attempt;
import org.headnote.research.live.Haul;

/** What was searched, and anything that the reader must know before relying on the answer. */
public record Provenance(
        List<String> notes,
        String searched,

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        @JsonPropertyDescription("The outside sources asked, and how each fared")
        List<Attempt> asked,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonPropertyDescription("What else they offer")
        List<Lead> leads,

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        @JsonPropertyDescription("Where a person can look for what was not fetched")
        List<String> links) {
    static final String EMPTY =
            "The index is empty, so nothing could be found. Fill it with `headnote ingest`, giving your own files or a source that `headnote sources` lists; "
                    + "`headnote reindex` restores a deleted index, and `headnote demo` shows a fictional one.";

    static final String ABRIDGED =
            ("There were too many citations to read. Those read are every negative treatment and appeal under its known citations, and %,d others from the highest courts, newest first. "
                            + "Breakdowns and filters cover only those, and a total is an estimate.")
                    .formatted(Graph.MOST_READ);

    Provenance(List<String> notes, String searched) {
        this(notes, searched, List.of(), List.of(), List.of());
    }

    Provenance with(Haul haul, List<Lead> offered) {
        // An empty index is no news to someone whose answer came from outside it.
        return new Provenance(
                offered.isEmpty()
                        ? notes
                        : notes.stream().filter(note -> !note.equals(EMPTY)).toList(),
                searched,
                haul.attempts(),
                offered,
                haul.links());
    }

    /** Whether some citations were left unread, so that totals are estimates. */
    public boolean abridged() {
        return notes.contains(ABRIDGED);
    }

    Provenance noting(String note) {
        return new Provenance(Stream.concat(notes.stream(), Stream.of(note)).toList(), searched, asked, leads, links);
    }

    /** Says so, once, if what has been asked of the corpus left citations unread. */
    Provenance after(Corpus corpus) {
        return corpus.graph().wasAbridged() && !notes.contains(ABRIDGED) ? noting(ABRIDGED) : this;
    }

    static Provenance of(Corpus corpus, List<String> notes) {
        int size = corpus.size(Scope.EVERYTHING);
        return new Provenance(
                        size == 0 ? List.of(EMPTY) : notes,
                        "Headnote's index of %,d documents, on %s".formatted(size, LocalDate.now(ZoneOffset.UTC)))
                .after(corpus);
    }
}
