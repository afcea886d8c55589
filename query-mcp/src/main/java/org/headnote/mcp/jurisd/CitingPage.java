package org.headnote.mcp.jurisd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.research.Authority;
import org.headnote.research.CitedBy;
import org.headnote.research.Provenance;
import org.jspecify.annotations.Nullable;

/** One page of the citing cases that are wanted, with the cursor for the rest. {@code whole} has the total and the notes. */
record CitingPage<T>(
        CitedBy.Answer whole,
        List<T> items,
        List<Authority> shown,
        @Nullable String next) {
    private static final int AT_ONCE = 50;

    /** A question about one authority, of which the pages are asked in turn. */
    record Question(Desk desk, String citation, @Nullable String treatment) {
        CitedBy.Answer ask(int limit, @Nullable String cursor) {
            return desk.research()
                    .citedBy(new CitedBy.Request(
                            citation, null, null, treatment, null, null, null, null, null, limit, cursor, null));
        }

        <T> CitingPage<T> page(
                @Nullable String start, int limit, Predicate<CitedBy.Citing> wanted, Function<CitedBy.Citing, T> item) {
            String cursor = start;
            CitedBy.Answer answer = ask(Math.min(limit, AT_ONCE), cursor);
            var items = new ArrayList<T>();
            var shown = new ArrayList<Authority>();
            while (true) {
                for (int i = 0; i < answer.results().size(); i++) {
                    CitedBy.Citing citing = answer.results().get(i);
                    if (wanted.test(citing)) {

                        if (items.size() == limit) {
                            return new CitingPage<>(
                                    answer,
                                    items,
                                    shown,
                                    i == 0 ? cursor : ask(i, cursor).nextCursor());
                        }
                        items.add(item.apply(citing));
                        shown.add(citing.document());
                    }
                }
                cursor = answer.nextCursor();
                if (cursor == null || items.size() == limit) {
                    return new CitingPage<>(answer, items, shown, cursor);
                }
                answer = ask(AT_ONCE, cursor);
            }
        }
    }

    /** Whether a count means anything: none citing what was never identified is no finding. */
    boolean isCounted() {
        return whole.identification().authority() != null || whole.total() > 0;
    }

    Provenance provenance() {
        return Prose.noting(
                whole.provenance(),
                Stream.concat(
                        isCounted()
                                ? Stream.empty()
                                : Stream.of("No one authority could be identified, so there is no count."),
                        Stream.ofNullable(next).map(_ -> "There are more; give nextCursor as cursor to continue.")));
    }
}
