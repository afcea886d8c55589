package org.headnote.indexer.enrich;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.headnote.schemas.Layout;

/** Finds the blocks of a plain text, whether it has a paragraph to a line or is wrapped like a printed page. */
final class Blocks {
    private Blocks() {}

    /** Each line that is not blank, without the white space around it. */
    static List<Layout.Block> lines(String text) {
        var lines = new ArrayList<Layout.Block>();
        int at = 0;
        while (at < text.length()) {
            if (isBlank(text.charAt(at))) {
                at++;
                continue;
            }
            int start = at;
            while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                at++;
            }
            int end = at;
            while (isBlank(text.charAt(end - 1))) {
                end--;
            }
            lines.add(Layout.Block.of(start, end));
        }
        return lines;
    }

    static boolean isBlank(char c) {
        return c <= ' ' || c == '\u00a0';
    }

    /** Joins each line to the one before, unless something shows that a new block starts there. */
    static List<Layout.Block> rejoin(
            String text, List<Layout.Block> lines, Set<Integer> numbered, List<Layout.OpinionStart> opinions) {
        Set<Integer> headings =
                opinions.stream().map(Layout.OpinionStart::offset).collect(toSet());
        long runOn = lines.stream()
                .filter(line -> Character.isLowerCase(text.charAt(line.start())))
                .count();
        boolean wrapped = 4 * runOn > lines.size();
        var blocks = new ArrayList<Layout.Block>();
        int previousLength = 0;
        int width = 0;
        for (Layout.Block line : lines) {
            Layout.Block open = blocks.isEmpty() ? null : blocks.getLast();
            int length = line.end() - line.start();
            boolean joins = open != null
                    && !numbered.contains(line.start())
                    && !headings.contains(line.start())
                    && !blankLineBetween(text, open.end(), line.start());
            if (open != null && joins) {
                boolean stopped = ".:?\"”".indexOf(text.charAt(open.end() - 1)) >= 0;
                // A wrapped paragraph ends on a short line that closes a sentence. A number alone on its line ends
                // nothing.
                joins = (numbered.contains(open.start()) && open.end() - open.start() < 7)
                        || (wrapped
                                ? !(stopped && 4 * previousLength < 3 * Math.max(width, length))
                                : !stopped && Character.isLowerCase(text.charAt(line.start())));
            }
            if (open != null && joins) {
                blocks.set(blocks.size() - 1, Layout.Block.of(open.start(), line.end()));
                width = Math.max(width, length);
            } else {
                blocks.add(line);
                width = length;
            }
            previousLength = length;
        }
        return blocks;
    }

    private static boolean blankLineBetween(String text, int from, int to) {
        int breaks = 0;
        for (int i = from; i < to; i++) {
            breaks += text.charAt(i) == '\n' || (text.charAt(i) == '\r' && text.charAt(i + 1) != '\n') ? 1 : 0;
        }
        return breaks > 1;
    }
}
