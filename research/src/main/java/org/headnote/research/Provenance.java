package org.headnote.research;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;

/** What was searched, and anything that the reader must know before relying on the answer. */
public record Provenance(List<String> notes, String searched) {
    static final String EMPTY =
            "The index is empty, so nothing could be found. Fill it with `headnote ingest PATH`, giving Open Australian Legal Corpus JSON Lines, "
                    + "a CourtListener bulk export or plain records; `headnote reindex` restores a deleted index, and `headnote demo` shows a fictional one.";

    static Provenance of(Corpus corpus, List<String> notes) {
        int size = corpus.size(Scope.EVERYTHING);
        return new Provenance(
                size == 0 ? List.of(EMPTY) : notes,
                "Headnote's index of %,d documents, on %s".formatted(size, LocalDate.now(ZoneOffset.UTC)));
    }
}
