package org.headnote.indexer.outline;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.Layout;

/** A line of an enactment. Its {@code words} have single spaces. */
record Row(int start, int end, String words) {
    private static final CharMatcher SPACE = CharMatcher.whitespace().precomputed();
    private static final int LONGEST_LINE = 1000;
    /** A number that runs into its first subsection, or a Victorian side note that runs into a heading. */
    private static final Pattern SHARED_ROW = Pattern.compile(
            "\\d{1,4}[A-Z]{0,4}\\.[\\h—]{0,4}(?=\\(1\\))|(?:S\\. \\d+[A-Z]*|Nos?\\.? \\d{3,5}(?: s\\. \\d+\\.)?) (?=\\d{1,3}[A-Z]{0,3}\\. [A-Z])");
    /** Where a line probably began, in a text whose line breaks are lost. */
    private static final Pattern LOST_BREAK = Pattern.compile("(?<=[.;:—–] |; (?:and|or) |; but )\\(\\w{1,5}\\) "
            + "|(?<=[a-z] )(?<!(?:sections?|clause|regulation|rule|paragraph|and|or|to) )\\(1\\) [A-Z]"
            + "|(?<= )(?<!(?:[Ss]ections?|[Cc]lause|[Rr]egulation|[Rr]ule|Part|PART|Division|Schedule|SCHEDULE|Chapter|No\\.|\\b(?:of|and|or|to|at|the|than|under|within|item|[Cc]olumn)) )\\d{1,3}[A-Z]{0,3}\\.? [A-Z]"
            + "|(?<= )(?<!(?:\\b(?:of|in|and|or|to|under|by|see|See|this)|,) )(?:Part|PART|Division|Schedule|SCHEDULE) \\d{1,2}[A-Z]{0,2} (?:- )?[A-Z]"
            + "|(?<=[.;—–] )[\\p{L}-]{1,30}(?: [\\p{L}-]{1,30}){0,4} (?:means|includes|has the same meaning)\\b"
            + "|(?<=\\. )Legislative history\\b");

    static Row of(String text, int start, int end) {
        int last = end;
        while (last > start + 1 && SPACE.matches(text.charAt(last - 1))) {
            last--;
        }
        return new Row(start, last, SPACE.trimAndCollapseFrom(text.substring(start, last), ' '));
    }

    static boolean flattened(String text, List<Layout.Block> lines) {
        return text.length() > (long) LONGEST_LINE * lines.size() || lines.size() == 1;
    }

    static List<Row> all(String text, List<Layout.Block> lines) {
        boolean flattened = flattened(text, lines);
        Matcher breaks = (flattened ? LOST_BREAK : SHARED_ROW).matcher(text);
        var rows = new ArrayList<Row>();
        for (Layout.Block line : lines) {
            int start = line.start();
            breaks.region(start, line.end());
            while (flattened ? breaks.find() : start == line.start() && breaks.lookingAt()) {
                int cut = flattened ? breaks.start() : breaks.end();
                rows.add(of(text, start, cut));
                start = cut;
            }
            rows.add(of(text, start, line.end()));
        }
        rows.removeIf(row -> row.words().isEmpty());
        return rows;
    }

    boolean endsWithAny(String characters) {
        return characters.indexOf(words.charAt(words.length() - 1)) >= 0;
    }

    Row through(Row last) {
        return new Row(start, last.end, words + " " + last.words);
    }
}
