package org.headnote.mcp.pages.coverage;

import static j2html.TagCreator.a;
import static j2html.TagCreator.caption;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.mcp.pages.Html;
import org.headnote.research.Survey;
import org.headnote.schemas.DocumentType;

/** Courts by years, as a table whose cells are shaded by their counts. It shows some years and some courts at a time. */
final class HeatMap {
    private static final int YEARS = 15;
    private static final int ROWS = 25;
    private static final int DARKEST = 5;

    private record Row(String name, String place, NavigableMap<Integer, Integer> years) {
        int between(int first, int last) {
            return years.subMap(first, true, last, true).values().stream()
                    .mapToInt(Integer::intValue)
                    .sum();
        }

        int total() {
            return between(0, Integer.MAX_VALUE);
        }
    }

    private record Column(String name, int first, int last) {
        boolean isYear() {
            return first == last && first > 0;
        }
    }

    private final List<Row> rows;
    private final NavigableSet<Integer> years = new TreeSet<>();

    HeatMap(Survey.Answer survey) {
        rows = survey.years().entrySet().stream()
                .map(shelf -> row(shelf.getKey(), shelf.getValue()))
                .sorted(Comparator.comparingInt(Row::total)
                        .reversed()
                        .thenComparing(Row::name)
                        .thenComparing(Row::place))
                .toList();
        rows.forEach(row -> years.addAll(row.years().tailMap(1).keySet()));
    }

    private static Row row(Survey.Shelf shelf, SortedMap<Integer, Integer> years) {
        return new Row(
                shelf.type() == DocumentType.CASE
                        ? requireNonNullElse(shelf.courtName(), "Court not stated")
                        : Html.words(shelf.type()),
                requireNonNullElse(shelf.jurisdiction(), "").toUpperCase(Locale.ROOT),
                new TreeMap<>(years));
    }

    /** Periods count back from the newest year, and pages from the largest court. Both start at 0. */
    DomContent content(int period, int page) {
        int newest = years.isEmpty() ? 0 : years.getLast();
        int last = newest - period * YEARS;
        List<List<Row>> pages = Lists.partition(rows, ROWS);
        if (page >= pages.size() || (period > 0 && years.floor(last) == null)) {
            throw new IllegalArgumentException("the table has no such page or period");
        }
        List<Row> shown = pages.get(page);
        List<Column> columns = columns(last, shown);
        return each(
                choices(
                        "Years",
                        years.descendingSet().stream()
                                .map(year -> (newest - year) / YEARS)
                                .distinct()
                                .map(one -> choice(
                                        "%d–%d"
                                                .formatted(
                                                        Math.max(years.getFirst(), newest - (one + 1) * YEARS + 1),
                                                        newest - one * YEARS),
                                        one,
                                        page,
                                        one == period))
                                .toList()),
                div(table(
                                        caption("Documents held, by court and year"),
                                        thead(tr(
                                                th("Court").attr("scope", "col"),
                                                th("All").attr("scope", "col"),
                                                each(
                                                        columns,
                                                        column -> th(column.name())
                                                                .attr("scope", "col")))),
                                        tbody(each(
                                                shown,
                                                row -> tr(
                                                        th(text(row.name() + " "), small(row.place()))
                                                                .attr("scope", "row"),
                                                        td("%,d".formatted(row.total()))
                                                                .withClass("total"),
                                                        each(
                                                                columns,
                                                                column -> cell(
                                                                        row.between(column.first(), column.last()),
                                                                        column.isYear()))))))
                                .withClass("heat"))
                        .withClass("scrolling")
                        .attr("tabindex", "0")
                        .attr("role", "region")
                        .attr("aria-label", "Courts by years"),
                p(
                                each(IntStream.rangeClosed(1, DARKEST)
                                        .mapToObj(shade -> span("%,d+".formatted(IntMath.pow(10, shade - 1)))
                                                .withClass("heat-" + shade))),
                                text(" A year with documents may still have gaps."))
                        .withClasses("meta", "legend"),
                choices(
                        "Courts, the largest first",
                        IntStream.range(0, pages.size())
                                .mapToObj(one -> choice(
                                        "%d–%d"
                                                .formatted(
                                                        one * ROWS + 1,
                                                        one * ROWS
                                                                + pages.get(one).size()),
                                        period,
                                        one,
                                        one == page))
                                .toList()));
    }

    /** Every document of a row counts in one column, so the cells add up to its total. */
    private List<Column> columns(int last, List<Row> shown) {
        var columns = new ArrayList<Column>();
        for (int year = last; year > last - YEARS && years.floor(year) != null; year--) {
            columns.add(new Column(String.valueOf(year), year, year));
        }
        Predicate<Column> used = column -> column.first() <= column.last()
                && shown.stream().anyMatch(row -> row.between(column.first(), column.last()) > 0);
        Stream.of(new Column("Later", last + 1, Integer.MAX_VALUE)).filter(used).forEach(columns::addFirst);
        Stream.of(new Column("Earlier", 1, last - YEARS), new Column("Undated", 0, 0))
                .filter(used)
                .forEach(columns::add);
        return columns;
    }

    private static DomContent cell(int count, boolean shaded) {
        return count == 0
                ? td("0").withClass("none")
                : td("%,d".formatted(count))
                        .withCondClass(
                                shaded,
                                "heat-"
                                        + Math.min(
                                                DARKEST, String.valueOf(count).length()));
    }

    private static DomContent choices(String name, List<DomContent> links) {
        return links.size() < 2
                ? text("")
                : nav(span(name + ":"), each(links.stream()))
                        .withClass("choices")
                        .attr("aria-label", name);
    }

    private static DomContent choice(String words, int period, int page, boolean current) {
        return a(words).withHref(
                        Html.address("/coverage", "period", String.valueOf(period), "page", String.valueOf(page)))
                .condAttr(current, "aria-current", "true");
    }
}
