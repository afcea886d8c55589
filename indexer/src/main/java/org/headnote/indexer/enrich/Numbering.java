package org.headnote.indexer.enrich;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.jspecify.annotations.Nullable;

/**
 * Finds the court's own paragraph numbers. Orders, quotations and lists are numbered too, so this takes the longest
 * run that counts up through the reasons in one style, and only if the run accounts for most of them.
 */
final class Numbering {
    private static final Pattern NUMBER = Pattern.compile(
            "\\[(\\d{1,4})]|\\{?¶ ?(\\d{1,4})|(\\d{1,4})(\\.(?!\\d)|\\))?(?=[\\s\\u00a0]|$|(?<=\\.)[A-Z])");
    private static final Pattern REASONS = Pattern.compile(
            "(?i:(?:revised |ex tempore )?reasons for (?:judgment|decision)\\W{0,3})|REASONS FOR (?:JUDGMENT|DECISION|RULINGS?|ORDERS?) ON\\b.*");
    /** The High Court gives its reasons no heading. */
    private static final Pattern END_OF_ORDERS = Pattern.compile("Notice:\\s+This copy of the Court.s Reasons.*");

    /** The rest of a date, an address or a citation that a line break has left at the start of a line. */
    private static final Pattern FRAGMENT = Pattern.compile(
            "\\s+(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*,? \\d{4}\\W*$|(?:[A-Z]\\. ?){2,4} ?\\d)");

    static final String CERTIFICATE = "I certify that th";
    private static final int MOST_LOST = 3;
    private static final int LONGEST_HEADING = 150;

    private enum Style {
        BARE,
        STOPPED,
        CLOSED,
        BRACKETED,
        PILCROW;

        /** Lists are numbered in these styles too, so a run in one needs more to show for itself. */
        boolean ofLists() {
            return this == STOPPED || this == CLOSED;
        }
    }

    /** A numbered block, with the best run that ends at it. */
    private record Step(
            int start,
            int number,
            Style style,
            int indent,
            int order,
            double score,
            int length,
            @Nullable Step previous) {}

    private Numbering() {}

    /** The number of each numbered block, by the block's start. */
    static Map<Integer, Integer> find(
            String text, List<Layout.Block> blocks, List<Layout.OpinionStart> opinions, boolean pilcrowsOnly) {
        // What follows the associate's certificate is an annexure; what precedes the reasons' heading is the orders.
        int certificate = text.lastIndexOf(CERTIFICATE);
        int end = certificate > 0
                        && text.substring(certificate, Math.min(text.length(), certificate + 400))
                                .contains("true copy")
                ? certificate
                : text.length();
        int begin = Stream.of(REASONS, END_OF_ORDERS)
                .flatMap(heading ->
                        blocks.stream().filter(block -> block.start() < end && matches(heading, text, block)))
                .map(Layout.Block::end)
                .findFirst()
                .orElse(0);
        // A reporter numbers the points of a headnote, which are not the court's paragraphs.
        int judgment = opinions.size() > 1 && opinions.getFirst().opinion().kind() == Opinion.Kind.HEADNOTE
                ? opinions.get(1).offset()
                : 0;
        Step last = longestRun(text, blocks, opinions, Math.max(begin, judgment), end, pilcrowsOnly);
        if (last == null && begin > judgment) {
            last = longestRun(text, blocks, opinions, judgment, end, pilcrowsOnly);
        }
        var numbers = new HashMap<Integer, Integer>();
        for (Step step = last; step != null; step = step.previous()) {
            numbers.put(step.start(), step.number());
        }
        return numbers;
    }

    private static Style style(Matcher number) {
        if (number.group(3) == null) {
            return number.group(1) != null ? Style.BRACKETED : Style.PILCROW;
        }
        return number.group(4) == null ? Style.BARE : number.group(4).equals(".") ? Style.STOPPED : Style.CLOSED;
    }

    private static boolean matches(Pattern pattern, String text, Layout.Block block) {
        return block.end() - block.start() < LONGEST_HEADING
                && pattern.matcher(text).region(block.start(), block.end()).matches();
    }

