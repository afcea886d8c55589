package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Field;
import org.headnote.corpus.Head;
import org.headnote.corpus.Query;
import org.headnote.corpus.Tokens;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** The operators of an IndiaKanoon query that are filters, taken out of it. {@code rest} keeps every other character's place. */
record KanoonFields(String rest, List<Query> filters, Search.@Nullable SortBy sortBy, List<String> notes) {
    private static final Pattern FIELD = Pattern.compile(
            "(?<=^|\\s)(doctypes|fromdate|todate|year|sortby|citedby|cites|cite|author|bench|authorid|benchid|added): ?(\"[^\"]*\"|\\S+)");
    private static final Pattern DAY_FIRST = Pattern.compile("(\\d{1,2})[-/.](\\d{1,2})[-/.](\\d{2,4})");

    static KanoonFields of(String query, Corpus corpus) {
        var filters = new ArrayList<Query>();
        var notes = new ArrayList<String>();
        Search.SortBy sortBy = null;
        for (MatchResult field : FIELD.matcher(query).results().toList()) {
            String value = field.group(2).replace("\"", "");
            switch (field.group(1)) {
                case "doctypes" -> filters.add(Doctype.filter(value, corpus, notes));
                case "fromdate" -> filters.add(new Query.Dated(Dates.firstDay(dayFirst(value)), Integer.MAX_VALUE));
                case "todate" -> filters.add(new Query.Dated(1, Dates.lastDay(dayFirst(value))));
                case "year" ->
                    filters.add(new Query.Dated(
                            Dates.firstDay(Dates.normalise(value)), Dates.lastDay(Dates.normalise(value))));
                case "sortby" ->
                    sortBy = switch (value) {
                        case "mostrecent" -> Search.SortBy.DATE;
                        case "leastrecent" -> Search.SortBy.OLDEST;
                        default -> throw new IllegalArgumentException("sortby takes mostrecent or leastrecent");
                    };
                case "cite", "cites", "citedby" -> filters.add(related(field.group(1), value, corpus));
                case "author", "bench" -> {
                    filters.add(new Query.Phrase(Field.BODY, Tokens.of(value)));
                    notes.add(
                            "Judges are not indexed apart, so %s: finds the name anywhere in a judgment's text, and misses one whose text omits it."
                                    .formatted(field.group(1)));
                }
                default ->
                    throw new IllegalArgumentException("syntax error at character %d: %s: is not supported"
                            .formatted(field.start() + 1, field.group(1)));
            }
        }
        return new KanoonFields(
                FIELD.matcher(query)
                        .replaceAll(field -> " ".repeat(field.group().length())),
                filters,
                sortBy,
                notes);
    }

    /** AustLII and IndiaKanoon both put the day first. */
    static String dayFirst(String written) {
        Matcher date = DAY_FIRST.matcher(written);
        if (!date.matches()) {
            return Dates.normalise(written);
        }
        int year = Integer.parseInt(date.group(3));
        return Dates.normalise(
                (year > 99 ? year : year + (year < 50 ? 2000 : 1900)) + "-" + date.group(2) + "-" + date.group(1));
    }

    private static Query related(String operator, String value, Corpus corpus) {
        corpus.graph().readDeeply();
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(Reference.of(IndianIds.handle(value, corpus)));
        Linked linked = resolver.linked(resolution);
        HeldCase held = linked.held();
        if (held == null && (!operator.equals("citedby") || linked.citations().isEmpty())) {
            throw new IllegalArgumentException("%s:%s names no held document. %s"
                    .formatted(operator, value, resolution.notes().getFirst()));
        }
        return switch (operator) {
            case "citedby" ->
                new Query.AnyOf(
                        Field.ID,
                        linked.citing().stream()
                                .flatMap(citing -> citing.held().heads().stream())
                                .map(Head::original)
                                .toList());
            case "cites" ->
                new Query.AnyOf(
                        Field.CITED_AS,
                        corpus.graph().citedIn(requireNonNull(held).head()).stream()
                                .flatMap(citer -> Cite.keys(citer.authority().citations()).stream())
                                .toList());
            default ->
                new Query.AnyOf(
                        Field.ID,
                        requireNonNull(held).heads().stream()
                                .map(Head::original)
                                .toList());
        };
    }
}
