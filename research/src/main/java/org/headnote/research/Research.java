package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Scope;
import org.headnote.research.live.Live;
import org.headnote.schemas.Removal;
import org.headnote.store.Removed;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/**
 * The front door. A bad request is an {@link IllegalArgumentException} that says how to mend it, and an index that cannot
 * answer is an {@link Unavailable}; neither is ever passed off as an empty answer.
 */
public final class Research {
    static final String CITATION = "Any citation of a case or provision, a case name, a source URL or an id";
    static final String LIMIT = "From 1 to 50; 10 by default";
    static final String LIVE = "Also sends the query to outside sources; false by default";
    static final String AS_AT = "As at YYYY-MM-DD; the newest version by default";
    private static final int MOST_RESULTS = 50;

    private final Survey survey = new Survey();
    private final Engine engine;

    private final Supplier<Removed> removed;

    private final Supplier<Live> live;

    /** {@code live} is called on only when the index falls short. */
    public Research(Engine engine, Supplier<Removed> removed, Supplier<Live> live) {
        this.engine = engine;
        this.removed = removed;
        this.live = live;
    }

    public Search.Answer search(Search.Request request) {
        Errand errand = errand();
        var missed = new ArrayList<String>();
        Search.Answer local = errand.ask(corpus -> Search.answer(request, corpus, missed::add));
        missed.stream().limit(1).forEach(cited -> errand.find(errand.ask(corpus -> Misses.of(cited, corpus))));
        return errand.widened(
                local,
                corpus -> Search.answer(request, corpus, _ -> {}),
                Boolean.TRUE.equals(request.live()),
                Search.offset(request.offset()) + local.results().size(),
                limit(request.limit()),
                () -> ask(corpus -> Search.wanted(request, corpus)));
    }

    public Browsing.Answer browse(Search.Request request) {
        return ask(corpus -> Browsing.answer(request, corpus));
    }

    public LawReport.Answer report(LawReport.Request request) {
        return about(request.citation(), corpus -> LawReport.answer(request, corpus));
    }

    public Search.Answer searchExactly(Search.Exact request) {
        return ask(corpus -> Search.answer(request.request(), corpus, _ -> {}));
    }

    public Propositions.Answer findCases(Propositions.Request request) {
        return ask(corpus -> Propositions.answer(request, corpus));
    }

    public Grep.Answer grep(Grep.Request request) {
        return about(request.citation(), corpus -> Grep.answer(request, corpus));
    }

    public DraftCheck.Answer check(DraftCheck.Request request) {
        return check(request, (_, _) -> {});
    }

    public DraftCheck.Answer check(DraftCheck.Request request, BiConsumer<Integer, Integer> progress) {
        return new DraftCheck(request).answer(errand(), progress);
    }

    public MarkedDraft mark(DraftCheck.Request request) {
        return new DraftCheck(request).marked(errand());
    }

    public Survey.Answer survey() {
        return ask(corpus -> survey.answer(corpus, removed.get()));
    }

    public Lookup.Answer lookup(Lookup.Request request) {
        return about(request.citation(), corpus -> Lookup.answer(request, corpus));
    }

    public Read.Answer read(Read.Request request) {
        return about(request.citation(), corpus -> {
            Reference reference = Reference.of(request.citation(), corpus);
            return !reference.provisions().isEmpty()
                            && new Resolver(corpus).resolve(reference) instanceof Resolution.Enacted found
                    ? ReadProvision.asDocument(found, request, corpus)
                    : Read.answer(request, corpus);
        });
    }

    public ReadProvision.Answer readProvision(ReadProvision.Request request) {
        return errand().about(
                        corpus -> ReadProvision.answer(request, corpus),
                        corpus -> ReadProvision.missing(request, corpus));
    }

    public SearchLegislation.Answer searchLegislation(SearchLegislation.Request request) {
        Errand errand = errand();
        Function<Corpus, SearchLegislation.Answer> question = corpus -> SearchLegislation.answer(request, corpus);
        SearchLegislation.Answer local = errand.ask(question);
        errand.find(errand.ask(corpus -> SearchLegislation.missing(request, corpus)));
        return errand.widened(
                local,
                question,
                Boolean.TRUE.equals(request.live()),
                Search.offset(request.offset()) + local.results().size(),
                limit(request.limit()),
                () -> ask(corpus -> SearchLegislation.wanted(request, corpus)));
    }

    public FindStatutes.Answer findStatutes(FindStatutes.Request request) {
        return ask(corpus -> FindStatutes.answer(request, corpus));
    }

    public CitedBy.Answer citedBy(CitedBy.Request request) {
        Errand errand = errand();
        Function<Corpus, CitedBy.Answer> question = corpus -> CitedBy.answer(request, corpus);
        CitedBy.Answer first = errand.about(question, corpus -> Misses.of(request.citation(), corpus));
        return errand.widened(
                first,
                question,
                Boolean.TRUE.equals(request.live()),
                first.total(),
                limit(request.limit()),
                () -> CitedBy.wanted(request, first));
    }

    public NumberedText.Answer readNumbered(NumberedText.Request request) {
        return about(request.citation(), corpus -> NumberedText.answer(request, corpus));
    }

    public Contents.Answer contents(String enactment) {
        return about(enactment, corpus -> Contents.answer(enactment, corpus));
    }

    public Stock.Answer stock() {
        return ask(Stock::answer);
    }

    /** Whether a decision with any of these citations has been removed or withdrawn, and so must not be named. */
    public boolean isTakenDown(List<String> citations) {
        return ask(corpus -> Misses.isTakenDown(
                Lead.parsed(citations).stream().map(Citation::key).toList(), corpus));
    }

    public IndianResearch india() {
        return new IndianResearch(errand());
    }

    public Formatting.Answer format(FormatRequest request) {
        return ask(corpus -> Formatting.answer(request, corpus));
    }

    public <T> T consult(Function<Referee, T> question) {
        return ask(corpus -> question.apply(new Referee(corpus)));
    }

    public Coverage.Answer coverage(Coverage.Request request) {
        return ask(corpus -> Coverage.answer(request, corpus));
    }

    /** What taking this judgment down would cover. It sees what is hidden, so that a removal that was cut short can be finished. */
    public Removal removalOf(String citation) {
        try (var corpus = new Corpus(engine, Removed.NOTHING)) {
            return Suppression.of(citation, corpus);
        }
    }

    public boolean isAnswering() {
        try {
            return ask(corpus -> corpus.size(Scope.EVERYTHING)) >= 0;
        } catch (Unavailable e) {
            return false;
        }
    }

    private <A extends Sourced.About<A>> A about(String citation, Function<Corpus, A> question) {
        return errand().about(question, corpus -> Misses.of(citation, corpus));
    }

    private <T> T ask(Function<Corpus, T> question) {
        return errand().ask(question);
    }

    private Errand errand() {
        return new Errand(engine, removed, live);
    }

    static int limit(@Nullable Integer asked) {
        int limit = requireNonNullElse(asked, 10);
        if (limit < 1 || limit > MOST_RESULTS) {
            throw new IllegalArgumentException("limit must be from 1 to %d, not %d".formatted(MOST_RESULTS, limit));
        }
        return limit;
    }
}