    private static @Nullable Step longestRun(
            String text,
            List<Layout.Block> blocks,
            List<Layout.OpinionStart> opinions,
            int begin,
            int end,
            boolean pilcrowsOnly) {
        var bestByNumber = new HashMap<Integer, Map<Style, Step>>();
        Matcher number = NUMBER.matcher(text);
        Matcher fragment = FRAGMENT.matcher(text);
        Step best = null;
        Step latest = null;
        int opinion = 0;
        int previousEnd = 0;
        for (Layout.Block block : blocks) {
            boolean introduced = previousEnd > 0 && text.charAt(previousEnd - 1) == ':';
            previousEnd = block.end();
            if (block.start() < begin
                    || block.start() >= end
                    || block.quotation()
                    || block.footnote() != null
                    || !number.region(block.start(), block.end()).lookingAt()) {
                continue;
            }
            Style style = style(number);
            int value = Integer.parseInt(
                    requireNonNull(number.group(style == Style.BRACKETED ? 1 : style == Style.PILCROW ? 2 : 3)));
            if (value == 0
                    || (pilcrowsOnly && style != Style.PILCROW)
                    || (style == Style.BARE
                            && fragment.region(number.end(), block.end()).lookingAt())
                    || endsWithNumberSign(text, block.start())) {
                continue;
            }
            boolean opensOpinion = false;
            for (; opinion < opinions.size() && opinions.get(opinion).offset() <= block.start(); opinion++) {
                opensOpinion = true;
            }

            int order = latest == null ? 0 : latest.order() + 1;
            // After a colon comes a quotation or a list; before a small letter, the number is part of a sentence.
            double worth =
                    1 - (introduced && !opensOpinion ? 0.15 : 0) - (runsOn(text, number.end(), block.end()) ? 0.6 : 0);
            // Indian judgments leave their first paragraph unnumbered, and each judge may count from the start again.
            Step from = value <= 2 && opensOpinion && best != null && best.length() > 2 ? best : null;
            double score = value <= MOST_LOST
                    ? (from == null ? 0 : from.score()) - 0.7 * (value - 1) - (order > 0 && from == null ? 0.05 : 0)
                    : Double.NEGATIVE_INFINITY;
            int indent = indent(text, block.start());
            for (int lost = 0; lost < MOST_LOST; lost++) {
                var candidates = new ArrayList<>(
                        bestByNumber.getOrDefault(value - 1 - lost, Map.of()).values());
                if (latest != null && latest.number() == value - 1 - lost) {
                    candidates.add(latest);
                }
                for (Step before : candidates) {
                    double linked = before.score()
                            - 1.1 * lost
                            - (before.style() == style ? 0 : 0.45)
                            - (before.order() == order - 1 ? 0 : 0.1)
                            - (Math.abs(before.indent() - indent) > 2 ? 0.1 : 0);
                    if (linked > score) {
                        score = linked;
                        from = before;
                    }
                }
            }
            latest = new Step(
                    block.start(),
                    value,
                    style,
                    indent,
                    order,
                    score + worth,
                    from == null ? 1 : from.length() + 1,
                    from);
            bestByNumber
                    .computeIfAbsent(value, _ -> new EnumMap<>(Style.class))
                    .merge(style, latest, (held, step) -> step.score() > held.score() ? step : held);
            if (latest.score() > (best == null ? 0 : best.score())) {
                best = latest;
            }
        }
        return best != null && accountsForReasons(best, begin, end) ? best : null;
    }

    /** A list quoted in unnumbered reasons counts up too, but it is a small part of them. */
    private static boolean accountsForReasons(Step last, int begin, int end) {
        Step first = last;
        int longest = end - last.start();
        for (Step before = first.previous(); before != null; before = first.previous()) {
            longest = Math.max(longest, first.start() - before.start());
            first = before;
        }
        int preamble = first.start() - begin;
        if (last.style() == Style.PILCROW
                || (first.number() == 1
                        && preamble < 600
                        && !last.style().ofLists()
                        && (last.length() > 2 || longest < 6000))) {
            return true;
        }
        int span = last.start() - first.start();
        // A run from the first words to the last is the court's, however long a quotation interrupts it.
        if (last.length() >= 10 && preamble < 600 && end - last.start() < 3000) {
            return true;
        }
        // Judges number each page or so, from near the start.
        boolean dense = (end - begin) / last.length() < 4000
                && (!last.style().ofLists() || 3L * preamble < end - begin || preamble < 3000);
        return last.length() > 1 && dense && 4L * span > end - begin && (2L * longest < end - begin || longest < 3000);
    }

    /** "Victoria No." before "1 Branch". */
    private static boolean endsWithNumberSign(String text, int offset) {
        String before = text.substring(Math.max(0, offset - 12), offset).stripTrailing();
        return before.endsWith(" No.") && before.length() > 4 && Character.isLetter(before.charAt(before.length() - 5));
    }

    private static boolean runsOn(String text, int from, int end) {
        int at = from;
        while (at < end && Blocks.isBlank(text.charAt(at))) {
            at++;
        }
        return at < end && (Character.isLowerCase(text.charAt(at)) || ",;)".indexOf(text.charAt(at)) >= 0);
    }

    private static int indent(String text, int start) {
        int at = start;
        while (at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
            at--;
        }
        return start - at;
    }
}
