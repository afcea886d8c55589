package org.headnote.indexer.enrich;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Sentences;
import org.jspecify.annotations.Nullable;

/** Gives each block its number, pages and opinion, and splits those too long to be a useful hit. */
final class Paragraphs {
    private static final int LONGEST_NUMBERED = 6000;
    private static final int LONGEST_UNNUMBERED = 2400;

    private static final Pattern PART = Pattern.compile(
            "(?i)(?:[A-Z\\d]{1,4}[.)]\\s+)?(?:the\\s)?(?:((?:issues?|questions?|points?)(?:\\s(?:for|on|in|presented|raised)\\b.*)?|grounds of appeal)"
                    + "|(consideration|analysis|reasoning|discussion|findings|determination|resolution)(?:\\s(?:and|of)\\s.*)?|(?:final\\s)?orders?|conclusions?(?:\\sand\\s\\w+)?|disposition|result|court orders that)[\\s.:]*");

    private Paragraphs() {}

    static List<Paragraph> of(
            String text,
            List<Layout.Block> blocks,
            Map<Integer, Integer> numbers,
            List<Layout.OpinionStart> starts,
            Pagination pagination,
            Layout marked) {
        var scanned = new TreeMap<Integer, Layout.Scanned>();
        marked.scanned().forEach(stretch -> scanned.put(stretch.start(), stretch));
        var withinAt = new TreeMap<Integer, Integer>(Map.of(-1, 0));
        var opinions = new TreeMap<Integer, Opinion>(Map.of(-1, Opinion.UNSTATED));
        starts.forEach(start -> opinions.put(start.offset(), start.opinion()));
        var tagged = new HashMap<Integer, Paragraph.Part>();
        marked.parts().forEach(start -> tagged.put(start.offset(), start.part()));
        var paragraphs = new ArrayList<Paragraph>();
        int within = 0;
        for (int i = 0; i < blocks.size(); i++) {
            Layout.Block block = blocks.get(i);
            Integer number = numbers.get(block.start());
            if (number != null) {
                within = number;
            } else if (opinions.containsKey(block.start()) || text.startsWith(Numbering.CERTIFICATE, block.start())) {
                within = 0;
            }
            if (block.footnote() == null) {
                withinAt.put(block.start(), within);
            }
            boolean heading = number == null
                    && block.footnote() == null
                    && i + 1 < blocks.size()
                    && numbers.containsKey(blocks.get(i + 1).start())
                    && isHeading(text, block);
            Opinion opinion =
                    requireNonNull(opinions.floorEntry(block.anchor())).getValue();
            int notePage = block.anchor() < 0 ? 0 : pagination.pageAt(block.anchor());
            for (int start = block.start(); start < block.end(); ) {
                int end = cut(text, start, block.end(), number == null ? LONGEST_UNNUMBERED : LONGEST_NUMBERED);
                paragraphs.add(new Paragraph(
                        start,
                        end,
                        number != null && start == block.start() ? number.toString() : null,
                        heading
                                ? 0
                                : requireNonNull(withinAt.floorEntry(block.anchor()))
                                        .getValue(),
                        block.footnote() == null ? pagination.pageAt(start) : notePage,
                        block.footnote() == null ? pagination.pageAt(end - 1) : notePage,
                        block.footnote(),
                        opinion,
                        number == null && block.footnote() == null && !block.quotation() && !tagged.containsKey(start)
                                ? partHeaded(text, start, end)
                                : tagged.get(start),
                        confidence(scanned, start, end)));
                start = end;
                while (start < block.end() && Blocks.isBlank(text.charAt(start))) {
                    start++;
                }
            }
        }
        return paragraphs;
    }

    /** A short line with no closing stop, just before a number, heads what follows and is no part of the paragraph above. */
    private static boolean isHeading(String text, Layout.Block block) {
        char last = text.charAt(block.end() - 1);
        return block.end() - block.start() < 100
                && Character.isUpperCase(text.charAt(block.start()))
                && (Character.isLetter(last) || last == '?');
    }

    /** Ends an overlong block near half the limit: after a sentence if there is one, else at a space. */
    private static int cut(String text, int start, int end, int longest) {
        if (end - start <= longest) {
            return end;
        }
        int space = -1;
        for (int at = start + longest / 2; at < start + longest - 200; at++) {
            if (Blocks.isBlank(text.charAt(at)) && !Blocks.isBlank(text.charAt(at - 1))) {
                if (Sentences.endsAt(text, at)) {
                    return at;
                }
                space = at;
            }
        }
        int hard = start + longest - 200;
        return space > 0 ? space : Character.isLowSurrogate(text.charAt(hard)) ? hard + 1 : hard;
    }

    private static Paragraph.@Nullable Part partHeaded(String text, int start, int end) {
        Matcher heading = end - start < 50 ? PART.matcher(text).region(start, end) : null;
        if (heading == null || !heading.matches()) {
            return null;
        }
        return heading.group(1) != null
                ? Paragraph.Part.ISSUE
                : heading.group(2) != null ? Paragraph.Part.REASONING : Paragraph.Part.ORDERS;
    }

    /** The lowest of the scanned stretches that the paragraph touches. */
    private static @Nullable Integer confidence(NavigableMap<Integer, Layout.Scanned> scanned, int start, int end) {
        return scanned.subMap(requireNonNullElse(scanned.floorKey(start), start), end).values().stream()
                .filter(stretch -> stretch.end() > start)
                .map(Layout.Scanned::confidence)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }
}
