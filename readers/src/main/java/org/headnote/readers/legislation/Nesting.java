package org.headnote.readers.legislation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.legislation.Marker.Series;
import org.headnote.schemas.Division;
import org.jspecify.annotations.Nullable;

/**
 * Works out the tree inside a section whose paragraphs are flat. "(i)" after "(h)" is settled by what follows, so
 * the few likeliest readings are carried along, and the one with the fewest oddities wins.
 */
public final class Nesting {
    /** The order in which a tradition nests its series. */
    public enum Drafting {
        AMERICAN(Series.LETTER, Series.NUMBER, Series.ROMAN, Series.CAPITAL, Series.NUMBER, Series.ROMAN),
        WESTMINSTER(Series.NUMBER, Series.LETTER, Series.ROMAN, Series.CAPITAL, Series.CAPITAL_ROMAN);
        private final ImmutableList<Series> order;

        Drafting(Series... order) {
            this.order = ImmutableList.copyOf(order);
        }

        private boolean nests(Series outer, Series inner) {
            return outer == Series.TERM || Collections.indexOfSubList(order, List.of(outer, inner)) >= 0;
        }
    }

    /** A block of the section. Its {@code head} is null if it starts no node. */
    public record Line(
            int start, int end, String words, @Nullable Rubric head) {}

    private record Level(
            Marker last, boolean alone, int depth, @Nullable Level above) {}

    /** A reading of the marks so far. {@code depth} is the last one's, or 0 if it is taken for mere text. */
    private record Guess(
            @Nullable Level top,
            int cost,
            int depth,
            @Nullable Guess before) {}

    private static final int CARRIED = 6;
    private static final int DEEPEST = 9;
    private static final int ODD_ORDER = 10;
    private static final int LEAD_IN_UNMET = 12;
    private static final int LIST_OF_ONE = 20;
    private static final int GAP = 25;
    private static final int RESTART = 35;
    private static final int LATE_START = 40;
    private static final int MERE_TEXT = 70;
    private static final Pattern MARK = Pattern.compile("\\((\\d{1,3}[A-Za-z]{0,4}|[a-z]{1,7}|[A-Z]{1,5})\\)(?![,;)])");
    private static final Pattern RUN_IN =
            Pattern.compile("\\(\\w{1,7}\\)(?: ?| [A-Z][^:;]{1,200}?(?:\\. ?| ?— ?))(?=\\(([1aiA])\\)[ (])");
    private static final Pattern INLINE_LIST = Pattern.compile("[;,] (?:and |or )?\\((?:2|b|ii|B)\\) ");
    private static final Pattern DEFINITION = Pattern.compile("(?:(?:The terms?|An?|The|To) )?[“\"]([^”\"]{1,80})[”\"]"
            + "|(?!(?:and|or|but|that|which|it|this|by|in this|for the)\\b)(\\p{L}[\\p{L}\\d’'/-]*+(?: [\\p{L}\\d’'()/-]++){0,6}?)(?:,? (?:in relation to|of an?|for an?) [^,.]{1,80},)?"
            + "(?<!\\b(?:by|any|other|the|that|which|also|and|of)) (?:means|includes|has the (?:same )?meaning)\\b");
    private static final Pattern NOTE = Pattern.compile(
            "Notes?(?: \\d{1,2})?(?: ?[:—–]|\\.?$)|\\[(?:Section|Regulation|Rule|Clause) \\d|\\[\\d[^.]{0,30}\\. (?:Deleted|Omitted)");

    private Nesting() {}

    /** Splits "(b) Fees. (1) A requester" before each child that is run in. */
    public static List<String> runIns(String words) {
        var parts = new ArrayList<String>();
        Matcher lead = RUN_IN.matcher(words);
        int at = 0;
        while (parts.size() < DEEPEST
                && lead.region(at, words.length()).lookingAt()
                && !INLINE_LIST.matcher(words).find(lead.end())) {
            parts.add(words.substring(at, lead.end()));
            at = lead.end();
        }
        parts.add(words.substring(at));
        return parts;
    }

    /** The node that a block starts, going by its opening words; null if it starts none. */
    public static @Nullable Rubric head(String words, Drafting drafting) {
        Matcher mark = MARK.matcher(words);
        if (mark.lookingAt()) {
            String unit =
                    drafting == Drafting.WESTMINSTER && Character.isDigit(words.charAt(1)) ? "subsection" : "paragraph";
            return new Rubric(
                    Division.Role.SUBSECTION,
                    unit,
                    mark.group(1),
                    null,
                    Rubric.saysRepealed(words.substring(mark.end())) && !words.endsWith("*"));
        }
        if (drafting == Drafting.WESTMINSTER && NOTE.matcher(words).lookingAt()) {
            return Rubric.NOTE;
        }
        Matcher term = DEFINITION.matcher(words);
        return term.lookingAt() ? definition(requireNonNullElse(term.group(1), term.group(2))) : null;
    }

    static Rubric definition(String term) {
        return new Rubric(
                Division.Role.DEFINITION,
                "definition",
                CharMatcher.anyOf(" .,:—“”\"").trimFrom(term),
                null,
                false);
    }

