package org.headnote.mcp.jurisd;

import org.headnote.mcp.Desk;
import org.headnote.mcp.Settings;
import org.headnote.research.Search;
import org.jspecify.annotations.Nullable;

/** The operator's defaults, under jurisd's names for them. */
record Defaults(Desk desk) {
    private static final int USUAL_RESULTS = 10;
    private static final int MOST_RESULTS = 50;

    int limit(@Nullable Integer asked) {
        int most = Math.min(MOST_RESULTS, Settings.number(desk.settings(), "MAX_SEARCH_LIMIT", MOST_RESULTS));
        return asked == null
                ? Math.min(most, Settings.number(desk.settings(), "DEFAULT_SEARCH_LIMIT", USUAL_RESULTS))
                : within("limit", asked, 1, most);
    }

    Search.@Nullable SortBy sortBy(Search.@Nullable SortBy asked) {
        return asked != null
                ? asked
                : Settings.choice(desk.settings(), "DEFAULT_SORT_BY", Search.SortBy.values())
                        .orElse(null);
    }

    static int within(String argument, int asked, int least, int most) {
        if (asked < least || asked > most) {
            throw new IllegalArgumentException(
                    "%s must be from %d to %d, not %d".formatted(argument, least, most, asked));
        }
        return asked;
    }
}
