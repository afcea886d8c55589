package org.headnote.readers.pdf;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.schemas.Page.Word;
import org.jspecify.annotations.Nullable;

/** Takes the notes from the foot of each page in turn, and ties them to their marks. */
final class PageNotes {
    private static final int MOST_LOST = 4;
    private static final Pattern LABEL = Pattern.compile("\\d{1,4}|[*†‡]{1,3}");
    /** OCR reads a mark as part of the word before it, and an asterisk needs no raising. */
    private static final Pattern ATTACHED = Pattern.compile(
            "(?<=\\p{Ll}{3}|(?:\\p{Ll}{3}|[)\\]”’\"])[.,;:]|[)\\]”’\"]|\\d{4}[,;])\\d{1,3}(?=[.,;:]?$)|(?<=[\\p{L}.,;”)])[*†‡]+");

    private static final Pattern DRESSED = Pattern.compile("\\[\\d{1,4}]|\\d{1,4},[\\d,]*");
    private static final Pattern OPENING = Pattern.compile("(\\d{1,3}|[*†‡]{1,3})\\.?(\\p{Lu}.*)?");

    /** A note, which may run over several pages. */
    record Note(String label, int page, List<Row> rows) {}

    private final float bodySize;
    private final List<Note> notes = new ArrayList<>();
    private final IdentityHashMap<Word, Note> byMark = new IdentityHashMap<>();
    private final Map<String, Word> waiting = new HashMap<>();
    private int lastPageWithNotes = -2;
    private int lastNumber;

    PageNotes(float bodySize) {
        this.bodySize = bodySize;
    }

    List<Note> all() {
        return notes;
    }

    @Nullable
    Note markedBy(Word word) {
        return byMark.get(word);
    }

    static Set<String> labelsMarked(List<Row> rows) {
        return rows.stream().flatMap(row -> marks(row).stream()).map(Word::text).collect(toSet());
    }

    private static List<Word> marks(Row row) {
        return row.words().stream()
                .skip(1)
                .filter(word -> row.isRaised(word) && LABEL.matcher(word.text()).matches())
                .toList();
    }

    /** Returns the page's rows without its notes. */
    List<Row> take(List<Row> printed) {
        var rows = new ArrayList<>(printed);
        if (rows.isEmpty()) {
            return rows;
        }
        int page = rows.getFirst().page();
        int first = 0;
        var marked = new HashMap<String, Word>();
        for (; first < rows.size() && !opensFirstNote(rows, first, marked); first++) {
            rows.set(first, partMarks(rows.get(first)));
            marks(rows.get(first)).forEach(mark -> marked.putIfAbsent(mark.text(), mark));
        }
        int start = lastPageWithNotes == page - 1 ? runOn(rows, first) : first;
        waiting.putAll(marked);
        for (int i = start; i < rows.size(); i++) {
            Row row = rows.get(i);
            String label = i < first ? null : label(row);
            if (label != null && (i == first || opensNext(row, label, rows.get(first)))) {
                open(label, row, rows.subList(0, start));
            } else if (!row.isRule()) {
                notes.getLast().rows().add(row);
            }
            lastPageWithNotes = page;
        }
        waiting.values().retainAll(marked.values());
        return rows.subList(0, start);
    }

    /** Parts marks that are raised together, as in "12,13", and takes the brackets from "[12]". */
    private static Row partMarks(Row row) {
        Predicate<Word> dressed =
                word -> row.isRaised(word) && DRESSED.matcher(word.text()).matches();
        if (row.words().stream().noneMatch(dressed)) {
            return row;
        }
        return row.with(row.words().stream()
                .flatMap(word -> dressed.test(word)
                        ? Splitter.on(CharMatcher.anyOf("[,]"))
                                .omitEmptyStrings()
                                .splitToStream(word.text())
                                .map(label -> new Word(label, word.left(), word.right(), word.baseline(), word.size()))
                        : Stream.of(word))
                .toList());
    }

    private @Nullable String label(Row row) {
        String word = row.words().getFirst().text();
        String next = String.valueOf(lastNumber + 1);
        if (LABEL.matcher(word).matches()) {
            return word;
        }
        Matcher opening = OPENING.matcher(word);
        if (opening.matches() && (opening.group(2) == null || row.rough() || !Character.isDigit(word.charAt(0)))) {
            return opening.group(1);
        }
        return row.rough() && word.startsWith(next) && word.chars().anyMatch(Character::isLetter) ? next : null;
    }

