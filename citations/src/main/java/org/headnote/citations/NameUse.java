package org.headnote.citations;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether a word that begins a cited case's name is, at this place, a reference to that case. */
final class NameUse {
    /** {@code candidates} has several cases if the words do not tell them apart. */
    record Use(int start, int end, List<Cited.Case> candidates) {}

    private static final Set<String> HONORIFICS = Words.set(
            "mr mrs ms miss dr justice judge lord lady sir senator professor chief officer president governor general petitioner respondent appellant appellee defendant plaintiff shri smt j cj");
    private static final Set<String> CUES = Words.set(
            "in see cf per following applying overruling overrule overruled distinguish distinguished distinguishing reaffirm reaffirmed citing quoting unlike since under also re");
    private static final Pattern CASE_AFTER = Pattern.compile(
            "[*_]?\\s?(?:['’`]s?)?\\s{1,3}(?:Case|cases?|decisions?|rule|Court|test|doctrine|principles?|opinion|holding|judgment|majority|plurality|dissent|rationale|standard|analysis|line|warnings?)\\b");
    private static final Pattern SUBJECT = Pattern.compile(
            "(?:['’]s\\s(?:holding|reasoning|progeny)|\\s{1,3}(?:itself|held|holds|involved|concerned|decided|established|stands|teaches|requires|controls|applies|makes\\sclear|and\\sits\\sprogeny"
                    + "|(?:is|was|has\\sbeen|must\\sbe|should\\sbe)\\s(?:[a-z]+\\s){0,2}?(?:overruled|decided|distinguish\\w+|controlling|authority|inapposite|followed|applied|a\\scase)))\\b");
    private static final Pattern JUDGE_AFTER =
            Pattern.compile("(?:(?:,\\s|\\sand\\s)\\p{Lu}[\\p{L}']{2,20}){0,6},?\\s(?:A?C\\.?\\s?)?(?:JJ?A?|LJ|FM)\\b");
    /** "In Harlow, Marsh and Tern JJ said": the first name is the case. */
    private static final Pattern BENCH_AFTER = Pattern.compile(",\\s\\p{Lu}\\p{Ll}");

    private static final Pattern ORDINAL = Pattern.compile("\\s?[(\\[]?\\s?No\\.?\\s?(\\d{1,2})\\s?[)\\]]?");

    private final String text;
    private final CaseList cases;
    private final Set<String> ownWords;

    NameUse(String text, CaseList cases, @Nullable String title) {
        this.text = text;
        this.cases = cases;
        ownWords = title == null ? Set.of() : Set.copyOf(Words.of(title));
    }

    /** The longest name that starts with this word, whatever it is used for. */
    @Nullable
    Use longest(int start, int wordEnd, int limit) {
        int best = 0;
        var candidates = new LinkedHashSet<Cited.Case>();
        CaseList.Strength strongest = CaseList.Strength.OTHER_PARTY;
        for (CaseList.Handle handle : cases.handlesAt(text, start, wordEnd)) {
            int end = extent(handle, wordEnd, limit);
            int order = end != best ? best - end : handle.strength().compareTo(strongest);
            if (end > 0 && order <= 0) {
                if (order < 0) {
                    candidates.clear();
                }
                best = end;
                strongest = handle.strength();
                candidates.add(handle.cited());
            }
        }
        if (candidates.isEmpty()) {
            return null;
        }
        Matcher ordinal = ORDINAL.matcher(text).region(best, limit);
        if (ordinal.lookingAt()) {
            int number = Integer.parseInt(ordinal.group(1));
            candidates.removeIf(cited -> Math.max(1, cases.nameOf(cited).number()) != number);
            best = ordinal.end();
        }
        return new Use(start, best, List.copyOf(candidates));
    }

    /** Where the text stops following the handle's words; 0 if a defined title is not there in full. */
    private int extent(CaseList.Handle handle, int wordEnd, int limit) {
        int end = wordEnd;
        int at = wordEnd;
        for (String word : handle.words().subList(1, handle.words().size())) {
            int from = at;
            while (at < limit && at - from < 4 && !Words.isPart(text.charAt(at))) {
                at++;
            }
            if (Words.end(text, at) - at != word.length()
                    || at + word.length() > limit
                    || !text.regionMatches(true, at, word, 0, word.length())) {
                return handle.strength() == CaseList.Strength.DEFINED ? 0 : end;
            }
            at += word.length();
            end = Character.isLowerCase(text.charAt(at - word.length())) || word.equals("no") ? end : at;
        }
        return handle.strength() == CaseList.Strength.DEFINED
                        && text.startsWith(")", end)
                        && text.lastIndexOf('(', end) > wordEnd
                ? end + 1
                : end;
    }

