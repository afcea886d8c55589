package org.headnote.research;

import java.util.Optional;
import java.util.function.Function;
import org.headnote.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/** One question in IndiaKanoon's terms: its query language and its ids. */
public final class IndianResearch {
    private final Errand errand;

    IndianResearch(Errand errand) {
        this.errand = errand;
    }

    public IndianList search(String query, int limit, @Nullable String cursor, boolean live) {
        Function<Corpus, IndianList> question = corpus -> KanoonSearch.answer(query, limit, cursor, corpus);
        IndianList local = errand.ask(question);
        errand.find(errand.ask(corpus -> KanoonSearch.missing(query, corpus)));
        return errand.widened(
                local,
                question,
                live,
                cursor == null ? local.entries().size() : limit,
                limit,
                () -> KanoonSearch.wanted(query, limit));
    }

    public WholeText text(String id) {
        String handle = errand.ask(corpus -> IndianIds.handle(id, corpus));
        return errand.about(corpus -> WholeText.of(handle, corpus), corpus -> Misses.of(handle, corpus));
    }

    public IndianList citations(
            String id, CitedBy.Direction direction, int limit, @Nullable String cursor, boolean live) {
        String handle = errand.ask(corpus -> IndianIds.handle(id, corpus));
        var request =
                new CitedBy.Request(handle, direction, null, null, null, null, null, null, null, limit, cursor, live);
        Function<Corpus, CitedBy.Answer> question = corpus -> CitedBy.answer(request, corpus);
        CitedBy.Answer first = errand.about(question, corpus -> Misses.of(handle, corpus));
        CitedBy.Answer answer = errand.widened(
                first,
                question,
                live,
                first.total(),
                limit,
                () -> Optional.ofNullable(first.identification().authority())
                        .flatMap(IndianIds::number)
                        .map(number -> KanoonSearch.wanted(
                                (direction == CitedBy.Direction.CITES ? "cites:" : "citedby:") + number, limit))
                        .orElseGet(() -> CitedBy.wanted(request, first)));
        return errand.ask(corpus -> new IndianList(
                answer.identification(),
                answer.coverage(),
                answer.results().stream()
                        .map(citing -> IndianList.Entry.of(
                                citing.document(), citing.excerpt(), null, citing.treatment(), corpus))
                        .toList(),
                answer.nextCursor(),
                answer.provenance().after(corpus)));
    }
}
