package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.headnote.schemas.Paragraph;

/** Chooses where a judgment's issue, reasoning and orders start, among its headings and the passages that its publisher tagged. */
final class KeyPassages {
    private static final int LONGEST_HEADING = 50;
    /** How many passages a conclusion may run for. It is a tenth of the judgment, within these bounds. */
    private static final int SHORTEST_CLOSE = 12;

    private static final int LONGEST_CLOSE = 150;

    private KeyPassages() {}

    /** The first of each kind, but the last for the orders. {@code marked} is in order of position. */
    static Map<Paragraph.Part, Integer> starts(
            List<Integer> marked, int passages, boolean numbered, IntFunction<Paragraph> at) {
        var starts = new EnumMap<Paragraph.Part, Integer>(Paragraph.Part.class);
        for (int position : marked.reversed()) {
            Paragraph paragraph = at.apply(position);
            Paragraph.Part part = requireNonNull(paragraph.heads());
            boolean heading = paragraph.label() == null && paragraph.end() - paragraph.start() < LONGEST_HEADING;
            int start = heading ? position + 1 : position;
            if (start < passages
                    && (part != Paragraph.Part.ORDERS
                            || (!starts.containsKey(part) && disposes(start, passages, numbered, at)))) {
                starts.put(part, start);
            }
        }
        return starts;
    }

    /** Orders precede the numbered reasons or close an opinion. Elsewhere "Conclusions" heads one topic's end, or part of an exhibit. */
    private static boolean disposes(int start, int passages, boolean numbered, IntFunction<Paragraph> at) {
        Paragraph first = at.apply(start);
        if (numbered && first.within() == 0) {
            return start < Math.min(LONGEST_CLOSE, passages / 2) || start + SHORTEST_CLOSE >= passages;
        }
        int beyond = start + Math.clamp(passages / 10, SHORTEST_CLOSE, LONGEST_CLOSE);
        if (beyond >= passages) {
            return true;
        }
        // An annexure belongs to no numbered paragraph. Nor does a heading, so one such passage shows nothing.
        Paragraph later = at.apply(beyond);
        return !later.opinion().equals(first.opinion())
                || (numbered
                        && IntStream.of(beyond, Math.min(beyond + SHORTEST_CLOSE, passages - 1), passages - 1)
                                .allMatch(position -> at.apply(position).within() == 0));
    }
}
