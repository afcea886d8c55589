package org.headnote.mcp.jurisd;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Optional;
import org.headnote.mcp.Desk;
import org.headnote.research.Search;
import org.jspecify.annotations.Nullable;

/** The operator's defaults, under jurisd's names for them. */
record Defaults(Desk desk) {
    private static final int USUAL_RESULTS = 10;
    private static final int MOST_RESULTS = 50;

    int limit(@Nullable Integer asked) {
        int most = Math.min(MOST_RESULTS, number("MAX_SEARCH_LIMIT", MOST_RESULTS));
        return asked == null
                ? Math.min(most, number("DEFAULT_SEARCH_LIMIT", USUAL_RESULTS))
                : within("limit", asked, 1, most);
    }

    Search.@Nullable SortBy sortBy(Search.@Nullable SortBy asked) {
        return asked != null
                ? asked
                : desk.settings()
                        .apply("DEFAULT_SORT_BY")
                        .map(code -> Arrays.stream(Search.SortBy.values())
                                .filter(order -> order.code().equals(code.strip()))
                                .findFirst()
                                .orElseThrow(() -> new IllegalArgumentException(
                                        "the setting DEFAULT_SORT_BY takes auto, relevance, date or oldest")))
                        .orElse(null);
    }

    int number(String setting, int usual) {
        return desk.settings()
                .apply(setting)
                .map(text -> Optional.ofNullable(Ints.tryParse(text.strip()))
                        .filter(number -> number > 0)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the setting %s takes a number from 1".formatted(setting))))
                .orElse(usual);
    }

    static int within(String argument, int asked, int least, int most) {
        if (asked < least || asked > most) {
            throw new IllegalArgumentException(
                    "%s must be from %d to %d, not %d".formatted(argument, least, most, asked));
        }
        return asked;
    }
}
