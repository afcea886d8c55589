package org.headnote.readers.pdf;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.schemas.Page;

/** Tells a page's text from its running heads and feet, its number and its stamps. */
final class Furniture {
    private static final Pattern FOLIO =
            Pattern.compile("(?i)[-–—]? ?(?:page ?)?(?:\\d{1,4}|[ivx]{1,5})\\.?(?: ?(?:of|/) ?\\d{1,4})? ?[-–—]?");
    private static final Pattern STAMP = Pattern.compile(
            "(?i)(?:USCA\\S* )?(?:Appellate )?Case:? .{0,60}\\bDoc(?:ument|\\.)?.{0,80}\\bPage.{0,60}|(?:Signed by|Retrieved from) AustL.{0,80}"
                    + "|::: ?(?:Uploaded|Downloaded) on.{0,90}|[\\ufffd\\s]++(?:Verify version)?");
    /** These alternate, so in a short opinion neither is repeated. */
    private static final Pattern SLIP_HEAD =
            Pattern.compile("Cite as: .{5,50}|\\d{1,4} [^a-z]{2,80} v\\. [^a-z]{2,80}");

    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,4}(?!\\d)");
    private static final Pattern PAGE_NUMBER =
            Pattern.compile("(?<=^|^[-–—] ?|(?i:page) ?)\\d{1,4}(?![./]?\\d)|(?<= )\\d{1,4}$");
    private static final CharMatcher LETTERS = CharMatcher.forPredicate(Character::isLetter);
    private static final int DEEPEST = 9;
    private static final int NEARBY = 6;
    private static final int LARGEST_TYPE = 17;

    /** A page's rows, each list from the top down. Its {@code number} is the one printed on it, or 0. */
    record Sheet(List<Row> head, List<Row> body, List<Row> foot, int number) {}

    private record Candidate(Row row, String words, List<Integer> numbers) {
        Candidate(Row row) {
            this(
                    row,
                    LETTERS.retainFrom(row.text()),
                    NUMBER.matcher(row.text())
                            .results()
                            .map(number -> Integer.valueOf(number.group()))
                            .toList());
        }

        boolean isFolio() {
            return FOLIO.matcher(row.text()).matches();
        }

        boolean isLevelWith(Candidate other) {
            return Math.abs(row.baseline() - other.row.baseline()) < (row.rough() || other.row.rough() ? 14 : 3)
                    && (row.rough() || other.row.rough() || Math.abs(row.size() - other.row.size()) < 1.5);
        }

        /** OCR seldom reads a head the same way twice, but it gets one half right. */
        boolean readsAs(Candidate other) {
            int half = words.length() / 2;
            return words.equals(other.words)
                    || (row.rough()
                            && half > 7
                            && Math.abs(words.length() - other.words.length()) < 3
                            && (other.words.startsWith(words.substring(0, half))
                                    || other.words.endsWith(words.substring(half))));
        }

        boolean repeats(Candidate other, boolean atTop) {
            int turned = row.page() - other.row.page();
            // A head may name the section that its page has reached; a like line at the foot is a citation.
            return isLevelWith(other)
                    && (readsAs(other) || (isFolio() && other.isFolio()))
                    && ((atTop && words.length() > 5 && !row.isLabelled())
                            || numbers.stream()
                                    .allMatch(number ->
                                            other.numbers.contains(number) || other.numbers.contains(number - turned)));
        }
    }

    private Furniture() {}

    static List<Sheet> sort(List<Page> pages, List<List<Row>> printed) {
        List<List<Row>> rows = printed.stream()
                .map(its -> its.stream()
                        .filter(row -> !STAMP.matcher(row.text()).matches())
                        .toList())
                .toList();
        List<List<Candidate>> heads = edge(pages, rows, true);
        List<List<Candidate>> feet = edge(pages, rows, false);
        int running = Stream.concat(heads.stream(), feet.stream())
                .flatMap(List::stream)
                .mapToInt(candidate -> candidate.words().length())
                .sum();
        // Pages that are all much alike, such as forms, have nothing else to say.
        boolean alike = 2L * running
                > rows.stream()
                        .flatMap(List::stream)
                        .mapToLong(row -> LETTERS.countIn(row.text()))
                        .sum();
        List<List<Integer>> numbers = Streams.zip(
                        feet.stream(),
                        heads.stream(),
                        (foot, head) -> Stream.concat(foot.stream(), head.stream())
                                .flatMap(candidate -> PAGE_NUMBER
                                        .matcher(candidate.row().text())
                                        .results())
                                .map(number -> Integer.valueOf(number.group()))
                                .toList())
                .toList();
        var sheets = new ArrayList<Sheet>();
        for (int i = 0; i < rows.size(); i++) {
            List<Row> its = rows.get(i);
            int top = alike ? 0 : heads.get(i).size();
            int bottom = Math.max(top, its.size() - (alike ? 0 : feet.get(i).size()));
            sheets.add(new Sheet(
                    worded(its.subList(0, top)),
                    its.subList(top, bottom),
                    worded(its.subList(bottom, its.size())),
                    folio(numbers, i)));
        }
        return sheets;
    }

    private static List<Row> worded(List<Row> rows) {
        return rows.stream()
                .filter(row -> !row.isRule() && !FOLIO.matcher(row.text()).matches())
                .toList();
    }

    /** The number that counts on from a neighbouring page's. */
    private static int folio(List<List<Integer>> numbers, int page) {
        for (int turned : new int[] {1, -1, 2, -2}) {
            int other = page + turned;
            for (int number : other >= 0 && other < numbers.size() ? numbers.get(page) : List.<Integer>of()) {
                if (numbers.get(other).contains(number + turned)
                        && Collections.frequency(numbers.get(other), number)
                                < Collections.frequency(numbers.get(page), number)) {
                    return number;
                }
            }
        }
        return 0;
    }

    /** Each page's furniture at one edge, from that edge inwards. */
    private static List<List<Candidate>> edge(List<Page> pages, List<List<Row>> rows, boolean atTop) {
        List<List<Candidate>> candidates = Streams.zip(pages.stream(), rows.stream(), (page, its) -> {
                    Set<String> marks = atTop ? Set.of() : PageNotes.labelsMarked(its);
                    return (atTop ? its : its.reversed())
                            .stream()
                                    .limit(DEEPEST)
                                    .takeWhile(row -> atTop
                                            ? row.baseline() < 0.25 * page.height()
                                            : row.baseline() > 0.7 * page.height())
                                    .takeWhile(row -> row.size() < LARGEST_TYPE || row.rough())
                                    .takeWhile(row -> row.words().size() == 1
                                            || !marks.contains(
                                                    row.words().getFirst().text()))
                                    .map(Candidate::new)
                                    .toList();
                })
                .toList();
        var repeated = new IdentityHashMap<Candidate, Integer>();
        candidates.stream()
                .flatMap(List::stream)
                .forEach(candidate -> repeated.put(
                        candidate, nearby(candidate, candidates, other -> candidate.repeats(other, atTop))));
        var furniture = new ArrayList<List<Candidate>>();
        for (int page = 0; page < pages.size(); page++) {
            List<Candidate> its = candidates.get(page);
            List<Row> inwards = atTop ? rows.get(page) : rows.get(page).reversed();
            int depth = 0;
            boolean unbroken = true;
            for (int i = 0; i < its.size(); i++) {
                Candidate candidate = its.get(i);
                Row row = candidate.row();
                if (row.isRule()) {
                    continue;
                }
                int repeats = repeated.getOrDefault(candidate, 0);
                // An Act's head can change with every page, but it keeps its place.
                if (atTop
                        && repeats < 3
                        && !row.rough()
                        && !row.endsSentence()
                        && nearby(
                                        candidate,
                                        candidates,
                                        other -> candidate.isLevelWith(other)
                                                && !other.isFolio()
                                                && repeated.getOrDefault(other, 0) > 2)
                                > 3) {
                    repeats = 3;
                }
                boolean running =
                        (atTop && i == 0 && SLIP_HEAD.matcher(row.text()).matches())
                                || repeats >= (pages.size() <= 5 || candidate.isFolio() || i == 0 ? 1 : 2)
                                || (unbroken
                                        && candidate.isFolio()
                                        && candidate.numbers().stream().allMatch(number -> number <= row.page() + 1));
                boolean apart = i + 1 == inwards.size()
                        || inwards.get(i + 1).isRule()
                        || Math.abs(inwards.get(i + 1).baseline() - row.baseline()) > 1.4 * row.size();
                // The High Court of Australia names the judges above the page's number.
                if (running && apart && (unbroken || candidate.isFolio() || (atTop && repeats > 2))) {
                    depth = i + 1;
                }
                unbroken &= running;
                if (!running && row.words().size() > 9) {
                    break;
                }
            }
            furniture.add(its.subList(0, depth));
        }
        return furniture;
    }

    /** How many pages near the candidate's have a like row. */
    private static int nearby(Candidate candidate, List<List<Candidate>> candidates, Predicate<Candidate> like) {
        int page = candidate.row().page();
        return (int) IntStream.range(Math.max(0, page - NEARBY), Math.min(candidates.size(), page + NEARBY + 1))
                .filter(other -> other != page && candidates.get(other).stream().anyMatch(like))
                .count();
    }
}
