package org.headnote.research;

import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.schemas.Coded;

/** The languages of boolean search. They differ in their operators, and in what words side by side mean. */
public enum Dialect implements Coded {
    /** AustLII's: words side by side are a phrase, and OR binds tighter than AND. */
    SINO("(?i:and)|&&?|\\+", "(?i:or)|\\|\\|?|,", "(?i:not)|-|%"),
    INDIANKANOON("ANDD", "ORR", "NOTT"),
    /** American terms and connectors. */
    CONNECTORS("(?i:and)|&&?", "(?i:or)|\\|\\|?", "(?i:not|and not|but not)|%");

    private static final Pattern KANOON = Pattern.compile(
            "\\b(?:ANDD|ORR|NOTT)\\b|(?:^|\\s)(?:doctypes|fromdate|todate|sortby|citedby|cites|cite|title|author|bench|year): ?[\\w\"]");
    private static final Pattern OPERATORS = Pattern.compile(
            "[\\p{Ll}\")*!] (?:AND|OR|NOT|BUT NOT|(?:w|pre)?/(?:\\d+|[sp])|\\+(?:\\d+|[sp])) [\\p{L}\"(]|\\p{Ll}{3}! ?(?:$|[/&)])");

    final Pattern and;
    final Pattern or;
    final Pattern not;

    Dialect(String and, String or, String not) {
        this.and = Pattern.compile(and);
        this.or = Pattern.compile(or);
        this.not = Pattern.compile(not);
    }

    /** The dialect that a short query's operators show. Prose, and catchwords in capitals, have none. */
    static Optional<Dialect> shownBy(String query) {
        return query.length() > 300
                ? Optional.empty()
                : KANOON.matcher(query).find()
                        ? Optional.of(INDIANKANOON)
                        : OPERATORS.matcher(query).find() ? Optional.of(CONNECTORS) : Optional.empty();
    }

    Expression parse(String query) {
        return new QueryParser(query, this).parse();
    }
}
