package org.headnote.citations;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The cases that one text cites, by the names and volumes with which it may refer to them again. */
final class CaseList {
    /** More namesakes than this cannot be told apart, and would cost time without end. */
    private static final int MOST_NAMESAKES = 24;

    /** No report of a case runs longer than this, but for a handful that are cited by paragraph. */
    private static final int LONGEST_REPORT = 400;

    /**
     * Words by which a case may be called.
     *
     * @param from where the text first gives them
     */
    record Handle(List<String> words, Cited.Case cited, Strength strength, int from) {}

    enum Strength {
        /** The writer defined it as the short title. */
        DEFINED,
        /** The party that a case is usually called after. */
        LEADING,
        OTHER_PARTY
    }

    private final Map<String, List<Handle>> byFirstWord = new HashMap<>();
    private final Map<String, List<Cited.Case>> byShelf = new HashMap<>();
    private final Map<String, List<Cited.Case>> byNameWord = new HashMap<>();
    private final IdentityHashMap<Cited.Case, CaseName> names = new IdentityHashMap<>();

    /** One bit for each first word's opening, so that most capitals are passed over without a look-up. */
    private final BitSet openings = new BitSet();

    void add(Cited.Case cited, FullCitation full) {
        String title = full.trimmings().shortTitle();
        if (title != null) {
            handle(title, cited, Strength.DEFINED, full.end());
        }
        if (names.containsKey(cited)) {
            return;
        }
        String written = requireNonNullElse(cited.name(), "");
        CaseName name = CaseName.of(written);
        names.put(cited, name);
        cited.citations().forEach(citation -> file(byShelf, citation.shelf(), cited));
        name.distinctive().forEach(word -> file(byNameWord, word, cited));
        Strength strength = Strength.LEADING;
        for (String party : CaseName.sides(written)) {
            if (CaseName.isDistinctive(party)) {
                handle(party, cited, strength, full.end());
                strength = Strength.OTHER_PARTY;
            }
        }
    }

    private void handle(String party, Cited.Case cited, Strength strength, int from) {
        List<String> words = Words.of(party);
        int first = 0;
        while (first < words.size() - 1 && (words.get(first).length() < 3 || Words.isTitleOrFiller(words.get(first)))) {
            first++;
        }
        if (words.isEmpty()) {
            return;
        }
        put(new Handle(words.subList(first, words.size()), cited, strength, from));
        // "Maneka Gandhi" is also "Gandhi", but only where the writer makes it plain that a case is meant.
        if (strength == Strength.LEADING
                && words.size() - first > 1
                && words.size() < 5
                && !Words.isTitleOrFiller(words.getLast())) {
            put(new Handle(List.of(words.getLast()), cited, Strength.OTHER_PARTY, from));
        }
    }

    private void put(Handle handle) {
        String word = handle.words().getFirst();
        if (word.length() > 1) {
            openings.set(opening(word, 0));
            file(byFirstWord, word, handle);
        }
    }

    private static int opening(String text, int at) {
        return (text.charAt(at) & 31) << 5 | (text.charAt(at + 1) & 31);
    }

    private static <T> void file(Map<String, List<T>> map, String key, T value) {
        List<T> values = map.computeIfAbsent(key, _ -> new ArrayList<>(2));
        if (values.size() < MOST_NAMESAKES) {
            values.add(value);
        }
    }

    /** The handles whose first word stands here. */
    List<Handle> handlesAt(String text, int start, int end) {
        return end - start > 1 && openings.get(opening(text, start))
                ? byFirstWord.getOrDefault(text.substring(start, end).toLowerCase(Locale.ROOT), List.of())
                : List.of();
    }

    /** The cases that a name in full could be: those that have exactly it or, failing them, something close. */
    List<Cited.Case> named(String written) {
        CaseName name = CaseName.of(written);
        List<Cited.Case> close = name.distinctive().stream()
                .flatMap(word -> byNameWord.getOrDefault(word, List.of()).stream())
                .distinct()
                .filter(cited -> name.resembles(nameOf(cited)))
                .toList();
        List<Cited.Case> same =
                close.stream().filter(cited -> name.isSameAs(nameOf(cited))).toList();
        return same.isEmpty() ? close : same;
    }

    CaseName nameOf(Cited.Case cited) {
        return requireNonNull(names.get(cited));
    }

    /** The case in a volume that a page falls in: the last to start on or before it. */
    List<Cited.Case> enclosing(String shelf, int page) {
        ToIntFunction<Cited.Case> firstPage = cited -> cited.citations().stream()
                .filter(citation -> citation.shelf().equals(shelf))
                .mapToInt(Citation::number)
                .min()
                .orElseThrow();
        return byShelf.getOrDefault(shelf, List.of()).stream()
                .filter(cited -> isWithin(firstPage.applyAsInt(cited), page))
                .sorted(Comparator.comparingInt(firstPage).reversed())
                .toList();
    }

    /** Whether the case could have the pinpoint's page. */
    static boolean allows(Cited.Case cited, Pinpoint pinpoint) {
        if (pinpoint.pages().isEmpty()) {
            return true;
        }
        List<Citation> reports = cited.citations().stream()
                .filter(citation -> !citation.series().numbersDecisions())
                .toList();
        return reports.isEmpty()
                || reports.stream()
                        .anyMatch(report -> isWithin(
                                report.number(), pinpoint.pages().getFirst().first()));
    }

    private static boolean isWithin(int firstPage, int page) {
        return page >= firstPage && page < firstPage + LONGEST_REPORT;
    }
}
