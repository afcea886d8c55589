package org.headnote.indexer.outline;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.headnote.readers.legislation.Rubric;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Division;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** Finds the rows of a plain enactment that head its parts, sections, schedules and endnotes. */
final class Landmarks {
    private static final Pattern ENDNOTES = Pattern.compile(
            "(?i)end ?notes?|historical notes|legislative history(?: notes .*)?|compilation table|table of (?:amendments|amending instruments)|notes to the .* \\d{4}");
    private static final Pattern AMENDS = Pattern.compile("(?i)\\b(?:amend|insert|repeal)");
    /** Rows that may lie between a part's heading and its first section: the rest of the heading, and a note. */
    private static final int HEADING_ROWS = 5;

    private final List<Row> rows;
    private final Statute.Kind kind;
    private final String unit;
    private final NavigableMap<Integer, Opening> openings = new TreeMap<>();
    private final NavigableMap<Integer, Rubric> heads = new TreeMap<>();
    private final List<Opening> body = new ArrayList<>();
    private final Set<String> contents = new HashSet<>();

    private Landmarks(List<Row> rows, Statute statute) {
        this.rows = rows;
        kind = statute.kind();
        unit = Titles.unit(statute);
    }

    static Landmarks find(List<Row> rows, Statute statute) {
        var landmarks = new Landmarks(rows, statute);
        landmarks.find();
        return landmarks;
    }

    /** By row. A section's heading is all that follows its number on the row. */
    NavigableMap<Integer, Rubric> heads() {
        return heads;
    }

    /** The live sections that the table of contents lists and the body does not show. */
    List<String> missed() {
        Set<String> found = body.stream().map(Opening::number).collect(toSet());
        var missed = new ArrayList<String>();
        int last = 0;
        for (Opening entry : openings.headMap(body.getFirst().row()).values()) {
            // The entries for schedules and endnotes start again.
            if (entry.major() < last || entry.major() > body.getLast().major() + 1) {
                break;
            }
            if (!found.contains(entry.number())
                    && Opening.paged(rows.get(entry.row()))
                    && !entry.rest().matches("\\W?Repealed.*")) {
                missed.add(entry.number());
            }
            last = entry.major();
        }
        return missed;
    }

    private void find() {
        for (int i = 0; i < rows.size(); i++) {
            Opening.of(rows, i).ifPresent(opening -> openings.put(opening.row(), opening));
        }
        Opening first = openings.values().stream()
                .filter(opening -> opening.major() == 1 && hasBody(opening))
                .findFirst()
                .orElse(null);
        if (first == null) {
            return;
        }
        openings.headMap(first.row()).values().forEach(entry -> contents.add(entry.entry()));
        int end = first.row() + 1;
        while (end < rows.size() && !startsEndnotes(end)) {
            end++;
        }
        if (end < rows.size()) {
            heads.put(end, Rubric.NOTE);
        }
        int from = first.row();
        Rubric schedule = null;
        for (int i = from + 1; i < end; i++) {
            Rubric head = rows.get(i).words().equals("Dictionary")
                    ? Rubric.of(Division.Role.SCHEDULE, "dictionary", "", null)
                    : group(i);
            // A running head repeats the schedule's own.
            if (head != null
                    && head.role() == Division.Role.SCHEDULE
                    && (schedule != null || !numberingGoesOn(i))
                    && (schedule == null
                            || !head.unit().equals(schedule.unit())
                            || !head.number().equals(schedule.number()))) {
                sections(from, i, schedule);
                heads.put(i, head);
                schedule = head;
                from = i + 1;
            }
        }
        sections(from, end, schedule);
    }

    /** An entry in a table of contents has a page number, or another entry straight after it. */
    private boolean hasBody(Opening opening) {
        Row row = rows.get(opening.row());
        int next = opening.row() + 1;
        if (Opening.paged(row)) {
            return false;
        }
        if (opening.rest().split(" ", 12).length == 12 || opening.rest().contains("This Act ")) {
            return true;
        }
        return next < rows.size()
                && !openings.containsKey(next)
                && group(next) == null
                && !rows.get(next).words().matches("[\\d.]+")
                && !(Opening.paged(rows.get(next)) && openings.containsKey(next + 1));
    }

