package org.headnote.citations;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what is written around one full citation: before it, a name and a signal; after it, brackets of several kinds. */
final class Surroundings {
    /** "(2d Cir. 1996)", "[1st Dept 1989]", "(Tex. App. 2010, no pet.)", "(La. App. 1 Cir. 3/6/15)", or a court alone. */
    private static final Pattern COURT_AND_YEAR = Pattern.compile(
            "\\s{0,40}[(\\[](?:((?:[\\p{Lu}\\d][^()]{0,60}?)??)[\\s,]*(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?\\s\\d\\d?,\\s)?"
                    + "(?<![\\d/])(1[6-9]\\d\\d|20\\d\\d)(?:,\\s[a-z][^()]{0,30})?|([\\p{Lu}\\d][^()]{0,25}(?:Cir\\.|\\d\\d?/\\d\\d?/\\d\\d)|CA ?\\d\\d?))[)\\]]");

    /** A court or a date after a Commonwealth citation: "(FC)", "(3 June 1992)". */
    private static final Pattern ASIDE =
            Pattern.compile(" {0,3}\\((?:[A-Z][A-Z. ]{1,7}|\\d\\d? [A-Z][a-z]{2,8} \\d{4})\\)");

    private static final Pattern SHORT_TITLE = Pattern.compile(
            "\\s{0,3}\\(\\s{0,3}(?:herein(?:after)?\\s(?:referred\\sto\\sas\\s)?)?(?:[\"“‘'][\\s*_]{0,3}((?:the )?\\p{Lu}[^\"“”‘\\n]{1,60}?)[\\s*_]{0,3}[\"”’']| (\\p{Lu}[^\"()\\n]{2,50}) |(\\p{Lu}\\p{Ll}{2,20}\\sI{1,3}))\\s{0,3}\\)");

    /** What can part a name from its citation. */
    private static final Pattern BRIDGE = Pattern.compile(
            "(?:\\b(?:since\\s|as\\s)?reported\\s+(?:in|as|at)|(Nos?\\.\\s?\\w*\\d[\\w:.–-]{0,24}(?:\\s(?:Civ|Cr)\\.\\s\\d+)?(?:\\s?\\(\\w{2,4}\\))?),)[\\s:(\\[]*$");

    private static final Pattern SIGNAL = Pattern.compile(
            "(?i)\\b(but\\ssee|but\\scf\\.?|see,?\\se\\.?\\s?g\\.?|see(?:\\s(?:also|generally|especially))?|cf\\.?|accord|contra|compare|e\\.\\s?g\\.)[,:\\s*_]*$");

    private static final int LONGEST_PARENTHETICAL = 1200;
    private static final int LONGEST_HISTORY = 90;

    private final Cursor cursor;
    private final String text;
    private final int limit;
    private final List<String> parentheticals = new ArrayList<>();
    private @Nullable String docket;
    private @Nullable String court;
    private @Nullable String shortTitle;
    private int year;

    /** Nothing but a parenthetical runs past {@code limit}, where the next citation starts. */
    Surroundings(Cursor cursor, int limit) {
        this.cursor = cursor;
        this.text = cursor.text;
        this.limit = limit;
    }

    int year() {
        return year;
    }

    void docket(@Nullable String number) {
        docket = number;
    }

    NameReader.@Nullable Name name(int floor, int citationStart) {
        int from = Math.max(floor, citationStart - 44);
        boolean bridged =
                text.indexOf("No", from, citationStart) >= 0 || text.indexOf("reported", from, citationStart) >= 0;
        Matcher bridge = bridged ? BRIDGE.matcher(text).region(from, citationStart) : null;
        if (bridge != null && bridge.find()) {
            NameReader.Name name = NameReader.before(text, floor, bridge.start());
            if (name != null) {
                docket = bridge.group(1);
                return name;
            }
        }
        return NameReader.before(text, floor, citationStart);
    }

    void closingBracket() {
        Matcher closing = match(COURT_AND_YEAR);
        if (closing != null) {
            year = closing.group(2) == null ? 0 : Integer.parseInt(closing.group(2));
            String written = requireNonNullElse(closing.group(1), requireNonNullElse(closing.group(3), ""))
                    .replaceAll("\\s+", " ")
                    .strip();
            court = written.isEmpty() ? null : written;
        }
    }

    /** Returns whether there was a court, a date or a short title, after which the pinpoint may still come. */
    boolean asides() {
        int from = cursor.at;
        match(ASIDE);
        shortTitle(match(SHORT_TITLE));
        return cursor.at > from;
    }

    private void shortTitle(@Nullable MatchResult title) {
        if (title != null) {
            shortTitle = requireNonNullElse(
                            title.group(1), requireNonNullElse(title.group(2), requireNonNullElse(title.group(3), "")))
                    .replaceFirst("^the ", "");
        }
    }

    private @Nullable Matcher match(Pattern bracket) {
        int from = cursor.at;
        boolean opens = cursor.take("([");
        cursor.at = from;
        Matcher matcher = opens && from < limit ? bracket.matcher(text).region(from, limit) : null;
        if (matcher == null || !matcher.lookingAt()) {
            return null;
        }
        cursor.at = matcher.end();
        return matcher;
    }

    FullCitation.Trimmings trimmings(int start, @Nullable FullCitation previous, boolean repaired) {
        int reach = reach();
        if (shortTitle == null && parentheticals.size() > 1) {
            // AGLC4 puts the short title after the judges.
            shortTitle(SHORT_TITLE
                    .matcher("(" + parentheticals.getLast() + ")")
                    .results()
                    .findFirst()
                    .orElse(null));
        }
        return new FullCitation.Trimmings(
                signal(start),
                docket,
                court,
                year,
                shortTitle,
                List.copyOf(parentheticals),
                reach,
                history(start, previous),
                repaired);
    }

    /** Reads the parentheticals, and returns where they end. The cursor stays where it is. */
    int reach() {
        var after = new Cursor(text, cursor.at);
        int reach = cursor.at;
        while (parentheticals.size() < 6 && after.take("([")) {
            int close = closing(after.at);
            if (close < 0) {
                break;
            }
            parentheticals.add(text.substring(after.at, close));
            reach = close + 1;
            after.at = reach;
        }
        return reach;
    }

    private int closing(int from) {
        int depth = 1;
        for (int i = from; i < Math.min(text.length(), from + LONGEST_PARENTHETICAL); i++) {
            char c = text.charAt(i);
            depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }

    private @Nullable String signal(int start) {
        int from = Math.max(0, start - 18);
        // Most citations follow "in" or a semicolon, and need not be tried.
        char last = cursor.charAt(start - 2);
        Matcher signal = last == 'n' || last == ';'
                ? null
                : SIGNAL.matcher(text).region(from, start).useTransparentBounds(true);
        return signal != null && signal.find() ? signal.group(1).replaceAll("\\s+", " ") : null;
    }

    private @Nullable History history(int start, @Nullable FullCitation previous) {
        int from = previous == null ? -1 : previous.trimmings().reach();
        return from >= 0 && start - from > 5 && start - from < LONGEST_HISTORY && ",;".indexOf(text.charAt(from)) >= 0
                ? History.of(text.substring(from, start))
                : null;
    }
}
