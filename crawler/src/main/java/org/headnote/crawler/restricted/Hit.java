package org.headnote.crawler.restricted;

import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Series;
import org.headnote.crawler.sources.Asked;
import org.headnote.readers.html.Stamps;
import org.jspecify.annotations.Nullable;

/** A row of a search or an index, whose words are "Harlow v Quill [2020] VSC 1; (2020) 60 VR 1 (3 June 2020)". */
record Hit(
        String words,
        String name,
        List<Citation> citations,
        @Nullable String date,
        String url) {
    private static final Pattern DATED = Pattern.compile("\\((\\d{1,2} [A-Za-z]+ \\d{4})\\)$");

    static Hit of(String words, @Nullable String printedDate, String url, Country country) {
        Matcher dated = DATED.matcher(words);
        String date = Stamps.date(dated.find() ? dated.group(1) : printedDate);
        List<FullCitation> cited = CitationFinder.parse(words, country);
        if (cited.isEmpty()) {
            return new Hit(words, words, List.of(), date, url);
        }
        // A name may hold another case's citation, so the row's own is the last neutral one.
        FullCitation own = cited.reversed().stream()
                .filter(mention -> mention.citations().getFirst().series().form() == Series.Form.BRACKETED)
                .findFirst()
                .orElse(cited.getLast());
        String name = words.substring(0, own.citationStart()).strip();
        return new Hit(
                words,
                name.isEmpty() ? words : name,
                cited.subList(cited.indexOf(own), cited.size()).stream()
                        .flatMap(mention -> mention.citations().stream())
                        .toList(),
                date,
                url);
    }

    boolean isAt(Citation citation) {
        return citations.stream().anyMatch(own -> own.key().equals(citation.key()));
    }

    @Nullable
    String court() {
        return citations.isEmpty() ? null : citations.getFirst().series().abbreviation();
    }

    int year() {
        return citations.isEmpty() ? 0 : citations.getFirst().year();
    }

    /** Without a date, its citation's year decides. */
    boolean isSince(LocalDate day) {
        return date == null ? year() >= day.getYear() : date.compareTo(day.toString()) >= 0;
    }

    Asked.Lead lead(@Nullable String snippet) {
        return new Asked.Lead(name, citations.stream().map(Citation::text).toList(), court(), date, url, snippet);
    }
}
