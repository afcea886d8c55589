package org.headnote.readers.caption;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.readers.Loose;
import org.headnote.readers.Particularise;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** Works out which document a text is from its own front page. What is not plainly stated there is left blank. */
public final class Caption {
    public static final String SOURCE = "file";
    /** IndiaKanoon heads whatever it prints "Harlow vs Quill on 4 March, 2011". */
    private static final Pattern KANOON =
            Pattern.compile("^(.{1,200}? vs .{1,200}?)(?: \\.\\.\\.)? on (\\d{1,2} [A-Z][a-z]+, \\d{4})");

    private static final Pattern EQUIVALENTS = Pattern.compile(
            "Equivalent citations: ((?s:.){5,1500}?)(?:\\s(?:Author|Bench):|\\s(?:JUDGMENT|ORDER|PETITIONER)\\b)");
    private static final Pattern FILE_NUMBER =
            Pattern.compile("(?m)(?i:file (?:numbers?|no)(?:\\(s\\)|/s)?\\.?:\\s?)(.{3,60})$"
                    + "|\\b((?:CIV|CRI)[ -]?\\d{4}-\\d{3}-\\d+|(?:CA|SC) ?\\d+/\\d{4}|[ABCDHMPS]\\d{1,3}/\\d{4}|[A-Z]{1,3}D ?\\d+ (?:of|OF) \\d{4})\\b"
                    + "|(?<!(?i:out of |@ ?))\\b((?i:(?:civil|criminal|writ|review|transfer|regular|second|first) (?:[a-z]+ )?(?:appeal|petition|miscellaneous|revision)s?(?: ?\\([a-z.]+\\))? \\(?no(?:s|\\(s\\))?[.)_ ]{1,4}\\d[\\d-]*(?: of |/)\\d{4}))"
                    + "|(?:^|(?<=[ )]))No\\.:? ((?:[A-Z]{2,3} ?)?\\d[\\w:]*[–-][\\w:–-]+|[A-Z]{1,2}\\d{5,})");

    private Caption() {}

    public static Document identify(Loose loose, String name) {
        // A scan that has not yet been read has no text at all, and is let through.
        if (loose.text().isBlank() && !loose.text().isEmpty()) {
            throw new IllegalArgumentException("the file holds only white space");
        }
        if (loose.text().indexOf(0) >= 0) {
            throw new IllegalArgumentException("the file holds binary data, not text");
        }
        Front front = Front.of(loose.text());
        Optional<String> enactment = Enactments.title(front);
        return enactment.isPresent()
                ? legislation(loose, name, enactment.get(), null)
                : paper(loose, name, front, false);
    }

    /** For a text that its source says is a judgment. */
    public static Document judgment(Loose loose, String name) {
        return paper(loose, name, Front.of(loose.text()), true);
    }

    /** For a text that its source says is an enactment of this title. */
    public static Document legislation(Loose loose, String name, String title, @Nullable String place) {
        Front front = Front.of(loose.text());
        String jurisdiction =
                place != null ? place : Enactments.jurisdiction(front).orElse(null);
        Statute statute = Titles.statute(title, jurisdiction, null, Enactments.force(front));

        var stated = new Particularise.Stated(
                name,
                title + statute.law().enactment().bracket(),
                Titles.type(statute.kind()),
                List.of(),
                jurisdiction,
                null,
                Enactments.asAt(front).orElse(null),
                null);
        return document(stated, loose, new Details(List.of(), null, loose.warnings(), statute));
    }

    private static Document paper(Loose loose, String name, Front front, boolean known) {
        Court named = front.heading() == null ? null : front.heading().court();
        OwnCitation own = OwnCitation.in(front, named).orElse(null);
        Court court = own == null ? named : own.court().orElse(named);
        Matcher kanoon = KANOON.matcher(front.opening());
        boolean indian = kanoon.find();
        Country country = court != null ? court.jurisdiction().country() : indian ? Country.IN : null;
        Optional<String> title = indian
                ? Optional.of(kanoon.group(1))
                : Optional.ofNullable(own == null ? null : own.name())
                        .or(() -> front.heading() == null ? Optional.empty() : Parties.title(front));
        Genre genre = known || indian
                ? Genre.JUDGMENT
                : Genre.of(front, loose.text().length(), own != null, title.isPresent());
        if (genre != Genre.JUDGMENT) {
            return other(loose, name, genre, title, court);
        }
        Optional<String> date =
                indian ? StatedDates.read(kanoon.group(2), country) : StatedDates.decided(front, own, country);
        var citations = new ArrayList<Citation>();
        if (own != null && date.stream().allMatch(day -> own.couldBeOf(Dates.firstDay(day) / 10_000))) {
            citations.addAll(own.citations());
        }
        if (indian) {
            Front.find(EQUIVALENTS, front.cover())
                    .ifPresent(list -> CitationFinder.parse(list, Country.IN)
                            .forEach(found -> citations.addAll(found.citations())));
        }
        var stated = new Particularise.Stated(
                name,
                title.orElse(name),
                DocumentType.CASE,
                citations.stream().map(Citation::text).toList(),
                country == null ? null : country.code(),
                court == null ? null : court.code(),
                date.orElse(null),
                null);
        var details = new Details(Judges.of(front, loose.text(), country), fileNumber(front), loose.warnings(), null);
        return document(
                stated,
                loose,
                Ending.doubt(loose, country).map(details::warning).orElse(details));
    }

    private static Document other(
            Loose loose, String name, Genre genre, Optional<String> parties, @Nullable Court court) {
        boolean filing = genre == Genre.FILING;
        // A paper must not answer to the name of the case that it is about.
        String title = filing && parties.isPresent() ? "Filing in " + parties.get() : name;
        var stated = new Particularise.Stated(
                name,
                title,
                DocumentType.REPORT,
                List.of(),
                court == null ? null : court.jurisdiction().code(),
                null,
                null,
                null);
        String warning = filing
                ? "This reads as a party's filing, not a judgment, so it does not count as a citing case."
                : "Nothing at the head of this file shows it to be a judgment or legislation, so it does not count as a citing case.";
        return document(stated, loose, new Details(List.of(), null, loose.warnings(), null).warning(warning));
    }

    private static @Nullable String fileNumber(Front front) {
        return FILE_NUMBER
                .matcher(front.head())
                .results()
                .limit(1)
                .flatMap(found -> IntStream.rangeClosed(1, found.groupCount()).mapToObj(found::group))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Document document(Particularise.Stated stated, Loose loose, Details details) {
        return new Document(Particularise.of(stated, SOURCE), loose.text(), loose.layout(), details);
    }
}
