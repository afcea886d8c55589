package org.headnote.indexer.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.headnote.readers.legislation.Nesting;
import org.headnote.readers.legislation.Rubric;
import org.headnote.schemas.Division;

/** Turns the rows beneath a section's heading into its paragraphs. */
final class SectionBody {
    private static final int LONGEST_PARAGRAPH = 4000;
    /** "under subsection" at the end of a row makes a "(2)" at the start of the next a reference. */
    private static final Pattern REFERS =
            Pattern.compile("(?i)(?:section|paragraph|clause|regulation|rule)s?(?: \\d+\\w*)?$|\\) (?:and|or|to)$");

    private static final Pattern INSERTS =
            Pattern.compile("(?i)\\b(?:insert|substitut|add)(?:e|ed|ing)?\\b[^.;]{0,80}[:—–]$");
    private static final Pattern QUOTATION_ENDS = Pattern.compile("[”\"][.;,]?(?: and)?$");

    private static final Pattern ASIDE = Pattern.compile("(?:Penalty|Maximum penalty|Examples?) ?[:—–]$");

    private SectionBody() {}

    /** The lines before any second "(1)", which belongs to a section whose heading was missed. */
    static List<Nesting.Line> own(List<Nesting.Line> lines) {
        int firsts = 0;
        for (int i = 0; i < lines.size(); i++) {
            Rubric head = lines.get(i).head();
            if (head != null
                    && head.unit().equals("subsection")
                    && head.number().equals("1")
                    && ++firsts == 2) {
                return lines.subList(0, i);
            }
        }
        return lines;
    }

    static List<Nesting.Line> lines(List<Row> rows, boolean wrapped, boolean amending, Nesting.Drafting drafting) {
        var lines = new ArrayList<Nesting.Line>();
        boolean quoted = false;
        boolean aside = false;
        String before = "";
        for (Row row : wrapped ? rejoin(rows, drafting) : rows) {
            boolean opensQuotation = "“\"".indexOf(row.words().charAt(0)) >= 0;
            quoted |= ((amending || opensQuotation) && ends(before, INSERTS))
                    || (row.words().startsWith("“") && !row.words().contains("”"));
            Rubric head = quoted ? null : Nesting.head(row.words(), drafting);
            // A penalty's or an example's "(a)" is not a paragraph of the subsection.
            aside = (aside || ends(before, ASIDE))
                    && (head == null || head.unit().equals("paragraph"));
            lines.add(new Nesting.Line(row.start(), row.end(), row.words(), aside ? null : head));
            quoted &= !ends(row.words(), QUOTATION_ENDS);
            before = row.words();
        }
        return lines;
    }

    private static List<Row> rejoin(List<Row> rows, Nesting.Drafting drafting) {
        var joined = new ArrayList<Row>();
        int width = rows.stream().mapToInt(row -> row.words().length()).max().orElse(0);
        Row last = null;
        for (Row row : rows) {
            Rubric head = Nesting.head(row.words(), drafting);
            boolean starts = last == null
                    || joined.getLast().words().length() > LONGEST_PARAGRAPH
                    || last.endsWithAny(".;:—–")
                    || (head != null && head.role() != Division.Role.DEFINITION && !ends(last.words(), REFERS))
                    || (last.endsWithAny(",")
                            && 4 * (last.words().length() + row.words().indexOf(' ')) < 3 * width);
            joined.add(starts ? row : joined.removeLast().through(row));
            last = row;
        }
        return joined;
    }

    private static boolean ends(String words, Pattern ending) {
        return ending.matcher(words).find(Math.max(0, words.length() - 100));
    }
}
