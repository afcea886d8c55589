package org.headnote.readers.pdf;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.pdf.Furniture.Sheet;
import org.headnote.schemas.Opinion;

/**
 * Finds the parts of a United States Supreme Court slip opinion, each of which starts under a masthead. The running heads are no guide:
 * one can be printed over another.
 */
final class SlipOpinions {
    private static final String MASTHEAD = "SUPREME COURT OF THE UNITED STATES";
    private static final Pattern OPENING = Pattern.compile("PER CURIAM|JUSTICE \\p{Lu}.{0,400}?(?:\\p{Ll}{2}\\.|$)");
    private static final Pattern JUSTICE = Pattern.compile("JUSTICE (\\p{Lu}[\\p{L}’'-]+)");
    private static final Pattern END_OF_AUTHORS = Pattern.compile("with whom|delivered|announced");

    private SlipOpinions() {}

    /** The opinions by the index of the page on which each starts; none unless every one can be told. */
    static NavigableMap<Integer, Opinion> starts(List<Sheet> sheets) {
        var starts = new TreeMap<Integer, Opinion>();
        for (int page = 0; page < sheets.size(); page++) {
            List<String> rows = sheets.get(page).body().stream()
                    .map(Row::text)
                    .dropWhile(row -> !row.equals(MASTHEAD))
                    .toList();
            Matcher opening = OPENING.matcher(String.join(" ", rows).replace("- ", ""));
            if (rows.size() > 1 && rows.get(1).equals("Syllabus")) {
                starts.put(page, new Opinion(Opinion.Kind.HEADNOTE, null));
            } else if (opening.find()) {
                starts.put(page, opinion(opening.group()));
            } else if (!rows.isEmpty()) {
                return new TreeMap<>();
            }
        }
        return starts;
    }

    private static Opinion opinion(String opening) {
        if (opening.equals("PER CURIAM")) {
            return new Opinion(Opinion.Kind.MAJORITY, "Per curiam");
        }
        String authors = JUSTICE.matcher(END_OF_AUTHORS.split(opening, 2)[0])
                .results()
                .map(justice -> justice.group(1))
                .collect(joining(", "));
        return new Opinion(kind(opening), authors.isEmpty() ? null : authors);
    }

    private static Opinion.Kind kind(String opening) {
        if (opening.contains("delivered the opinion of the Court")) {
            return Opinion.Kind.MAJORITY;
        }
        if (opening.contains("announced the judgment")) {
            return Opinion.Kind.PLURALITY;
        }
        if (opening.contains("dissenting")) {
            return opening.contains("concurring") || opening.contains("dissenting in part")
                    ? Opinion.Kind.PARTLY_DISSENTING
                    : Opinion.Kind.DISSENTING;
        }
        return opening.contains("concurring") ? Opinion.Kind.CONCURRING : Opinion.Kind.UNSTATED;
    }
}