    /** Adds the lines beneath the outline's innermost node. */
    public static void nest(List<Line> lines, Drafting drafting, Outline outline) {
        int base = outline.depth();
        int[] depths = depths(lines, drafting);
        int[] coming = new int[lines.size() + 1];
        for (int i = lines.size() - 1; i >= 0; i--) {
            coming[i] = depths[i] > 0 ? depths[i] : coming[i + 1];
        }
        int depth = 0;
        boolean inList = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            Rubric head = line.head();
            if (head != null && depths[i] > 0) {
                outline.closeTo(base + depths[i] - 1);
                outline.open(head, line.start());
                depth = depths[i];
                inList = head.role() == Division.Role.SUBSECTION
                        && i > 0
                        && !head.unit().equals("subsection");
            } else {
                // Words that follow a list's last item belong to whatever introduced the list.
                if (inList && coming[i] < depth && !leadsIn(lines.get(i - 1)) && endsList(lines.get(i - 1), line)) {
                    outline.closeTo(base + --depth);
                    inList = false;
                }
                if (Rubric.NOTE.equals(head)) {
                    outline.closeTo(base + depth);
                    outline.open(Rubric.NOTE, line.start());
                } else if (i > 0 && lines.get(i - 1).words().length() > "Note 10.".length()) {
                    outline.closeTo(base + depth);
                }
            }
            outline.reach(line.end());
        }
        outline.closeTo(base);
    }

    private static boolean endsList(Line item, Line next) {
        String words = item.words();
        // A page break can part an item in mid-sentence.
        if (Character.isLetterOrDigit(words.charAt(words.length() - 1))) {
            return false;
        }
        return !words.endsWith(".")
                || Character.isLowerCase(next.words().charAt(0))
                || Character.isLowerCase(words.charAt(words.indexOf(' ') + 1));
    }

    private static boolean leadsIn(Line line) {
        String words = line.words();
        return ":—–-".indexOf(words.charAt(words.length() - 1)) >= 0 || (words.endsWith(")") && words.indexOf(' ') < 0);
    }

    private static int[] depths(List<Line> lines, Drafting drafting) {
        List<Guess> guesses = List.of(new Guess(null, 0, 0, null));
        var marked = new ArrayList<Integer>();
        for (int i = 0; i < lines.size(); i++) {
            Rubric head = lines.get(i).head();
            if (head == null || head.role() == Division.Role.NOTE) {
                continue;
            }
            List<Marker> readings =
                    head.role() == Division.Role.DEFINITION ? List.of(Marker.TERM) : Marker.readings(head.number());
            boolean ledIn = i > 0 && leadsIn(lines.get(i - 1));
            var next = new ArrayList<Guess>();
            for (Guess guess : guesses) {
                next.add(new Guess(guess.top(), guess.cost() + MERE_TEXT, 0, guess));
                readings.forEach(marker -> extend(guess, marker, ledIn, drafting, next));
            }
            next.sort(Comparator.comparingInt(Guess::cost));
            var seen = new HashSet<@Nullable Level>();
            guesses = next.stream()
                    .filter(guess -> seen.add(guess.top()))
                    .limit(CARRIED)
                    .toList();
            marked.add(i);
        }
        Guess best = Collections.min(guesses, Comparator.comparingInt(guess -> guess.cost() + closing(guess.top())));
        int[] depths = new int[lines.size()];
        for (int line : marked.reversed()) {
            depths[line] = best.depth();
            best = requireNonNull(best.before());
        }
        return depths;
    }

    private static void extend(Guess guess, Marker marker, boolean ledIn, Drafting drafting, List<Guess> next) {
        Level top = guess.top();
        int depth = top == null ? 1 : top.depth() + 1;
        boolean usual = top == null
                || marker.series() == Series.TERM
                || drafting.nests(top.last().series(), marker.series());
        boolean repeats = false;
        for (Level level = top; level != null; level = level.above()) {
            if (level.last().series() == marker.series()) {
                repeats |= marker.series() == Series.TERM || level.depth() == depth - 1;
                int step = marker.isNextAfter(level.last())
                        ? 0
                        : marker.value() > level.last().value() ? GAP : marker.isFirst() ? RESTART : -1;
                if (step >= 0) {
                    int cost = step + closing(top) - closing(level) + (ledIn ? LEAD_IN_UNMET : 0);
                    next.add(new Guess(
                            new Level(marker, false, level.depth(), level.above()),
                            guess.cost() + cost,
                            level.depth(),
                            guess));
                }
            }
        }
        if (depth <= DEEPEST && !repeats) {
            int cost = 1 + (marker.isFirst() ? 0 : LATE_START) + (usual ? 0 : ODD_ORDER);
            next.add(new Guess(new Level(marker, true, depth, top), guess.cost() + cost, depth, guess));
        }
    }

    private static int closing(@Nullable Level level) {
        return level == null
                ? 0
                : closing(level.above()) + (level.alone() && level.last().series() != Series.TERM ? LIST_OF_ONE : 0);
    }
}