    private boolean startsEndnotes(int row) {
        String words = rows.get(row).words();
        return ENDNOTES.matcher(words).matches()
                || (words.equalsIgnoreCase("Notes")
                        && row + 1 < rows.size()
                        && rows.get(row + 1).words().matches("[1. ]*(?:This is a compilation|General Information).*"));
    }

    /** A schedule that an amending section sets out is followed by the Act's next section. */
    private boolean numberingGoesOn(int row) {
        Map.Entry<Integer, Opening> next = openings.higherEntry(row);
        return next != null
                && next.getValue().major() > 3
                && openings.headMap(row, false).descendingMap().values().stream()
                        .limit(kind == Statute.Kind.AMENDING_ACT ? 30 : 1)
                        .anyMatch(last -> next.getValue().skipped(last) == 0);
    }

    /** "Part 3 applies to" and "Schedule 1." are the words of a section. */
    private @Nullable Rubric group(int row) {
        Row line = rows.get(row);
        Rubric head = Rubric.ofGroup(line.words()).orElse(null);
        if (head == null || !Character.isUpperCase(line.words().charAt(0)) || line.endsWithAny(",;:")) {
            return null;
        }
        String heading = head.heading();
        boolean capitals = Character.isUpperCase(line.words().charAt(1));
        boolean prose = (line.endsWithAny(".") && !capitals && !line.words().endsWith("etc."))
                || (heading != null && Character.isLowerCase(heading.charAt(0)))
                || (row > 0
                        && rows.get(row - 1).words().matches(".{0,200}(?: (?:in|of|to|under|by|and|or|the|see)|,)"));
        boolean unnumbered = head.number().isEmpty()
                && (!head.unit().equals("schedule")
                        || (heading != null && !capitals && !line.words().contains("—")));
        return prose
                        || unnumbered
                        || (head.unit().equals("order") && !head.number().matches("[IVXL\\d].*"))
                ? null
                : head;
    }

    private void sections(int from, int to, @Nullable Rubric schedule) {
        List<Opening> within = List.copyOf(openings.subMap(from, to).values());
        // A schedule of forms or tables starts again and again, and no one run is its own.
        if (schedule != null
                && (within.isEmpty()
                        || within.getFirst().major() != 1
                        || within.stream()
                                        .filter(one -> one.number().equals("1"))
                                        .count()
                                > 1)) {
            return;
        }
        boolean amending = kind == Statute.Kind.AMENDING_ACT
                || (kind == Statute.Kind.BILL
                        && AMENDS.matcher(rows.getFirst().words()).find());
        var open = new HashMap<String, String>();
        int floor = schedule == null ? 0 : from;
        for (Opening section : Sections.run(within, contents, amending)) {
            if (schedule == null) {
                body.add(section);
            }
            groupsBefore(section.row(), floor, open);
            heads.put(
                    section.row(),
                    new Rubric(
                            Division.Role.SECTION,
                            schedule == null ? unit : schedule.unit().equals("order") ? "rule" : "clause",
                            section.number(),
                            section.rest(),
                            Rubric.saysRepealed(section.rest())));
            floor = section.row() + 1;
        }
    }

    /** A part's heading counts only just above a section, and only once: elsewhere it is a running head. */
    private void groupsBefore(int section, int floor, Map<String, String> open) {
        var found = new TreeMap<Integer, Rubric>();
        var units = new HashSet<String>();
        for (int i = section - 1, nearest = section; i >= floor && nearest - i <= HEADING_ROWS; i--) {
            Rubric head = group(i);
            if (head != null
                    && head.role() == Division.Role.GROUP
                    && !Opening.paged(rows.get(i))
                    && units.add(head.unit())) {
                found.put(i, head);
                nearest = i;
            } else if (rows.get(i).words().startsWith("(") && rows.get(i).endsWithAny(".")) {
                break;
            }
        }
        found.forEach((row, head) -> {
            if (!head.number().equals(open.put(head.unit(), head.number()))) {
                heads.put(row, head);
                if (head.unit().equals("part")) {
                    open.remove("division");
                }
                if (!head.unit().equals("subdivision")) {
                    open.remove("subdivision");
                }
            }
        });
    }
}
