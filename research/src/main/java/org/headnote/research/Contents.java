package org.headnote.research;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Statutebook;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** An enactment's table of contents, in the newest version held. */
public final class Contents {
    /** The most that a cluster returns for one query. */
    private static final int MOST_PROVISIONS = 10_000;

    /** A Part, schedule, section or the like. Depth starts at 1, and only the innermost have a {@code provision}. */
    public record Entry(int depth, String label, @Nullable String provision) {}

    /** The entries are in reading order. */
    public record Answer(Identification identification, List<Entry> entries, Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(identification, entries, fuller);
        }
    }

    private Contents() {}

    static Answer answer(String enactment, Corpus corpus) {
        Resolution resolution = resolve(Reference.of(enactment, corpus), corpus);
        if (resolution instanceof Resolution.Enacted
                || (resolution instanceof Resolution.Held held
                        && held.held().particulars().type() == DocumentType.CASE)) {
            throw new IllegalArgumentException("name a whole enactment, such as \"Privacy Act 1988 (Cth)\"");
        }
        var notes = new ArrayList<>(resolution.notes());
        List<Statutebook.Found> provisions = resolution instanceof Resolution.Held found
                ? corpus.statutes().innermost(found.held().heads(), MOST_PROVISIONS)
                : List.of();
        if (provisions.size() == MOST_PROVISIONS) {
            notes.add("Only %,d of its provisions are listed.".formatted(MOST_PROVISIONS));
        } else if (provisions.isEmpty() && resolution instanceof Resolution.Held) {
            notes.add("Its text is held, but no provisions were recognised in it.");
        }
        return new Answer(Identification.of(resolution), entries(provisions), Provenance.of(corpus, notes));
    }

    /** "17 U.S.C." is no citation without a section, but it names all the chapters held of that title. */
    private static Resolution resolve(Reference reference, Corpus corpus) {
        var title = new Enactment(reference.text(), 0, null);
        return Versions.meant(title, corpus).stream()
                        .anyMatch(held -> held.enactment().isCodeTitle())
                ? Statutes.resolve(new Provision(title, List.of()), null, null, corpus)
                : new Resolver(corpus).resolve(reference);
    }

    private static List<Entry> entries(List<Statutebook.Found> provisions) {
        var entries = new ArrayList<Entry>();
        List<String> open = List.of();
        for (Statutebook.Found found : provisions.stream()
                .sorted(Comparator.comparing(
                                (Statutebook.Found one) -> one.head().original())
                        .thenComparingInt(one -> one.section().place()))
                .toList()) {
            List<String> crumbs = found.section().breadcrumb();
            int shared = 0;
            while (shared < Math.min(open.size(), crumbs.size() - 1)
                    && open.get(shared).equals(crumbs.get(shared))) {
                shared++;
            }
            for (int depth = shared + 1; depth <= crumbs.size(); depth++) {
                entries.add(new Entry(
                        depth,
                        crumbs.get(depth - 1),
                        depth < crumbs.size()
                                ? null
                                : CharMatcher.anyOf(", ")
                                        .trimLeadingFrom(HeldProvision.of(found)
                                                .provision()
                                                .place(""))));
            }
            open = crumbs;
        }
        return entries;
    }
}
