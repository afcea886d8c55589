package org.headnote.citations;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the full case citations in a text. */
public final class CitationFinder {
    private static final Pattern COURT_AND_YEAR =
            Pattern.compile("\\s{0,40}\\((?:[^()]{0,60}[\\s.])?(1[6-9]\\d\\d|20\\d\\d)\\)");
    private static final int MOST_PARALLELS = 12;

    private CitationFinder() {}

    /** Finds citations in running text. {@code home} is the writer's country, which settles shared abbreviations. */
    public static List<Mention> find(String text, @Nullable Country home) {
        return mentions(text, home, false);
    }

    /** Reads what someone typed as a citation: in any letter case, and trusted without a case name beside it. */
    public static List<Mention> parse(String typed, @Nullable Country home) {
        return mentions(typed, home, true);
    }

    private static List<Mention> mentions(String text, @Nullable Country home, boolean typed) {
        List<CitationReader.Sighting> sightings = sightings(text, home, typed);
        var mentions = new ArrayList<Mention>();
        var cursor = new Cursor(text, 0);
        int floor = 0;
        for (int i = 0; i < sightings.size(); ) {
            CitationReader.Sighting first = sightings.get(i);
            var citations = new ArrayList<Citation>();
            var paragraphs = new LinkedHashSet<Pinpoint.Range>();
            List<Pinpoint.Range> pages = List.of();
            boolean certain = typed;
            do {
                CitationReader.Sighting sighting = sightings.get(i++);
                citations.add(sighting.citation());
                certain |= sighting.certain();
                cursor.at = sighting.end();
                Pinpoint pinpoint = PinpointReader.read(
                        cursor,
                        sighting.citation(),
                        i < sightings.size() ? sightings.get(i).start() : text.length());
                paragraphs.addAll(pinpoint.paragraphs());
                // Each report has its own pages; the first is the one that the writer prefers.
                pages = pages.isEmpty() ? pinpoint.pages() : pages;
            } while (i < sightings.size() && isParallel(text, cursor.at, sightings.get(i), citations));
            int year = closingYear(
                    cursor,
                    first.citation(),
                    i < sightings.size() ? sightings.get(i).start() : text.length());
            NameReader.Name name = NameReader.before(text, floor, first.start());
            if (certain || (name != null && name.formal()) || (year != 0 && home == Country.US)) {
                mentions.add(new Mention(
                        name == null ? first.start() : name.start(),
                        first.start(),
                        cursor.at,
                        name == null ? null : name.text(),
                        List.copyOf(citations),
                        new Pinpoint(pages, List.copyOf(paragraphs)),
                        year));
                floor = cursor.at;
            }
        }
        return mentions;
    }

    private static List<CitationReader.Sighting> sightings(String text, @Nullable Country home, boolean typed) {
        var reader = new CitationReader(text, home, typed);
        var sightings = new ArrayList<CitationReader.Sighting>();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((Cursor.isDigit(c) || mayLead(text, i, typed)) && startsWord(text, i)) {
                CitationReader.Sighting sighting = reader.read(i);
                if (sighting != null
                        && (sightings.isEmpty()
                                || sighting.start() >= sightings.getLast().end())) {
                    sightings.add(sighting);
                    i = sighting.end() - 1;
                }
            }
        }
        return sightings;
    }

    /** The start of AIR, ILR, JT, LR or MANU. */
    private static boolean mayLead(String text, int i, boolean typed) {
        char c = typed ? Character.toUpperCase(text.charAt(i)) : text.charAt(i);
        return (c == 'A' || c == 'I' || c == 'J' || c == 'L' || c == 'M')
                && i + 1 < text.length()
                && (typed || text.charAt(i + 1) < 'a');
    }

    /** Neither "$1,500" nor "*12" nor "s 4.2" ends in a volume number. */
    private static boolean startsWord(String text, int i) {
        char before = i == 0 ? ' ' : text.charAt(i - 1);
        return !Character.isLetterOrDigit(before)
                && before != '*'
                && before != '$'
                && !(before == '.' && i > 1 && Cursor.isDigit(text.charAt(i - 2)));
    }

    private static boolean isParallel(String text, int from, CitationReader.Sighting next, List<Citation> citations) {
        boolean semicolon = false;
        int marks = 0;
        for (int i = from; i < next.start(); i++) {
            char c = text.charAt(i);
            semicolon |= c == ';';
            if (!Cursor.isSpace(c) && (",;:=()[]".indexOf(c) < 0 || ++marks > 3)) {
                return false;
            }
        }
        Citation citation = next.citation();
        // American writers part parallels with commas, and cases with semicolons.
        if (citations.size() == MOST_PARALLELS
                || (semicolon
                        && citation.series().form() == Series.Form.AMERICAN
                        && citation.year() == 0
                        && !citation.series().family().equals("scotus"))) {
            return false;
        }
        return citations.stream().allMatch(earlier -> canBeOneCase(earlier, citation));
    }

    /** Whether two citations could both belong to one decision. */
    public static boolean canBeOneCase(Citation a, Citation b) {
        Series one = a.series();
        Series other = b.series();
        if (a.key().equals(b.key())) {
            return true;
        }
        boolean sameSeries = a.shelf().regionMatches(0, b.shelf(), 0, a.shelf().lastIndexOf('/') + 1);
        boolean bothNeutral = one.standing() == Series.Standing.NEUTRAL && other.standing() == Series.Standing.NEUTRAL;
        boolean otherCourts = !one.family().isEmpty()
                && !other.family().isEmpty()
                && !one.family().equals(other.family());
        boolean otherSystems = (one.country() == Country.US) != (other.country() == Country.US);
        // A report can come out a few years after the decision.
        boolean otherYears = a.year() != 0 && b.year() != 0 && Math.abs(a.year() - b.year()) > 3;
        return !(sameSeries || bothNeutral || otherCourts || otherSystems || otherYears);
    }

    /** Takes "(2d Cir. 1996)" into an American citation. */
    private static int closingYear(Cursor cursor, Citation citation, int limit) {
        if (citation.series().country() != Country.US) {
            return 0;
        }
        Matcher closing = COURT_AND_YEAR.matcher(cursor.text).region(cursor.at, Math.max(cursor.at, limit));
        if (!closing.lookingAt()) {
            return 0;
        }
        cursor.at = closing.end();
        return Integer.parseInt(closing.group(1));
    }
}
