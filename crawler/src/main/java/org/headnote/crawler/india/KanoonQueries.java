package org.headnote.crawler.india;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.sources.Wanted;
import org.jspecify.annotations.Nullable;

/** Puts what is wanted in IndiaKanoon's query language, which its API and its website share. */
final class KanoonQueries {
    private static final String DECISIONS = "judgments,tribunals";

    /** A query in the site's own language that already says where to look. */
    private static final Pattern SCOPED = Pattern.compile("(?:^| )(?:doctypes|cites|citedby):");

    private KanoonQueries() {}

    /** Empty if it is nothing that IndiaKanoon could be searched for. */
    static Optional<String> of(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(var citation) -> indian(citation.series().country(), phrase(citation));
            case Wanted.Citing(var citation) -> indian(citation.series().country(), phrase(citation));
            case Wanted.Named(var name, var country) -> indian(requireNonNullElse(country, Country.IN), parties(name));
            case Wanted.Law law ->
                indian(
                        law.provision().enactment().country(),
                        Cites.words(law.provision().text()) + " doctypes:laws");
            case Wanted.Search search -> search(search);
            case Wanted.Address _ -> Optional.empty();
        };
    }

    static String phrase(Citation citation) {
        return '"' + citation.text() + '"';
    }

    /** A search of judgments' own citations, where "AIR 1978 SC 597" is also "1978 AIR 597" and "AIR 1978 SUPREME COURT 597". */
    static String reportedAt(Citation citation) {
        return "cite:" + Cites.words(citation.text()).replaceFirst("^AIR (\\d+) SC ", "$1 AIR ");
    }

    static String parties(String name) {
        return Cites.words(name).replaceAll("(?i) (?:vs?|versus) ", " ") + " doctypes:" + DECISIONS;
    }

    static String filters(String doctypes, @Nullable String from, @Nullable String to) {
        return "doctypes:" + doctypes + (from == null ? "" : " fromdate:" + dayFirst(from))
                + (to == null ? "" : " todate:" + dayFirst(to));
    }

    private static String dayFirst(String date) {
        return String.join("-", Splitter.on('-').splitToList(date).reversed());
    }

    private static Optional<String> search(Wanted.Search search) {
        Court court = search.court();
        Jurisdiction place = court == null ? search.jurisdiction() : court.jurisdiction();
        Optional<String> doctypes = switch (search.type()) {
            case CASE ->
                place == null || (court == null && place.codes().size() == 1)
                        ? Optional.of(DECISIONS)
                        : Bench.ALL.stream()
                                .filter(bench -> Court.named(bench.court(), Country.IN)
                                        .filter(known -> court == null
                                                ? known.jurisdiction().equals(place)
                                                : known.equals(court))
                                        .isPresent())
                                .map(Bench::doctypes)
                                .findFirst();
            case LEGISLATION -> Optional.of("laws");
            case TREATY -> Optional.of("treaties");
            case REPORT -> Optional.of("lawcommission");
            case DEBATE -> Optional.of("debates,loksabha,rajyasabha");
            case BILL -> Optional.empty();
        };
        String words = search.words()
                .replace(" AND NOT ", " NOT ")
                .replace(" AND ", " ANDD ")
                .replace(" OR ", " ORR ")
                .replace(" NOT ", " NOTT ");
        return doctypes.flatMap(types -> indian(
                place == null ? Country.IN : place.country(),
                SCOPED.matcher(words).find() && court == null && search.from() == null && search.to() == null
                        ? words
                        : words + " " + filters(types, search.from(), search.to())));
    }

    private static Optional<String> indian(@Nullable Country country, String query) {
        return country == Country.IN ? Optional.of(query) : Optional.empty();
    }
}
