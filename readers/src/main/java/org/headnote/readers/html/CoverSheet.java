package org.headnote.readers.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The labelled rows at the head of a judgment, whether set as a table or as a list of terms. */
public final class CoverSheet {
    private static final int MOST_CELLS = 600;
    private static final int LONGEST_VALUE = 400;
    private static final Pattern BETWEEN_JUDGES = Pattern.compile("\\s*(?:[,;&\\n]|\\b(?i:and)\\b)\\s*");
    private static final Pattern POST_NOMINAL =
            Pattern.compile("(?i:(?:senior |deputy )?(?:member|president))|[A-Z.]{1,4}");
    private static final Pattern TITLE = Pattern.compile(" (?:J(JA?\\.?)|[AC.]{0,4}JA?\\.?|P)$");

    private final Map<String, Element> values = new LinkedHashMap<>();

    public CoverSheet(Element container) {
        container.stream()
                .filter(cell -> cell.nameIs("dt") || cell.nameIs("td") || cell.nameIs("th"))
                .limit(MOST_CELLS)
                .forEach(cell -> {
                    Element value = cell.nextElementSibling();
                    if (value != null && value.hasText()) {
                        values.putIfAbsent(
                                cell.text().toLowerCase(Locale.ROOT).replaceAll("\\(s\\)|[^a-z]", ""), value);
                    }
                });
    }

    /** The lines of the first row with such a label, which is given in small letters without spaces or "(s)". */
    public List<String> lines(String label) {
        Pattern wanted = Pattern.compile(label);
        return values.entrySet().stream()
                .filter(row -> wanted.matcher(row.getKey()).matches())
                .findFirst()
                .map(row -> Markup.read(row.getValue()).text())
                .filter(value -> value.length() <= LONGEST_VALUE)
                .stream()
                .flatMap(String::lines)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public @Nullable String fileNumber() {
        List<String> numbers = lines("file(?:numbers?|nos?)");
        return numbers.isEmpty() ? null : String.join("; ", numbers);
    }

    public List<String> judges() {
        return judges(String.join("\n", lines("before|judges?|judgmentof|coram|tribunal|members?")));
    }

    /** "Marsh CJ, Tern and Quill JJ" is Marsh CJ, Tern J and Quill J. */
    public static List<String> judges(String bench) {
        var judges = new ArrayList<String>();
        String shared = "";
        for (String judge : BETWEEN_JUDGES
                .splitAsStream(bench.replaceAll("\\(\\d\\)| at \\[?\\d+]?", "").strip())
                .toList()
                .reversed()) {
            Matcher title = TITLE.matcher(judge);
            if (title.find()) {
                shared = title.group(1) == null ? "" : " " + title.group(1);
                judges.add(shared.isEmpty() ? judge : judge.substring(0, title.start()) + shared);
            } else if (!judge.isEmpty() && !POST_NOMINAL.matcher(judge).matches()) {
                judges.add(judge + shared);
            }
        }
        return List.copyOf(judges.reversed());
    }
}