    private boolean opensFirstNote(List<Row> rows, int index, Map<String, Word> marked) {
        Row row = rows.get(index);
        String label = label(row);
        if (label == null
                || index == 0
                || (row.words().size() == 1 && row.text().endsWith("."))) {
            return false;
        }
        if (row.rough()) {
            return opensFirstScannedNote(rows, index, label);
        }
        boolean ruled = rows.get(index - 1).isRule();
        boolean raised = row.isRaised(row.words().getFirst()) && row.gapBefore(1) < 4 * row.size();
        if (!ruled && !raised && !row.isSmallerThan(bodySize)) {
            return false;
        }
        boolean small =
                rows.subList(index, rows.size()).stream().allMatch(its -> its.isRule() || its.isSmallerThan(bodySize));
        if (marked.containsKey(label) || waiting.containsKey(label)) {
            // A paragraph's number in the margin can be small and high, and the same as a mark's.
            return ruled || small || (raised && row.gapBefore(1) < row.size());
        }
        if (!Character.isDigit(label.charAt(0))) {
            return small && (ruled || raised);
        }
        return small && (raised || ruled) && follows(label);
    }

    /** OCR loses marks and rules. What is left is a gap, then a number in its turn, and small type from there down. */
    private boolean opensFirstScannedNote(List<Row> rows, int index, String label) {
        Row above = rows.get(index - 1);
        List<Row> rest = rows.subList(index, rows.size());
        boolean apart = rows.get(index).baseline() - above.baseline() > 1.5 * bodySize
                || (above.isSmallerThan(bodySize) && lastNumber > 0);
        return apart
                && above.ending() != ':'
                && (follows(label) || !Character.isDigit(label.charAt(0)))
                && rest.stream().limit(2).anyMatch(row -> row.isSmallerThan(bodySize))
                && 2 * rest.stream().filter(row -> row.isSmallerThan(bodySize)).count() >= rest.size();
    }

    private boolean follows(String label) {
        Integer number = Ints.tryParse(label);
        return number != null && (number == 1 || (number > lastNumber && number <= lastNumber + MOST_LOST));
    }

    private boolean opensNext(Row row, String label, Row first) {
        // A line of a note can begin with a volume's number.
        if (row.rough()) {
            return follows(label) && !label.equals("1");
        }
        boolean alike = (!first.isRaised(first.words().getFirst())
                && Math.abs(row.words().getFirst().size()
                                - first.words().getFirst().size())
                        < 0.5
                && Math.abs(row.left() - first.left()) < 0.8 * row.size());
        return row.isRaised(row.words().getFirst())
                || (alike && (waiting.containsKey(label) || label.equals(String.valueOf(lastNumber + 1))));
    }

    /** Where the rest of the last page's note starts, if it is above the page's own notes. */
    private int runOn(List<Row> rows, int first) {
        List<Row> open = notes.getLast().rows();
        if (open.isEmpty()) {
            return first;
        }
        Row last = open.getLast();
        float size = Measures.quantile(open, Row::size, 0.5);
        int start = first;
        while (start > 0
                && !rows.get(start - 1).isRule()
                && rows.get(start - 1).size() < size * (last.rough() ? 1.1 : 1.03)) {
            start--;
        }
        if (start > 0 && rows.get(start - 1).isRule()) {
            return last.isSmallerThan(bodySize) || !last.endsSentence() || first < rows.size() ? start : first;
        }
        return last.isSmallerThan(bodySize)
                        && !last.endsSentence()
                        && start > 0
                        && start < first
                        && !rows.get(start).text().matches("\\p{Lu}.*:")
                        && Character.isLowerCase(rows.get(start).text().charAt(0))
                ? start
                : first;
    }

    private void open(String label, Row row, List<Row> body) {
        var words = new ArrayList<>(row.words());
        Word opening = words.removeFirst();
        String rest = CharMatcher.is('.').trimLeadingFrom(opening.text().substring(label.length()));
        if (!rest.isEmpty()) {
            words.addFirst(new Word(rest, opening.left(), opening.right(), opening.baseline(), opening.size()));
        }
        var note = new Note(label, row.page(), new ArrayList<>(words.isEmpty() ? List.of() : List.of(row.with(words))));
        notes.add(note);
        lastNumber = requireNonNullElse(Ints.tryParse(label), lastNumber);
        Word mark = waiting.containsKey(label) ? waiting.remove(label) : detach(label, body);
        if (mark != null) {
            byMark.put(mark, note);
        }
    }

    /** Finds a mark that is written as part of a word, and makes it a word of its own. */
    private static @Nullable Word detach(String label, List<Row> body) {
        for (int r = 0; r < body.size(); r++) {
            List<Word> words = body.get(r).words();
            for (int i = 0; i < words.size(); i++) {
                Word word = words.get(i);
                Matcher attached = ATTACHED.matcher(word.text());
                if (attached.find() && attached.group().equals(label)) {
                    var mark = new Word(label, word.right(), word.right(), word.baseline(), word.size());
                    var parted = new ArrayList<>(words);
                    // The mark moves past any stop that follows it.
                    parted.set(
                            i,
                            new Word(
                                    attached.replaceFirst(""),
                                    word.left(),
                                    word.right(),
                                    word.baseline(),
                                    word.size()));
                    parted.add(i + 1, mark);
                    body.set(r, body.get(r).with(parted));
                    return mark;
                }
            }
        }
        return null;
    }
}
