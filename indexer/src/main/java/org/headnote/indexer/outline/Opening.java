package org.headnote.indexer.outline;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.legislation.Rubric;

/** A row that may open a section: "6AA Heading", "12. The Minister may" or "[2A. Deleted". */
record Opening(int row, String number, int major, int minor, boolean stopped, String rest) {
    private static final Pattern NUMBERED = Pattern.compile(
            "\\[?((\\d{1,4})[A-Z]{0,4}(?:[.-](\\d{1,3})[A-Z]{0,2})?)(?:(\\.)—?$|(?:(\\.) ?| ?— ?| )(?=[\\p{Lu}‘'\"]|[(\\[](?:Repealed|Omitted)|\\* ?\\*|“\\p{L})"
                    + "(?!(?:January|February|March|April|May|June|July|August|September|October|November|December),? \\d)(?<=[ .—]))");
    private static final Pattern PAGED = Pattern.compile(
            "(?:\\.{4} ?\\d*|(?<!(?i:sections?|part|schedule|division|and|to|no\\.|s\\.|regulation|rule|clause)) \\d{1,3})$");

    static Optional<Opening> of(List<Row> rows, int row) {
        String words = rows.get(row).words();
        Matcher numbered = NUMBERED.matcher(Rubric.hyphenated(words));
        if (!numbered.lookingAt()
                || (numbered.group(4) != null
                        && !(row + 1 < rows.size() && rows.get(row + 1).words().startsWith("(1)")))) {
            return Optional.empty();
        }
        return Optional.of(new Opening(
                row,
                numbered.group(1),
                Integer.parseInt(numbered.group(2)),
                numbered.group(3) == null ? 0 : Integer.parseInt(numbered.group(3)),
                numbered.group(4) != null || numbered.group(5) != null,
                words.substring(numbered.end())));
    }

    /** Whether the row ends in a page number, as an entry in a table of contents does. */
    static boolean paged(Row row) {
        String words = row.words();
        return words.length() < 400
                && PAGED.matcher(words)
                        .region(Math.max(0, words.length() - 10), words.length())
                        .useTransparentBounds(true)
                        .find();
    }

    /** What its entry in a table of contents has in common with it. */
    String entry() {
        String letters = CharMatcher.inRange('a', 'z')
                .retainFrom(rest.substring(0, Math.min(rest.length(), 30)).toLowerCase(Locale.ROOT));
        return number + letters.substring(0, Math.min(letters.length(), 10));
    }

    /** How many numbers are passed over since an earlier one; negative if this cannot come after it. */
    int skipped(Opening earlier) {
        if (major != earlier.major) {
            return major - earlier.major - 1;
        }
        if (minor != earlier.minor) {
            return minor > earlier.minor ? 0 : -1;
        }
        // Inserted sections are not always in alphabetical order: 6AA may come before 6A.
        return !number.equals(earlier.number) && Character.isLetter(number.charAt(number.length() - 1)) ? 0 : -1;
    }
}
