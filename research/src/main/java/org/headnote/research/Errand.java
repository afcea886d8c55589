package org.headnote.research;

import com.google.common.base.Suppliers;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Engine;
import org.headnote.corpus.Filing;
import org.headnote.corpus.Overlay;
import org.headnote.crawler.sources.Wanted;
import org.headnote.research.live.Haul;
import org.headnote.research.live.Live;
import org.headnote.store.Removed;

/** One question's dealings with the index and, where that falls short, with the sources, all within one deadline. */
final class Errand {
    private static final int THIN = 3;
    private final Engine engine;
    private final Supplier<Removed> removed;
    private final Supplier<Live> live;
    private final Supplier<Instant> deadline;
    private Haul haul = Haul.NOTHING;

    Errand(Engine engine, Supplier<Removed> removed, Supplier<Live> live) {
        this.engine = engine;
        this.removed = removed;
        this.live = live;
        deadline = Suppliers.memoize(() -> live.get().deadline());
    }

    /** Asks the index, with whatever has been fetched laid over it. */
    <T> T ask(Function<Corpus, T> question) {
        try (var corpus =
                new Corpus(haul.documents().isEmpty() ? engine : new Overlay(engine, haul.filings()), removed.get())) {
            return question.apply(corpus);
        }
    }

    /** Answers from the index if it holds the authority, and otherwise after asking for what is {@code missing}. */
    <A extends Sourced.About<A>> A about(Function<Corpus, A> question, Function<Corpus, List<Wanted>> missing) {
        var ways = new ArrayList<Wanted>();
        // One view serves both, so that the reference is resolved once.
        A local = ask(corpus -> {
            A answer = question.apply(corpus);
            if (!isSettled(answer)) {
                ways.addAll(missing.apply(corpus));
            }
            return answer;
        });
        if (isSettled(local)) {
            return local;
        }
        Haul found = find(ways);
        A answer = concluded(local, question);
        List<String> doubts = doubts(answer.identification().verdict(), ways, found);
        if (!doubts.isEmpty()) {
            throw new Unanswered(doubts, answer.provenance());
        }
        return answer;
    }

    private static boolean isSettled(Sourced.About<?> answer) {
        return EnumSet.of(Verdict.VERIFIED, Verdict.AMBIGUOUS)
                .contains(answer.identification().verdict());
    }

    /** Why a verdict cannot stand; empty if it can. */
    static List<String> doubts(Verdict verdict, List<Wanted> ways, Haul found) {
        boolean offered = !found.documents().isEmpty() || !found.leads().isEmpty();
        if (verdict == Verdict.NOT_FOUND && offered && ways.getFirst() instanceof Wanted.Case) {
            return List.of("A source offers a decision for that citation, but gave no text that bears it");
        }
        boolean settled = !found.documents().isEmpty() && ways.getFirst() instanceof Wanted.Law;
        return (verdict == Verdict.NOT_FOUND || verdict == Verdict.OUTSIDE_COVERAGE) && !settled
                ? found.doubts()
                : List.of();
    }

    Haul find(List<Wanted> ways) {
        if (ways.isEmpty()) {
            return Haul.NOTHING;
        }
        Haul first = live.get().find(ways, deadline.get());
        Haul found = switch (ways.getFirst()) {
            case Wanted.Named named
            when first.documents().isEmpty() && !first.leads().isEmpty() ->
                first.and(live.get().find(ask(corpus -> Misses.soleLead(named, first, corpus)), deadline.get()));
            case Wanted.Address(URI url) when first.documents().size() == 1 -> alsoAt(url, first);
            default -> first;
        };
        haul = haul.and(found);
        return found;
    }

    /** A document has more addresses than the one that it gives for itself. */
    private static Haul alsoAt(URI url, Haul found) {
        Haul.Fetched one = found.documents().getFirst();
        Filing filing = one.filing().alsoCalled(Reference.of(url.toString()).text());
        return new Haul(
                found.attempts(),
                List.of(new Haul.Fetched(one.source(), one.particulars(), filing)),
                found.leads(),
                found.links(),
                found.doubts());
    }

    List<Haul> findEach(List<List<Wanted>> things) {
        List<Haul> found = things.isEmpty() ? List.of() : live.get().findEach(things, deadline.get());
        haul = haul.and(Haul.of(found));
        return found;
    }

    /** Sends a search out if the caller said so, and otherwise suggests that if the answer is thin. */
    <A extends Sourced<A>> A widened(
            A local,
            Function<Corpus, A> question,
            boolean asked,
            int results,
            int limit,
            Supplier<List<Wanted>> search) {
        if (asked) {
            Haul found = live.get().survey(search.get(), deadline.get());
            haul = haul.and(found);
            A answer = concluded(local, question);
            return found.attempts().isEmpty()
                    ? noting(answer, "No source can be asked for that, so only the index was searched.")
                    : found.doubts().isEmpty()
                            ? answer
                            : noting(answer, "Not every source answered, so there may be more.");
        }
        A answer = concluded(local, question);
        List<String> able = results < Math.min(limit, THIN) ? live.get().able(search.get()) : List.of();
        return able.isEmpty()
                ? answer
                : noting(
                        answer,
                        "Little is held on this. With live: true (--live at the command line) it is sent to: %s."
                                .formatted(String.join(", ", able)));
    }

    private static <A extends Sourced<A>> A noting(A answer, String note) {
        return answer.with(answer.provenance().noting(note));
    }

    private <A extends Sourced<A>> A concluded(A local, Function<Corpus, A> question) {
        if (haul.documents().isEmpty() && haul.leads().isEmpty()) {
            return haul.equals(Haul.NOTHING)
                    ? local
                    : local.with(local.provenance().with(haul, List.of()));
        }
        return ask(corpus -> {
            A answer = haul.documents().isEmpty() ? local : question.apply(corpus);
            return answer.with(answer.provenance().with(haul, Lead.of(haul, answer.shown(), corpus)));
        });
    }
}
