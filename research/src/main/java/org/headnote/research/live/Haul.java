package org.headnote.research.live;

import static java.util.stream.Collectors.toMap;

import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.corpus.Filing;
import org.headnote.crawler.sources.Asked;
import org.headnote.schemas.Particulars;

/**
 * What came of asking.
 *
 * @param doubts why something that was asked for may exist though it is not here
 */
public record Haul(
        List<Attempt> attempts, List<Fetched> documents, List<Offered> leads, List<String> links, List<String> doubts) {
    public static final Haul NOTHING = new Haul(List.of(), List.of(), List.of(), List.of(), List.of());

    public record Fetched(String source, Particulars particulars, Filing filing) {}

    public record Offered(String source, Asked.Lead lead) {}

    static Haul of(Attempt attempt) {
        return new Haul(
                List.of(attempt),
                List.of(),
                List.of(),
                List.of(),
                attempt.fellShort() ? List.of(attempt.text()) : List.of());
    }

    public static Haul of(List<Haul> hauls) {
        return new Haul(
                all(hauls, Haul::attempts).distinct().toList(),
                all(hauls, Haul::documents).toList(),
                all(hauls, Haul::leads).toList(),
                all(hauls, Haul::links).distinct().toList(),
                all(hauls, Haul::doubts).distinct().toList());
    }

    private static <T> Stream<T> all(List<Haul> hauls, Function<Haul, List<T>> part) {
        return hauls.stream().flatMap(haul -> part.apply(haul).stream());
    }

    public Haul and(Haul more) {
        return of(List.of(this, more));
    }

    public List<Filing> filings() {
        return List.copyOf(documents.stream()
                .map(Fetched::filing)
                .collect(toMap(Filing::original, filing -> filing, (first, _) -> first, LinkedHashMap::new))
                .values());
    }

    boolean isEmpty() {
        return documents.isEmpty() && leads.isEmpty();
    }
    /** Roughly the bytes that it holds: tokens take twice the room of their text again. */
    int weight() {
        return Ints.saturatedCast(2000L * (1 + leads.size())
                + documents.stream()
                        .flatMap(one -> one.filing().parts())
                        .mapToLong(entry -> 3L * entry.payload().length + 500)
                        .sum());
    }
}
