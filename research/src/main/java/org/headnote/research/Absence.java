package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Field;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Query;
import org.headnote.corpus.Statutebook;
import org.headnote.corpus.Tokens;
import org.headnote.schemas.Division;

/** What it means that a held enactment shows no provision with some number. */
record Absence(boolean rulesOut, String account) {
    private static final Pattern PLAIN = Pattern.compile("\\d{1,6}[A-Za-z]*");

    /** How many sections may have been added to the end of an undated version. */
    private static final int MOST_APPENDED = 20;

    static Absence of(Provision asked, List<Head> heads, Corpus corpus) {
        if (heads.stream().allMatch(head -> head.lastSections() == null)) {
            return new Absence(
                    false,
                    "The enactment is held, but its provisions could not be told apart: grep_opinion searches its text.");
        }
        Optional<Head> whole = wouldHold(asked, heads, corpus);
        return whole.map(head -> new Absence(
                        true,
                        "There is no such provision in %s. It may be newer than that version, or have been repealed before it."
                                .formatted(Versions.describe(head))))
                .orElseGet(
                        () -> new Absence(
                                false,
                                "It was not found in what is held of the enactment, which may not be whole there. It may also have been repealed, or be newer than the version held."));
    }

    /** The document that would have the number if it existed: its numbering runs on, with no gap, past the place or to the end. */
    private static Optional<Head> wouldHold(Provision asked, List<Head> heads, Corpus corpus) {
        Provision.Level level = asked.levels().getLast();
        String schedule = Provision.schedule(asked.levels());
        int number = level.leadingNumber();
        if (!level.unit().isOperative() || number == 0 || asked.levels().size() > (schedule.isEmpty() ? 1 : 2)) {
            return Optional.empty();
        }
        Map<Integer, Statutebook.Found> near =
                corpus.statutes().startingWith(heads, List.of(number, number + 1)).stream()
                        .filter(found -> found.section().root().role() == Division.Role.SECTION
                                && Provision.schedule(found.section().path()).equals(schedule))
                        .collect(toMap(
                                found -> found.section().path().getLast().leadingNumber(),
                                found -> found,
                                (first, _) -> first));
        Statutebook.Found before = near.get(number);
        Statutebook.Found after = near.get(number + 1);
        if (!PLAIN.matcher(level.number()).matches()) {
            // 51.3 is in part 51 of a title of the CFR, which is whole if it is held as one document.
            return Optional.ofNullable(before)
                    .map(Statutebook.Found::head)
                    .filter(head -> head.particulars().title().contains(" C.F.R. pt. ")
                            && lacks(head, 0, head.passages(), level, corpus));
        }
        if (before != null && after != null && before.head().equals(after.head())) {
            // With no date, the version may be older than any inserted section.
            return Optional.of(before.head())
                    .filter(head -> Versions.day(head) != 0
                            && lacks(
                                    head,
                                    before.section().root().first(),
                                    after.section().root().first(),
                                    level,
                                    corpus));
        }
        Head only = heads.getFirst();
        Integer last = requireNonNullElse(only.lastSections(), Map.<String, Integer>of())
                .get(schedule);
        boolean beyond = last != null
                && number >= last + (Versions.day(only) == 0 ? MOST_APPENDED : 0)
                && heads.size() == 1
                && !asked.enactment().isCodeTitle()
                && corpus.scores(heads, new Query.Phrase(Field.BODY, Tokens.of("Volume 2")))
                        .isEmpty();
        return Optional.of(only).filter(head -> beyond && lacks(head, 0, head.passages(), level, corpus));
    }

    /** A heading that the outline missed would still open a passage. */
    private static boolean lacks(Head head, int from, int to, Provision.Level level, Corpus corpus) {
        Pattern opens = Pattern.compile(
                "(?im)^(?:[^\\w(]{0,4}|\\d{1,3}\\[|[a-z]{3,10}\\.?\\s)" + Pattern.quote(level.number()) + "(?![\\w-])");
        List<Passage> passages = to - from == head.passages() ? corpus.passages(head) : corpus.passages(head, from, to);
        return from < to
                && head.details().warnings().isEmpty()
                && passages.stream()
                        .noneMatch(passage -> passage.paragraph().ocrConfidence() != null
                                || opens.matcher(passage.text()).find());
    }
}
