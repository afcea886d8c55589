package org.headnote.readers.kanoon;

import com.google.common.base.Splitter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.readers.html.Stamps;
import org.jspecify.annotations.Nullable;

/** What a judgment's title line and first page say of it. */
record Heading(String name, @Nullable String date, @Nullable String fileNumber, List<String> warnings) {
    private static final Pattern DATED = Pattern.compile(" on (\\d{1,2} [A-Za-z]+,? \\d{4})$");
    private static final Pattern FILE_NUMBER = Pattern.compile(
            "(?i)\\b(?:(?:civil|criminal|writ|special leave|review|transfer|contempt) )?(?:appeal|petition|suit|application|case)s? ?(?:\\([a-z. ]{1,12}\\) ?)?"
                    + "No[s.()]{0,5} ?\\d[-\\d ,&]{0,30}(?:of |/ ?)((?:19|20)\\d\\d)\\b");
    private static final Pattern INITIALS = Pattern.compile("(?:\\p{Lu}\\. ?)+(?:\\(.*\\))?");
    private static final int FIRST_PAGE = 1200;
    /** The year that the site has served for judgments whose date it could not read. */
    private static final int PLACEHOLDER = 1947;

    static Heading of(String title, @Nullable String published, String text) {
        Matcher dated = DATED.matcher(title);
        boolean inTitle = dated.find();
        String name = inTitle ? title.substring(0, dated.start()) : title;
        String date = Stamps.date(published == null && inTitle ? dated.group(1) : published);
        Matcher file = FILE_NUMBER.matcher(text).region(0, Math.min(FIRST_PAGE, text.length()));
        String number = file.find() ? file.group() : null;
        if (date == null || date.length() < "2014-01-28".length()) {
            return new Heading(name, date, number, List.of());
        }
        LocalDate day = LocalDate.parse(date);
        int earliest = number != null
                ? Integer.parseInt(file.group(1))
                : day.getYear() == PLACEHOLDER && text.contains("SUPREME COURT OF INDIA") ? PLACEHOLDER + 1 : 0;
        if (day.getYear() >= earliest) {
            return new Heading(name, date, number, List.of());
        }
        // The day and month are right even then, and the judges date their signatures.
        String signed = Pattern.compile(
                        "(?i)\\b(?:%2$s,? ?0?%1$d ?(?:st|nd|rd|th)?|0?%1$d ?(?:st|nd|rd|th)? ?%2$s|0?%1$d[./-]0?%3$d[/-]?)[\\s,.]{0,4}((?:19|20)\\d\\d)\\b"
                                .formatted(day.getDayOfMonth(), day.getMonth(), day.getMonthValue()))
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .filter(year -> Integer.parseInt(year) >= earliest)
                .max(Comparator.naturalOrder())
                .orElse(null);
        return signed != null
                ? new Heading(name, Stamps.date(signed + date.substring(4)), number, List.of())
                : new Heading(
                        name,
                        null,
                        number,
                        List.of(
                                "IndiaKanoon dates this %s, which is before the case began, so it is held without a date."
                                        .formatted(date)));
    }

    /** Old reports put the surname first: "Marsh, Y.V., Tern, Syed Ali" is two judges. */
    static List<String> judges(String bench) {
        var judges = new ArrayList<String>();
        for (String piece : Splitter.on(',').trimResults().omitEmptyStrings().split(bench)) {
            if (!judges.isEmpty()
                    && (INITIALS.matcher(piece).matches() || judges.getLast().matches("\\p{L}+"))) {
                judges.add(judges.removeLast() + ", " + piece);
            } else {
                judges.add(piece);
            }
        }
        return judges.stream().distinct().toList();
    }

    /** The table's name for a court that the site names with its seat or side, or in its own spelling. */
    static String court(String source) {
        String name = source.replaceFirst(" \\(.*| - .*", "")
                .replaceFirst("^Supreme Court$", "Supreme Court of India")
                .replace("Andhra HC", "Andhra Pradesh High Court")
                .replace("Punjab-Haryana", "Punjab and Haryana")
                .replace("Chattisgarh", "Chhattisgarh")
                .replace("&", "and");
        return Court.named(name, Country.IN).isPresent() ? name : source;
    }
}
