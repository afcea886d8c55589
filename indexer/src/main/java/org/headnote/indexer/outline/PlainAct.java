package org.headnote.indexer.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.legislation.Nesting;
import org.headnote.readers.legislation.Outline;
import org.headnote.readers.legislation.Rubric;
import org.headnote.schemas.Division;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** The divisions inferred from an enactment's text, with blocks that line up with them. Both are empty if no section is found. */
public record PlainAct(List<Layout.Block> blocks, List<Division> divisions, List<String> warnings) {
    private static final int LONGEST_HEADING = 160;
    private static final int MOST_NAMED = 20;
    /** Where a heading ends and the section's words begin, when they share a row. */
    private static final Pattern RUN_IN = Pattern.compile(
            "\\.? ?[—–-]{1,2} ?(?=[A-Z(])(?<=\\. ?[—–-]{1,2} ?)| (?=(?:This|These|The|In|An?|If|For|Subject|Where|When|Despite|Nothing|No|Any|Every|Each|Except|Unless|It|There|On) [a-zA-Z])");

    public static PlainAct of(String text, List<Layout.Block> lines, Statute statute) {
        List<Row> rows = Row.all(text, lines);
        Landmarks landmarks = Landmarks.find(rows, statute);
        NavigableMap<Integer, Rubric> heads = landmarks.heads();
        if (heads.isEmpty()) {
            return new PlainAct(List.of(), List.of(), List.of());
        }
        boolean flattened = Row.flattened(text, lines);
        boolean wrapped = !flattened
                && rows.stream().filter(row -> row.words().length() > 130).count() * 100 < rows.size()
                && rows.stream()
                                        .filter(row -> Character.isLowerCase(
                                                row.words().charAt(0)))
                                        .count()
                                * 8
                        > rows.size();
        // Old Acts print the heading above a number that runs into the section's words.
        String opening = heads.values().stream()
                .filter(head -> head.role() == Division.Role.SECTION)
                .findFirst()
                .orElseThrow()
                .heading();
        boolean headedAbove = opening == null || opening.matches("(?:This|These) .*");
        Nesting.Drafting drafting =
                "us".equals(statute.law().jurisdiction()) ? Nesting.Drafting.AMERICAN : Nesting.Drafting.WESTMINSTER;

        var outline = new Outline();
        var blocks = new ArrayList<Layout.Block>();
        rows.subList(0, heads.firstKey()).forEach(row -> blocks.add(Layout.Block.of(row.start(), row.end())));
        for (Map.Entry<Integer, Rubric> landmark : heads.entrySet()) {
            int at = landmark.getKey();
            Rubric head = landmark.getValue();
            Map.Entry<Integer, Rubric> next = heads.higherEntry(at);
            int end = next == null ? rows.size() : next.getKey();
            boolean lendsRow = headedAbove
                    && next != null
                    && end - 1 > at
                    && next.getValue().role() == Division.Role.SECTION
                    && isHeading(rows.get(end - 1));
            int own = lendsRow ? end - 1 : end;
            boolean section = head.role() == Division.Role.SECTION;
            String heading = !section
                    ? head.heading()
                    : !headedAbove
                            ? heading(head, flattened)
                            : at > 0 && !heads.containsKey(at - 1) && isHeading(rows.get(at - 1))
                                    ? rows.get(at - 1).words()
                                    : null;
            if (wrapped
                    && !headedAbove
                    && heading != null
                    && at + 1 < own
                    && Character.isLowerCase(rows.get(at + 1).words().charAt(0))) {
                heading += " " + rows.get(at + 1).words();
            }
            outline.follow(
                    new Rubric(head.role(), head.unit(), head.number(), heading, head.repealed()),
                    rows.get(at).start());
            blocks.add(Layout.Block.of(rows.get(at).start(), rows.get(at).end()));
            outline.reach(rows.get(at).end());
            List<Nesting.Line> body = SectionBody.lines(
                    rows.subList(at + 1, own), wrapped, statute.kind() == Statute.Kind.AMENDING_ACT, drafting);
            body.forEach(line -> blocks.add(Layout.Block.of(line.start(), line.end())));
            if (section) {
                Nesting.nest(SectionBody.own(body), drafting, outline);
            }
            outline.reach(rows.get(own - 1).end());
            if (lendsRow) {
                blocks.add(Layout.Block.of(rows.get(own).start(), rows.get(own).end()));
            }
        }
        var warnings = new ArrayList<String>();
        if (flattened) {
            warnings.add(
                    "The source has no line breaks, so where each provision starts and ends is inferred and may be wrong.");
        }
        List<String> missed = landmarks.missed();
        if (!missed.isEmpty()) {
            warnings.add(
                    "Listed in the table of contents but not found as provisions, so perhaps shown as part of the one before: %s%s."
                            .formatted(
                                    String.join(", ", missed.subList(0, Math.min(MOST_NAMED, missed.size()))),
                                    missed.size() > MOST_NAMED ? " and others" : ""));
        }
        return new PlainAct(blocks, outline.divisions(), warnings);
    }

    private static boolean isHeading(Row row) {
        return row.words().length() < (row.endsWithAny(".") ? LONGEST_HEADING / 3 : LONGEST_HEADING)
                && Character.isUpperCase(row.words().charAt(0))
                && !row.endsWithAny(";:,")
                && !row.words().startsWith("Penalty:");
    }

    private static @Nullable String heading(Rubric head, boolean flattened) {
        String words = head.heading();
        if (words == null) {
            return null;
        }
        Matcher runIn = RUN_IN.matcher(words);
        String heading = (flattened || words.length() > LONGEST_HEADING || words.contains(".—")) && runIn.find()
                ? words.substring(0, runIn.start())
                : words;
        return heading.length() > LONGEST_HEADING ? null : heading;
    }
}