    /** The end of "Harlow's case" or "Harlow case"; otherwise the end of the name. */
    int withCase(Use use) {
        Matcher after = CASE_AFTER.matcher(text).region(use.end(), text.length());
        return after.lookingAt() && after.group().toLowerCase(Locale.ROOT).endsWith("case") ? after.end() : use.end();
    }

    /** "Mr Harlow" is a witness, and "Raghavendra Rao's case" is not Subba Rao's. */
    boolean isSomeoneElse(Use use) {
        String before = Words.before(text, use.start());
        String word = Table.slug(before);
        boolean givenName = before.length() > 3
                && Character.isUpperCase(before.charAt(0))
                && Character.isLowerCase(before.charAt(before.length() - 1))
                && !NameReader.isOpener(word)
                && !CUES.contains(word);
        return HONORIFICS.contains(word)
                || (givenName
                        && !use.candidates().isEmpty()
                        && use.candidates().stream()
                                .noneMatch(cited -> cases.nameOf(cited).words().contains(word)));
    }

    /** Whether the name, with no pinpoint or "supra" after it, means the case and not the person, company or place. */
    boolean standsAlone(Use use) {
        String before = Words.before(text, use.start());
        String word = Table.slug(before);
        boolean sentenceStart = before.isEmpty() || !Words.isPart(before.charAt(before.length() - 1));
        if (follows(JUDGE_AFTER, use) && !(follows(BENCH_AFTER, use) && CUES.contains(word) && !word.equals("per"))) {
            return false;
        }
        List<CaseList.Handle> handles = cases.handlesAt(text, use.start(), Words.end(text, use.start())).stream()
                .filter(handle -> use.candidates().contains(handle.cited()))
                .toList();
        boolean own = handles.stream()
                .anyMatch(handle -> ownWords.contains(handle.words().getFirst()));
        // Where a court speaks of overruling or distinguishing, a cited party's name is the case.
        if (!own
                && CaseName.isDistinctive(text.substring(use.start(), use.end()))
                && (sentenceStart
                        || !Character.isUpperCase(before.charAt(0))
                        || CUES.contains(word)
                        || NameReader.isOpener(word))
                && isAmongTreatment(use)
                && !runsOn(use)) {
            return true;
        }
        if (follows(CASE_AFTER, use)) {
            // "the Supreme Court" and "the Bombay case" are no one's name.
            boolean partOfLonger = !sentenceStart
                    && Character.isUpperCase(before.charAt(0))
                    && !CUES.contains(word)
                    && !word.equals("the");
            return withCase(use) > use.end() || (!partOfLonger && !own && isLeading(handles, use));
        }
        var after = new Cursor(text, use.end());
        after.gap();
        if (own
                || runsOn(use)
                || after.peek() == '-'
                || (text.startsWith("s", use.end() + 1) && "'’".indexOf(after.peek()) >= 0 && !follows(SUBJECT, use))) {
            return false;
        }
        if (handles.stream()
                .anyMatch(handle -> handle.strength() == CaseList.Strength.DEFINED && handle.from() <= use.start())) {
            return sentenceStart || !Character.isUpperCase(before.charAt(0)) || CUES.contains(word);
        }
        return isLeading(handles, use)
                && (((CUES.contains(word) && !sentenceStart) || word.equals("cf"))
                        || (follows(SUBJECT, use)
                                && (sentenceStart || !Character.isUpperCase(before.charAt(0)) || word.equals("but"))));
    }

    private boolean isLeading(List<CaseList.Handle> handles, Use use) {
        return handles.stream()
                        .anyMatch(handle ->
                                handle.strength() != CaseList.Strength.OTHER_PARTY && handle.from() <= use.start())
                && CaseName.isDistinctive(text.substring(use.start(), use.end()));
    }

    private boolean follows(Pattern pattern, Use use) {
        return pattern.matcher(text).region(use.end(), text.length()).lookingAt();
    }

    /** Whether another capitalised word follows, making it part of some longer name. */
    private boolean runsOn(Use use) {
        var after = new Cursor(text, use.end());
        after.gap();
        return Character.isUpperCase(after.peek()) && after.at > use.end();
    }

    private boolean isAmongTreatment(Use use) {
        int from = Math.max(0, use.start() - 150);
        int to = Math.min(text.length(), use.end() + 250);
        return Stream.of("overrul", "istinguish", "no longer").anyMatch(stem -> text.indexOf(stem, from, to) >= 0);
    }
}
