package org.headnote.research;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.corpus.Passage;

/** Passages reduced to their letters and digits, so that typography, hyphens and line breaks cannot hide a quotation. */
final class Fulltext {
    /** A stretch of the text, from an offset in one passage to an offset in the same or a later one. */
    record Span(Passage first, int start, Passage last, int end) {
        int endInFirst() {
            return first.position() == last.position() ? end : first.text().length();
        }

        String pinpoint() {
            return Excerpt.pinpoint(first, start, Math.max(start, endInFirst() - 1));
        }
    }

    /** An ellipsis, or the writer's own words in square brackets. */
    static final Pattern OMISSION = Pattern.compile("(…|(?:\\.\\s?){3,4}|(?:\\*\\s?){3})|\\[[^\\[\\]]{0,80}]");

    /** Star pages and footnote marks are the publisher's, and are left out of quotations. */
    private static final Pattern FURNITURE = Pattern.compile("\\*\\d+|\\[fn [^\\]]{1,5}]");

    private static final Pattern SUBSECTION = Pattern.compile("^(?:\\(\\w{1,6}\\)\\s?){1,4}");

    private static final int LONGEST_ELLIPSIS = 4000;
    private static final int LONGEST_ALTERATION = 80;
    private static final int MOST_TRIES = 200;

    /** What a writer copies: the words alone, or with paragraph numbers, or with "citations omitted". */
    private enum Copy {
        WORDS,
        NUMBERED,
        UNCITED
    }

    private record Piece(String letters, int gapBefore, boolean wholeStart, boolean wholeEnd) {}

    private final List<Passage> passages;
    private final String letters;
    private final int[] offsets;
    private final int[] passageStarts;

    Fulltext(List<Passage> passages) {
        this(passages, Copy.WORDS);
    }

    private Fulltext(List<Passage> passages, Copy copy) {
        this.passages = passages;
        var kept = new StringBuilder();
        offsets = new int
                [passages.stream().mapToInt(passage -> passage.text().length()).sum()];
        passageStarts = new int[passages.size()];
        for (int p = 0; p < passages.size(); p++) {
            Passage passage = passages.get(p);
            String text = passage.text();
            passageStarts[p] = kept.length();
            var skipped = new BitSet();
            if (text.indexOf('*') >= 0 || text.contains("[fn ")) {
                FURNITURE.matcher(text).results().forEach(mark -> skipped.set(mark.start(), mark.end()));
            }
            String label = passage.provision() == null
                    ? passage.paragraph().label()
                    : SUBSECTION
                            .matcher(text)
                            .results()
                            .map(MatchResult::group)
                            .findFirst()
                            .orElse(null);
            skipped.set(0, label == null || copy == Copy.NUMBERED ? 0 : text.indexOf(label) + label.length());
            passage.sightings().stream()
                    .filter(_ -> copy == Copy.UNCITED)
                    .forEach(sighting -> skipped.set(sighting.start(), sighting.end()));
            for (int i = 0; i < text.length(); i++) {
                if (Character.isLetterOrDigit(text.charAt(i)) && !skipped.get(i)) {
                    offsets[kept.length()] = i;
                    kept.append(Character.toLowerCase(text.charAt(i)));
                }
            }
        }
        letters = kept.toString();
    }

    private static String lettersOf(String text) {
        var letters = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFKC)
                .chars()
                .filter(Character::isLetterOrDigit)
                .forEach(c -> letters.append(Character.toLowerCase((char) c)));
        return letters.toString();
    }

    /** Every place that has the quotation, allowing for its ellipses and square brackets. */
    List<Span> find(String quotation, int limit) {
        List<Piece> pieces = pieces(quotation);
        var spans = new ArrayList<Span>();
        int from = 0;
        for (int tries = 0; !pieces.isEmpty() && spans.size() < limit && tries < limit + MOST_TRIES; tries++) {
            int start = next(pieces.getFirst(), from, letters.length());
            if (start < 0) {
                break;
            }
            int end = start + pieces.getFirst().letters().length();
            for (Piece piece : pieces.subList(1, pieces.size())) {
                int at = end < 0 ? -1 : next(piece, end, end + piece.gapBefore());
                end = at < 0 ? -1 : at + piece.letters().length();
            }
            if (end > 0) {
                spans.add(new Span(passageAt(start), offsets[start], passageAt(end - 1), offsets[end - 1] + 1));
            }
            from = Math.max(start + 1, end);
        }
        return spans;
    }

    /** As {@link #find}, however the quotation was copied. */
    List<Span> findQuoted(String quotation, int limit) {
        return Stream.of(Copy.values())
                .map(copy -> (copy == Copy.WORDS ? this : new Fulltext(passages, copy)).find(quotation, limit))
                .filter(spans -> !spans.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Piece> pieces(String quotation) {
        var pieces = new ArrayList<Piece>();
        Matcher omission = OMISSION.matcher(quotation);
        int from = 0;
        int gap = 0;
        for (boolean more = true; more; ) {
            more = omission.find();
            int to = more ? omission.start() : quotation.length();
            String letters = lettersOf(quotation.substring(from, to));
            if (!letters.isEmpty()) {
                // "[t]he" and "appl[ies]" alter part of a word.
                pieces.add(new Piece(
                        letters,
                        gap,
                        from == 0 || !Character.isLetter(quotation.charAt(from)),
                        !more || !Character.isLetter(quotation.charAt(to - 1))));
                gap = 0;
            }
            if (more) {
                gap += omission.group(1) != null ? LONGEST_ELLIPSIS : LONGEST_ALTERATION;
                from = omission.end();
            }
        }
        return pieces;
    }

    private int next(Piece piece, int from, int latest) {
        int to = Math.min(letters.length(), latest + piece.letters().length());
        int at = letters.indexOf(piece.letters(), from, to);
        while (at >= 0
                && ((piece.wholeStart() && !partsWords(at))
                        || (piece.wholeEnd() && !partsWords(at + piece.letters().length())))) {
            at = letters.indexOf(piece.letters(), at + 1, to);
        }
        return at;
    }

    /** "lawful" is not in "unlawful". */
    private boolean partsWords(int at) {
        return at == 0 || at == letters.length() || offsets[at] != offsets[at - 1] + 1;
    }

    private Passage passageAt(int at) {
        int found = Arrays.binarySearch(passageStarts, at);
        int index = found < 0 ? -found - 2 : found;
        while (index + 1 < passageStarts.length && passageStarts[index + 1] == at) {
            index++;
        }
        return passages.get(index);
    }

    /** The place that shares most of a quotation's runs of words, for one that is not there exactly. */
    Optional<Span> nearest(String quotation) {
        List<String> words =
                List.of(OMISSION.matcher(quotation).replaceAll(" ").strip().split("[\\s\\p{Z}]+"));
        int run = Math.clamp(words.size() / 3, 3, 5);
        Map<Integer, List<Span>> byPassage = IntStream.range(0, Math.min(120, words.size() - run + 1))
                .mapToObj(i -> find(String.join(" ", words.subList(i, i + run)), 3))
                .flatMap(List::stream)
                .collect(groupingBy(span -> span.first().position(), TreeMap::new, toList()));
        return byPassage.values().stream()
                .max(Comparator.comparingInt(List::size))
                .filter(spans -> 4 * spans.size() >= Math.min(120, words.size() - run + 1))
                .map(spans -> new Span(
                        spans.getFirst().first(),
                        spans.stream().mapToInt(Span::start).min().orElseThrow(),
                        spans.getFirst().first(),
                        spans.stream().mapToInt(Span::endInFirst).max().orElseThrow()));
    }
}
