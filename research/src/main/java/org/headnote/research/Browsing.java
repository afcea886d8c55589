package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Tokens;

/** A search as a person sees it, with its words marked and its matches counted. It is of the index alone. */
public final class Browsing {
    private static final int MOST_COUNTED = 1000;

    /** {@code counted} documents have all of a few words, or most of many. If it is {@code capped}, there may be more. A query that is a {@code citation} or case name can be looked up too. */
    public record Answer(
            Search.Answer search,
            boolean citation,
            Set<String> terms,
            int counted,
            boolean capped,
            List<Footprint.Count> byCourt,
            List<Footprint.Count> byYear) {
        /** Where a text has the words, in any of their forms. */
        public List<Span> wordsIn(String text) {
            var spans = new ArrayList<Span>();
            Tokens.visit(text, (term, at) -> {
                if (terms.contains(term.toString())) {
                    spans.add(new Span(at.startOffset(), at.endOffset(), term.toString()));
                }
            });
            return spans;
        }
    }

    private Browsing() {}

    static Answer answer(Search.Request request, Corpus corpus) {
        Search.Answer search = Search.answer(request, corpus, _ -> {});
        Inquiry inquiry = Inquiry.of(
                request.query(), requireNonNullElse(request.method(), Search.Method.AUTO), request.syntax(), corpus);
        List<Corpus.Match> matches = corpus.search(
                requireNonNullElseGet(inquiry.condition(), inquiry.words()::mostInDocument),
                Search.scope(request, corpus),
                Engine.Order.BEST,
                MOST_COUNTED);
        List<HeldCase> cases =
                HeldCase.group(matches.stream().map(Corpus.Match::head).toList());
        return new Answer(
                search,
                isCitation(request.query()),
                inquiry.words().counts().keySet(),
                cases.size(),
                matches.size() == MOST_COUNTED,
                Footprint.byCourt(cases),
                Footprint.byYear(cases));
    }

    private static boolean isCitation(String query) {
        if (query.length() > Reference.LONGEST) {
            return false;
        }
        Reference reference = Reference.of(query);
        return !reference.mentions().isEmpty() || !reference.provisions().isEmpty() || Misses.isCaseName(query);
    }
}
