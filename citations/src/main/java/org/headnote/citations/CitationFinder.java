package org.headnote.citations;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the full case citations in a text. */
public final class CitationFinder {

    private static final int MOST_PARALLELS = 12;

    private CitationFinder() {}

    /** Finds citations in running text. {@code home} is the writer's country, which settles shared abbreviations. */
    public static List<FullCitation> find(String text, @Nullable Country home) {
        return mentions(text, new Starts(text, false), home, false);
    }

    /** Reads what someone typed as a citation: in any letter case, and trusted without a case name beside it. */
    public static List<FullCitation> parse(String typed, @Nullable Country home) {
        return mentions(typed, new Starts(typed, true), home, true);
    }

    static List<FullCitation> mentions(String text, Starts starts, @Nullable Country home, boolean typed) {
        List<CitationReader.Sighting> sightings = sightings(text, starts, home, typed);
        IntUnaryOperator startOf = i -> i < sightings.size() ? sightings.get(i).start() : text.length();
        var mentions = new ArrayList<FullCitation>();
        var cursor = new Cursor(text, 0);
        FullCitation outer = null;
        for (int i = 0; i < sightings.size(); ) {
            int first = sightings.get(i).start();
            var citations = new ArrayList<Citation>();
            var pins = new ArrayList<Pinpoint>();
            boolean certain = typed;
            boolean repaired = false;
            do {
                CitationReader.Sighting sighting = sightings.get(i++);
                citations.add(sighting.citation());
                certain |= sighting.certain();
                repaired |= sighting.repaired();
                cursor.at = sighting.end();
                pins.add(PinpointReader.read(cursor, sighting.citation(), startOf.applyAsInt(i)));
            } while (i < sightings.size() && isParallel(text, cursor.at, sightings.get(i), citations));

            var around = new Surroundings(cursor, startOf.applyAsInt(i));
            if (citations.getFirst().series().country() == Country.US) {
                around.closingBracket();
            }
            if (around.asides() && pins.getLast().isEmpty()) {
                pins.set(pins.size() - 1, PinpointReader.read(cursor, citations.getLast(), startOf.applyAsInt(i)));
            }
            NameReader.Name name =
                    around.name(mentions.isEmpty() ? 0 : mentions.getLast().end(), first);
            // "12 O.S. 2011, § 95" is a statute.
            boolean statute = (name == null || !name.formal()) && text.startsWith(", §", cursor.at);
            if (!statute
                    && (certain || (name != null && name.formal()) || (around.year() != 0 && home == Country.US))) {
                int start = name == null ? withOpeningTag(cursor, first) : name.start();
                closeBracket(cursor, first);
                var full = new FullCitation(
                        start,
                        first,
                        cursor.at,
                        name == null ? null : name.text(),
                        List.copyOf(citations),
                        List.copyOf(pins),
                        around.trimmings(start, outer, repaired));
                outer = outer != null && start < outer.trimmings().reach() ? outer : full;
                mentions.add(full);
            }
        }
        return mentions;
    }

    /** Takes the bracket that closes "Harlow v Quill [(1980) 4 SCC 428]", or a parallel citation in brackets. */
    private static void closeBracket(Cursor cursor, int first) {
        int depth = 0;
        for (int i = Math.max(0, first - 1); cursor.peek() == ']' && i < cursor.at; i++) {
            depth += cursor.charAt(i) == '[' ? 1 : cursor.charAt(i) == ']' ? -1 : 0;
        }
        cursor.at += depth > 0 ? 1 : 0;
    }

    /** A span that holds a closing tag takes in the opening one, so that it can be marked up. */
    private static int withOpeningTag(Cursor cursor, int start) {
        int open = cursor.text.indexOf('<', Math.max(0, start - 4), start);
        return open >= 0 && open + cursor.tagLength(open) == start && cursor.text.indexOf("</", start, cursor.at) >= 0
                ? open
                : start;
    }

    private static List<CitationReader.Sighting> sightings(
            String text, Starts starts, @Nullable Country home, boolean typed) {
        var reader = new CitationReader(text, home, typed);
        var sightings = new ArrayList<CitationReader.Sighting>();
        for (int i = starts.from(0); i < text.length(); i = starts.from(i + 1)) {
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

    /** The start of AIR, ILR, JT, LR, MANU or T.C., or a 1 that was scanned as a letter. */
    private static boolean mayLead(String text, int i, boolean typed) {
        char c = text.charAt(i);
        if (c == 'l' && i + 1 < text.length() && Cursor.isDigit(text.charAt(i + 1))) {
            return true;
        }
        c = typed ? Character.toUpperCase(c) : c;
        return (c == 'A' || c == 'I' || c == 'J' || c == 'L' || c == 'M' || c == 'T')
                && i + 1 < text.length()
                && (typed || text.charAt(i + 1) < 'a');
    }

    /** Neither "$1,500" nor "*12" nor "s 4.2" ends in a volume number. */
    private static boolean startsWord(String text, int i) {
        char before = i == 0 ? ' ' : text.charAt(i - 1);
        return before != '*' && before != '$' && !(before == '.' && i > 1 && Cursor.isDigit(text.charAt(i - 2)));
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
}
