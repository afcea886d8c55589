package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.headnote.mcp.Wording;
import org.headnote.research.Footprint;
import org.jspecify.annotations.Nullable;

/** Citing cases by year, as bars. Its measures are percentages, so that the lettering keeps its size on a phone. */
final class YearChart {
    private static final int FEWEST_YEARS = 5;
    private static final int BASE = 130;
    private static final int TALLEST = 105;

    private YearChart() {}

    /** It starts at the year of the authority, if that is known. */
    static DomContent of(List<Footprint.Count> byYear, @Nullable String decided) {
        var cases = new TreeMap<Integer, Integer>();
        byYear.stream()
                .filter(count -> count.of().matches("\\d+"))
                .forEach(count -> cases.put(Integer.valueOf(count.of()), count.cases()));
        if (cases.isEmpty()) {
            return text("");
        }
        int first = Math.min(
                cases.firstKey(), decided == null ? cases.firstKey() : Integer.parseInt(decided.substring(0, 4)));
        int last = Math.max(cases.lastKey(), first + FEWEST_YEARS - 1);
        double width = 100.0 / (last - first + 1);
        int most = Collections.max(cases.values());
        String told = byYear.reversed().stream()
                .map(count -> count.of() + ": " + count.cases())
                .collect(joining(", "));
        return figure(
                        tag("svg")
                                .attr("role", "img")
                                .attr("aria-label", "Citing cases by year. " + told)
                                .attr("height", BASE + 22)
                                .attr("width", "100%")
                                .with(
                                        rule(BASE - TALLEST),
                                        rule(BASE),
                                        each(cases.entrySet().stream().map(year -> {
                                            int height = Math.max(1, TALLEST * year.getValue() / most);
                                            return tag("rect")
                                                    .attr("x", percent((year.getKey() - first + 0.1) * width))
                                                    .attr("width", percent(0.8 * width))
                                                    .attr("y", BASE - height)
                                                    .attr("height", height)
                                                    .with(title(year.getKey() + ": "
                                                            + Wording.count(year.getValue(), "case")));
                                        })),
                                        lettering(Wording.count(most, "case"), "0", BASE - TALLEST - 6, "start"),
                                        lettering(String.valueOf(first), "0", BASE + 17, "start"),
                                        lettering(
                                                String.valueOf((first + last) / 2),
                                                percent(((first + last) / 2 - first + 0.5) * width),
                                                BASE + 17,
                                                "middle"),
                                        lettering(String.valueOf(last), "100%", BASE + 17, "end")),
                        figcaption("Held cases that cite it, by year. A gap may be a gap in what is held.")
                                .withClass("meta"))
                .withClass("chart");
    }

    private static DomContent rule(int y) {
        return tag("line").attr("x2", "100%").attr("y1", y).attr("y2", y);
    }

    private static DomContent lettering(String words, String x, int y, String anchor) {
        return tag("text").attr("x", x).attr("y", y).attr("text-anchor", anchor).withText(words);
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", share);
    }
}
