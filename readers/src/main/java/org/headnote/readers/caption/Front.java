package org.headnote.readers.caption;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.jspecify.annotations.Nullable;

/**
 * The front of a document, with its white space tidied.
 *
 * @param opening the first few pages
 * @param cover as far as the reasons or the particulars of the decision under appeal; labelled particulars stand here
 * @param head as far as the first sentence after the court's name; unlabelled particulars stand here
 * @param closing the last page
 */
record Front(String opening, String cover, String head, String closing, CourtNames.@Nullable Heading heading) {
    private static final int OPENING = 8000;
    private static final int CLOSING = 2500;
    private static final int LONGEST_LINE = 300;
    /** Titles are often spaced out, as "O R D E R". */
    static final String JUDGMENT_OR_ORDER = "J ?U ?D ?G ?(?:E ?)?M ?E ?N ?T|O ?R ?D ?E ?R";

    /** Words that sentences have, and names and headings lack. */
    static final Pattern PROSE = Pattern.compile(
            "\\b(?:is|are|was|were|has|have|had|be|been|that|this|which|whether|we|see|seeks?|appeals (?:from|against)|held|said|applied|followed|cited|referred|considered)\\b|\\b(?:This|These|We) [a-z]");

    private static final Pattern REASONS =
            Pattern.compile("(?m)^(?:\\[1]|1\\.?|¶ ?1\\.?)\\s(?=.{0,200}?\\b[a-z]+ [a-z]+ [a-z]+ )");
    private static final Pattern TITLE = Pattern.compile("(?m)^(?:" + JUDGMENT_OR_ORDER + ")$");
    private static final Pattern BELOW = Pattern.compile(
            "(?im)^(?:decision under (?:appeal|review)|lower court (?:jurisdiction|details)|on appeal from:\\s*jurisdiction)");
    private static final Pattern AUTHORITIES = Pattern.compile(
            "(?im)^(?:catchwords|(?:cases?|authorities|legislation)(?: law)? (?:cited|referred)|cases:|citator info|headnote|table of authorities)|(?-i:^[A-Z][A-Z &]{4,40} [–-] [a-z])");

    static Front of(String text) {
        String opening = tidy(text.substring(0, Math.min(text.length(), 3 * OPENING)));
        opening = opening.substring(0, Math.min(opening.length(), OPENING));
        String cover = opening.substring(0, Math.min(first(REASONS, opening, 0), first(BELOW, opening, 0)));
        CourtNames.Heading heading = CourtNames.heading(cover);
        int from = heading == null ? 0 : heading.end();
        int prose = first(PROSE, cover, from);
        int line = cover.lastIndexOf('\n', prose) + 1;
        int end = prose < cover.length() && line >= from && prose - line < LONGEST_LINE ? line : prose;
        end = Math.min(end, first(AUTHORITIES, cover, from));
        Court court = heading == null ? null : heading.court();
        if (court != null
                && (court.jurisdiction().country() == Country.IN || court.code().equals("HCA"))) {
            // These courts' captions end at the word "JUDGMENT" or "ORDER". Other courts put it at the top, or to one
            // side.
            Matcher title = TITLE.matcher(cover).region(Math.min(from, end), end);
            end = title.find() ? title.end() : end;
        }
        return new Front(
                opening,
                cover,
                cover.substring(0, end),
                tidy(text.substring(Math.max(0, text.length() - CLOSING))),
                heading);
    }

    /** Where the lists of other cases begin, which in old judgments is above the court's name. */
    int authorities() {
        return first(AUTHORITIES, cover, 0);
    }

    /** Whether a first numbered paragraph follows. */
    boolean isNumbered() {
        return REASONS.matcher(opening).find();
    }

    /** Where a pattern is first found, or else the text's end. */
    static int first(Pattern pattern, String text, int from) {
        Matcher found = pattern.matcher(text);
        return found.find(from) ? found.start() : text.length();
    }

    /** The first group of the first match, on one line. */
    static Optional<String> find(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? Optional.of(found.group(1).replace('\n', ' ').strip()) : Optional.empty();
    }

    static String tidy(String text) {
        return text.replaceAll("[\\h\\uFEFF]+", " ")
                .replaceAll("\\bPage \\d+ of \\d+", "")
                .replaceAll(" ?\\v[\\v ]*", "\n")
                .replace('’', '\'')
                .strip();
    }
}
