package org.headnote.readers.pdf;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.schemas.Page;
import org.headnote.schemas.Page.Word;

/** Drops the line numbers of pleading paper and the letters down a report's margin. Paragraph numbers stand there too, but unevenly. */
final class Gutters {
    private static final Pattern GUIDE = Pattern.compile("\\d{1,2}|[A-Ha-h]");

    private Gutters() {}

    static List<Page> clear(List<Page> pages) {
        List<Set<Word>> guides = pages.stream()
                .map(page -> Set.copyOf(Sets.union(guides(page, List::getFirst), guides(page, List::getLast))))
                .toList();
        // A list has words beside every number, and seldom fills two pages that each count from the start.
        boolean besideBlanks = Streams.zip(
                        pages.stream(),
                        guides.stream(),
                        (page, found) -> page.lines().stream()
                                .filter(line -> line.words().size() == 1
                                        && found.contains(line.words().getFirst()))
                                .count())
                .anyMatch(alone -> alone > 1);
        if (!besideBlanks && guides.stream().filter(found -> !found.isEmpty()).count() < 2) {
            return pages;
        }
        return Streams.zip(pages.stream(), guides.stream(), Gutters::without).toList();
    }

    private static Page without(Page page, Set<Word> guides) {
        List<Page.Line> lines = page.lines().stream()
                .map(line -> new Page.Line(line.words().stream()
                        .filter(word -> !guides.contains(word)
                                && (guides.isEmpty() || !word.text().equals("||")))
                        .toList()))
                .toList();
        return new Page(page.width(), page.height(), lines, page.confidence());
    }

    private static Set<Word> guides(Page page, Function<List<Word>, Word> edge) {
        List<Word> outermost = page.lines().stream()
                .map(Page.Line::words)
                .filter(words -> !words.isEmpty())
                .map(edge)
                .toList();
        List<Word> found = outermost.stream()
                .filter(word -> GUIDE.matcher(word.text()).matches())
                .toList();
        float x = Measures.quantile(found, Word::right, 0.5);
        List<Word> column =
                found.stream().filter(word -> Math.abs(word.right() - x) < 10).toList();
        if (column.size() < 5 || column.getLast().baseline() - column.getFirst().baseline() < 0.45 * page.height()) {
            return Set.of();
        }
        List<Integer> steps = IntStream.range(1, column.size()).boxed().toList();
        ToDoubleFunction<Integer> count = i -> value(column.get(i)) - value(column.get(i - 1));
        ToDoubleFunction<Integer> pitch =
                i -> (column.get(i).baseline() - column.get(i - 1).baseline()) / count.applyAsDouble(i);
        float usual = Measures.quantile(steps, pitch, 0.5);
        long even = steps.stream()
                .filter(i -> Math.abs(pitch.applyAsDouble(i) - usual) < 0.2 * usual)
                .count();
        boolean lettered = Character.isLetter(column.getFirst().text().charAt(0));
        boolean countsLines = Measures.quantile(steps, count, 0.5) == 5
                || (column.size() >= 15 && value(column.getFirst()) <= 3 && value(column.getLast()) <= 32);
        if (even < 0.75 * steps.size() || !(lettered || countsLines)) {
            return Set.of();
        }
        // OCR misreads some of them, and takes the rule beside them for "||".
        return outermost.stream()
                .filter(word -> word.text().length() <= 5
                        && word.left() < x
                        && word.right() > x - 10
                        && (word.text().length() <= 2 || word.text().chars().noneMatch(Character::isLetter)))
                .collect(toSet());
    }

    private static int value(Word guide) {
        return Character.isLetter(guide.text().charAt(0))
                ? Character.toLowerCase(guide.text().charAt(0))
                : Integer.parseInt(guide.text());
    }
}
