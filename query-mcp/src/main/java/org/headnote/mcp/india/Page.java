package org.headnote.mcp.india;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.headnote.research.Lead;
import org.headnote.research.Provenance;
import org.jspecify.annotations.Nullable;

/** How many results one call gives. */
record Page(int asked) {
    /** With their snippets and a source's leads, more would not fit in one answer. */
    private static final int MOST = 30;

    static final String LIMIT = "10 by default. One call gives up to 30, and a cursor for the rest";
    static final String CURSOR = "The nextCursor of the page before";
    static final String LIVE = "Also sends the query to the outside source; false by default";

    static Page of(@Nullable Integer limit) {
        return new Page(Math.max(1, requireNonNullElse(limit, 10)));
    }

    int size() {
        return Math.min(asked, MOST);
    }

    /** The leads that fit after the held results. */
    List<Lead> leads(int held, Provenance provenance) {
        return provenance.leads().stream().limit(size() - held).toList();
    }

    /** Without the leads that became results, and saying if the page is shorter than was asked. */
    Provenance rest(Provenance provenance, List<Lead> listed, boolean more) {
        return new Provenance(
                Stream.concat(
                                provenance.notes().stream(),
                                more && asked > MOST
                                        ? Stream.of("The list is cut at %d; nextCursor continues it.".formatted(MOST))
                                        : Stream.empty())
                        .toList(),
                provenance.searched(),
                provenance.asked(),
                provenance.leads().stream()
                        .filter(lead -> !listed.contains(lead))
                        .limit(MOST / 2)
                        .toList(),
                provenance.links());
    }
}
