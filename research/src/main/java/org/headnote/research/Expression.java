package org.headnote.research;

import java.util.List;
import java.util.stream.Stream;
import org.headnote.corpus.Field;
import org.headnote.corpus.Query;

/** A boolean search, whichever dialect it was written in. */
sealed interface Expression {
    /** Words in order, or one pattern, or things near each other. */
    record Text(Query.Span span) implements Expression {}

    record All(List<Expression> parts) implements Expression {}

    record Any(List<Expression> parts) implements Expression {}

    record Without(Expression kept, Expression barred) implements Expression {}

    record InTitle(Expression inner) implements Expression {}

    /** A condition that has no words, such as a date. */
    record Filter(Query query) implements Expression {}

    default Query inDocument() {
        return in(List.of(Field.BODY, Field.TITLE));
    }

    private Query in(List<Field> fields) {
        return switch (this) {
            case Text(Query.Span span) ->
                Query.anyOf(fields.stream().map(field -> span.in(field)).toList());
            case All(List<Expression> parts) ->
                new Query.Combined(
                        List.of(), parts.stream().map(part -> part.in(fields)).toList(), parts.size());
            case Any(List<Expression> parts) ->
                Query.anyOf(parts.stream().map(part -> part.in(fields)).toList());
            case Without(Expression kept, Expression barred) -> new Query.Without(kept.in(fields), barred.in(fields));
            case InTitle(Expression inner) -> inner.in(List.of(Field.TITLE));
            case Filter(Query query) -> query;
        };
    }

    /** The tokens that a match may have, for scoring it and choosing its snippet. */
    default Stream<String> tokens() {
        return switch (this) {
            case Text(Query.Span span) -> span.tokens();
            case All(List<Expression> parts) -> parts.stream().flatMap(Expression::tokens);
            case Any(List<Expression> parts) -> parts.stream().flatMap(Expression::tokens);
            case Without without -> without.kept().tokens();
            case InTitle(Expression inner) -> inner.tokens();
            case Filter _ -> Stream.empty();
        };
    }
}
