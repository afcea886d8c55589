package org.headnote.crawler.restricted;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Longs;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.Enactment;
import org.headnote.citations.Series;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jsoup.nodes.Document;

/** Puts what is wanted into the sites' own search language, and reads the results. */
record LiiSearch(LiiAddresses addresses) {
    private static final int PAGE = 50;
    private static final Pattern TOTAL =
            Pattern.compile("(?i)(\\d[\\d,]*) documents? found|documents found:? (\\d[\\d,]*)");
    private static final Pattern TERM = Pattern.compile("\"[^\"]+\"|[\\p{L}\\d*'-]+");
    private static final Pattern OPERATOR = Pattern.compile("(?i) (?:and|or|not|near|(?:w|pre)?/\\w+) ");
    private static final DateTimeFormatter DAY_FIRST = DateTimeFormatter.ofPattern("d/M/yyyy", Locale.ROOT);

    Request request(Wanted wanted) {
        String cases = addresses.folder("cases", null);
        return switch (wanted) {
            case Wanted.Case(Citation citation) ->
                addresses.search("boolean", "title(%s)".formatted(phrase(citation.text())), cases);
            case Wanted.Named named -> addresses.search("title", named.name(), cases);
            case Wanted.Citing(Citation citation) ->
                addresses.search(
                        "boolean",
                        citation.series().form() == Series.Form.BRACKETED
                                ? "%1$s %2$d %3$d or %2$d %1$s %3$d"
                                        .formatted(citation.series().abbreviation(), citation.year(), citation.number())
                                : phrase(citation.text()),
                        cases);
            case Wanted.Law law ->
                addresses.search(
                        "boolean",
                        "title(%s)".formatted(phrase(law.provision().enactment().name())),
                        consolidations(law.provision().enactment()));
            case Wanted.Search search -> words(search);
            case Wanted.Address _ -> throw new IllegalArgumentException("an address is not searched for");
        };
    }

    private String consolidations(Enactment enactment) {
        String folder = addresses.folder("legis", enactment.jurisdiction());
        boolean delegated = Titles.statute(enactment.name(), null, null, Statute.Force.UNKNOWN)
                        .kind()
                == Statute.Kind.REGULATION;
        return folder.equals("au/legis") ? folder : folder + (delegated ? "/consol_reg" : "/consol_act");
    }

    private Request words(Wanted.Search search) {
        String folder = search.court() != null
                ? addresses.folder(search.court())
                : addresses.folder(search.type() == DocumentType.CASE ? "cases" : "legis", search.jurisdiction());
        if (search.from() == null && search.to() == null) {
            return addresses.search("auto", search.words(), folder);
        }
        // Dates need a boolean search, in which words side by side would be a phrase.
        String words = OPERATOR.matcher(search.words()).find()
                ? search.words()
                : TERM.matcher(search.words()).results().map(MatchResult::group).collect(joining(" and "));
        return addresses.search(
                "boolean",
                "(" + words + ")"
                        + (search.from() == null
                                ? ""
                                : " and date > "
                                        + LocalDate.parse(search.from())
                                                .minusDays(1)
                                                .format(DAY_FIRST))
                        + (search.to() == null
                                ? ""
                                : " and date < "
                                        + LocalDate.parse(search.to())
                                                .plusDays(1)
                                                .format(DAY_FIRST)),
                folder);
    }

    private static String phrase(String text) {
        return "\"" + text.replaceAll("[^\\p{L}\\d'-]+", " ").strip() + "\"";
    }

    Results run(Wanted wanted, Web web) throws Trouble {
        Document page = web.send(request(wanted).query("results", PAGE)).html();
        List<Hit> hits = addresses.hits(page);
        Matcher counted = TOTAL.matcher(page.title() + " | " + page.body().text());
        Long total = counted.find()
                ? Longs.tryParse(
                        requireNonNullElse(counted.group(1), counted.group(2)).replace(",", ""))
                : null;
        if (hits.isEmpty() && (total == null || total > 0)) {
            throw Trouble.changed("no results can be read from the search page");
        }
        return new Results(hits, total != null && total <= hits.size());
    }
}
