package org.headnote.research;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Query;
import org.headnote.corpus.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * A search as it was understood.
 *
 * @param words what to score and to show
 * @param condition what a result must satisfy; null if any of the words will do
 * @param sortBy an order that the query itself asks for
 */
record Inquiry(Words words, @Nullable Query condition, Search.@Nullable SortBy sortBy, List<String> notes) {
    private static final Pattern RECENT = Pattern.compile(
            "(?i)\\b(?:(?:most )?recent|latest|newest)(?: (?:cases?|decisions?|judgments?|authorit(?:y|ies)|rulings?|opinions?|case law)(?: (?:on|about|concerning))?|(?= \\p{Lu}))\\b");

    static Inquiry of(String query, Search.Method method, @Nullable Dialect syntax, Corpus corpus) {
        Optional<Dialect> dialect = Optional.ofNullable(syntax).or(() -> switch (method) {
            case BOOLEAN ->
                Optional.of(Dialect.shownBy(query)
                        .filter(Dialect.INDIANKANOON::equals)
                        .orElse(Dialect.SINO));
            case AUTO -> Dialect.shownBy(query);
            case TITLE, PHRASE, ALL, ANY, NEAR -> Optional.empty();
        });
        if (dialect.isPresent()) {
            return inDialect(query, dialect.get(), corpus);
        }
        Matcher recent = RECENT.matcher(query);
        boolean newest = method == Search.Method.AUTO
                && query.length() < 200
                && recent.find()
                && !Tokens.of(recent.replaceFirst(" ")).isEmpty();
        Words words = Words.of(newest ? recent.replaceFirst(" ") : query);
        List<Query.Span> telling = words.counts().keySet().stream()
                .<Query.Span>map(Query.Token::new)
                .toList();
        Expression all = new Expression.All(
                telling.stream().<Expression>map(Expression.Text::new).toList());
        Expression condition = switch (method) {
            case AUTO, ANY, BOOLEAN -> null;
            case ALL -> all;
            case TITLE -> new Expression.InTitle(all);
            case PHRASE ->
                new Expression.Text(new Query.Sequence(Tokens.of(query).stream()
                        .<Query.Span>map(Query.Token::new)
                        .toList()));
            case NEAR -> {
                if (telling.size() > 6) {
                    throw new IllegalArgumentException("near takes up to 6 words");
                }
                yield new Expression.Text(telling.stream()
                        .reduce((left, right) -> Query.Span.within(left, right, -QueryParser.NEAR, QueryParser.NEAR))
                        .orElseThrow());
            }
        };
        return new Inquiry(
                method == Search.Method.AUTO ? words : words.withoutPhrases(),
                condition == null ? null : condition.inDocument(),
                newest ? Search.SortBy.DATE : null,
                List.of());
    }

    private static Inquiry inDialect(String query, Dialect dialect, Corpus corpus) {
        KanoonFields fields = dialect == Dialect.INDIANKANOON
                ? KanoonFields.of(query, corpus)
                : new KanoonFields(query, List.of(), null, List.of());
        Expression expression =
                fields.rest().isBlank() && !fields.filters().isEmpty() ? null : dialect.parse(fields.rest());
        var notes = new ArrayList<>(fields.notes());
        notes.add("The query was read as a boolean search, in the syntax \"%s\".".formatted(dialect.code()));
        return new Inquiry(
                Words.ofTokens(
                        expression == null ? List.of() : expression.tokens().toList()),
                new Query.Combined(
                        Stream.concat(
                                        fields.filters().stream(),
                                        Stream.ofNullable(expression).map(Expression::inDocument))
                                .toList(),
                        List.of(),
                        0),
                fields.sortBy(),
                notes);
    }
}
