package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.corpus.Query;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Dates;

/** Parses any {@link Dialect}. From loosest to tightest: AND and NOT, then OR and nearness in the dialect's own order. */
final class QueryParser {
    private static final int DEEPEST = 20;
    private static final int MOST_WORDS = 200;

    /** The index knows words and not sentences, so "/s" and "/p" are distances. SINO makes both 50. */
    static final int NEAR = 50;

    private static final int SENTENCE = 20;

    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*\"?|(?i:(?:and|but) not)\\b|/-?\\d+,-?\\d+/|(?i:title|name|text)\\(|title: ?|[()]|(?:\\[[^\\]\\s]*]|\\d,(?=\\d)|[^\\s()\",])+|,");
    private static final Pattern PROXIMITY =
            Pattern.compile("(?i)near|(?:w?/|(\\+|pre/))(\\d{1,4}|[sp])/?|/(-?\\d{1,4}),(-?\\d{1,4})/");
    private static final Pattern DATE = Pattern.compile("(?i)date\\s*(><|=|<|>)\\s*(DAY)(?:\\s+(DAY))?"
            .replace("DAY", "\\d{1,2}[/.]\\d{1,2}[/.]\\d{2,4}|\\d{1,2} \\p{L}{3,9} \\d{4}|\\d{4}(?:-\\d\\d-\\d\\d)?"));

    private static final Pattern MARKS = Pattern.compile("[^\\p{L}\\p{N}()\"]+");

    private final String query;
    private final Dialect dialect;
    private final List<MatchResult> tokens;
    private int next;
    private int depth;

    QueryParser(String written, Dialect dialect) {
        query = written.replaceAll("[“”]", "\"");
        this.dialect = dialect;
        tokens = TOKEN.matcher(query)
                .results()
                // IndiaKanoon has no operator that is a mark, so the "&" of "Harlow & Ors" is passed over.
                .filter(token -> dialect != Dialect.INDIANKANOON
                        || !MARKS.matcher(token.group()).matches())
                .limit(MOST_WORDS + 1)
                .toList();
    }

    Expression parse() {
        if (tokens.size() > MOST_WORDS) {
            throw new IllegalArgumentException(
                    "a boolean search takes up to %d words and operators".formatted(MOST_WORDS));
        }
        Expression expression = conjunction();
        if (next < tokens.size()) {
            throw error("this bracket closes nothing");
        }
        return expression;
    }

    private String peek() {
        return next < tokens.size() ? tokens.get(next).group() : "";
    }

    private boolean take(Pattern operator) {
        boolean taken = operator.matcher(peek()).matches();
        next += taken ? 1 : 0;
        return taken;
    }

    private Expression conjunction() {
        Expression left = dialect == Dialect.CONNECTORS ? nearness(this::alternatives) : alternatives();
        while (next < tokens.size() && !peek().equals(")")) {
            boolean barred = take(dialect.not)
                    || (take(dialect.and) && take(dialect.not))
                    || (dialect == Dialect.SINO && peek().matches("(?i)and not") && take(Dialect.CONNECTORS.not));
            Expression right = dialect == Dialect.CONNECTORS ? nearness(this::alternatives) : alternatives();
            left = barred ? new Expression.Without(left, right) : new Expression.All(List.of(left, right));
        }
        return left;
    }

    private Expression alternatives() {
        var parts = new ArrayList<Expression>();
        do {
            parts.add(dialect == Dialect.SINO ? nearness(this::operand) : operand());
        } while (take(dialect.or));
        return parts.size() == 1 ? parts.getFirst() : new Expression.Any(parts);
    }

    private Expression nearness(Supplier<Expression> side) {
        Expression left = side.get();
        for (Matcher near = PROXIMITY.matcher(peek()); near.matches(); near = PROXIMITY.matcher(peek())) {
            int operator = next++;
            String reach = requireNonNullElse(near.group(2), "p").toLowerCase(Locale.ROOT);
            int most = near.group(4) != null
                    ? Integer.parseInt(near.group(4))
                    : reach.equals("s") && dialect != Dialect.SINO
                            ? SENTENCE
                            : reach.matches("[sp]") ? NEAR : Integer.parseInt(reach);
            int least = near.group(3) != null ? Integer.parseInt(near.group(3)) : near.group(1) != null ? 1 : -most;
            if (least > most || (least == 0 && most == 0)) {
                next = operator;
                throw error("no two words can be at that distance");
            }
            left = new Expression.Text(
                    Query.Span.within(span(left, operator), span(side.get(), operator), least, most));
        }
        return left;
    }

    private Query.Span span(Expression side, int operator) {
        if (side instanceof Expression.Text(Query.Span span)) {
            return span;
        }
        if (side instanceof Expression.Any(List<Expression> parts)) {
            return new Query.Either(
                    parts.stream().map(part -> span(part, operator)).toList());
        }
        next = operator;
        throw error("only words, phrases and their alternatives can be near each other");
    }

    private Expression operand() {
        String token = peek();
        if (token.endsWith("(")) {
            return group(token);
        }
        if (dialect == Dialect.INDIANKANOON && token.startsWith("title:")) {
            next++;
            return new Expression.InTitle(operand());
        }
        Matcher date = DATE.matcher(query)
                .region(token.isEmpty() ? query.length() : tokens.get(next).start(), query.length());
        if (dialect == Dialect.SINO && date.lookingAt()) {
            return dated(date);
        }
        if (token.startsWith("\"")) {
            if (token.length() < 2 || !token.endsWith("\"")) {
                throw error("this quotation mark is never closed");
            }
            return words(List.of(token.substring(1, token.length() - 1).split("\\s+")), 1);
        }
        int end = next;
        while (end < tokens.size() && isWord(tokens.get(end).group()) && (end == next || dialect == Dialect.SINO)) {
            end++;
        }
        if (end == next) {
            throw error("a word or phrase is needed here");
        }
        return words(tokens.subList(next, end).stream().map(MatchResult::group).toList(), end - next);
    }

    private boolean isWord(String token) {
        return !token.matches("(?s).*[()]|\".*|(?i:(and|but) not)")
                && Stream.of(dialect.and, dialect.or, dialect.not)
                        .noneMatch(operator -> operator.matcher(token).matches())
                && (dialect == Dialect.INDIANKANOON || !PROXIMITY.matcher(token).matches());
    }

    private Expression group(String opening) {
        int open = next++;
        if (++depth > DEEPEST) {
            throw error("brackets nest over %d deep".formatted(DEEPEST));
        }
        Expression inner = conjunction();
        if (!peek().equals(")")) {
            next = open;
            throw error("this bracket is never closed");
        }
        next++;
        depth--;
        return opening.matches("(?i)(title|name).") ? new Expression.InTitle(inner) : inner;
    }

    private Expression words(List<String> words, int consumed) {
        var spans = new ArrayList<Query.Span>();
        try {
            words.forEach(word -> spans.addAll(Wildcards.spans(word, dialect)));
        } catch (IllegalArgumentException e) {
            throw error(Causes.of(e));
        }
        if (spans.isEmpty()) {
            throw error("there is no word here to search for");
        }
        next += consumed;
        if (dialect != Dialect.SINO && peek().equals(",")) {
            next++;
        }
        return new Expression.Text(spans.size() == 1 ? spans.getFirst() : new Query.Sequence(spans));
    }

    private Expression dated(Matcher date) {
        String first = KanoonFields.dayFirst(date.group(2));
        boolean between = date.group(1).equals("><");
        if (between && date.group(3) == null) {
            throw error("\"><\" needs two dates");
        }
        int end = date.end(between ? 3 : 2);
        while (next < tokens.size() && tokens.get(next).start() < end) {
            next++;
        }
        return new Expression.Filter(
                switch (date.group(1)) {
                    case "<" -> new Query.Dated(1, Dates.firstDay(first) - 1);
                    case ">" -> new Query.Dated(Dates.lastDay(first) + 1, Integer.MAX_VALUE);
                    default ->
                        new Query.Dated(
                                Dates.firstDay(first),
                                Dates.lastDay(between ? KanoonFields.dayFirst(date.group(3)) : first));
                });
    }

    private IllegalArgumentException error(String problem) {
        int at = next < tokens.size() ? tokens.get(next).start() : query.length();
        return new IllegalArgumentException("syntax error at character %d: %s: %s⟨here⟩%s"
                .formatted(
                        at + 1,
                        problem,
                        query.substring(Math.max(0, at - 30), at),
                        query.substring(at, Math.min(query.length(), at + 30))));
    }
}
