package org.headnote.citations;

import static org.headnote.citations.NameWord.ABBREVIATIONS;
import static org.headnote.citations.NameWord.CLOSERS;
import static org.headnote.citations.NameWord.DOCKET_WORD;
import static org.headnote.citations.NameWord.JOINERS;
import static org.headnote.citations.NameWord.OPENERS;
import static org.headnote.citations.NameWord.endsSentence;
import static org.headnote.citations.NameWord.isInitial;
import static org.headnote.citations.NameWord.isVersus;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads backwards from a citation to the name of the case. */
final class NameReader {
    record Name(int start, String text, boolean formal) {}

    private static final int REACH = 320;

    private static final Pattern NOTE_MARK = Pattern.compile(" ?\\([\\dl]{1,2}\\)$");
    private static final Pattern MARKS = Pattern.compile("^\\*\\d+$|[*_]|</?(?:em|i|b|u)>");

    private static final Set<String> NO_NAMES = Words.set("citation citations ors anr others");

    private NameReader() {}

    static boolean isOpener(String word) {
        return OPENERS.contains(word);
    }

    /** Without a star page, or the marks of emphasis in Markdown and HTML. */
    private static String unmarked(String word) {
        char first = word.charAt(0);
        char last = word.charAt(word.length() - 1);
        return first == '*' || first == '_' || word.indexOf('<') >= 0 || last == '*' || word.endsWith("*,")
                ? MARKS.matcher(word).replaceAll("")
                : word;
    }

    /** The name that ends at {@code end} and starts no earlier than {@code floor}. */
    static @Nullable Name before(String text, int floor, int end) {
        List<NameWord> words = wordsBackwards(text, Math.max(floor, end - REACH), end);
        int extent = extent(words, 0, true);
        if (extent == words.size() || !isVersus(words.get(extent))) {
            extent = capitalVersus(words, extent);
        }
        boolean formal = extent < words.size() && extent > 0 && isVersus(words.get(extent));
        if (formal) {
            int versus = extent;
            extent = trimmed(words, versus + 1, firstParty(words, versus + 1));
            if (extent == versus + 1) {
                return null;
            }
        } else {
            extent = matter(words, extent);
            formal = extent > 0;
            if (!formal) {
                extent = trimmed(words, 0, extent(words, 0, false));
            }
        }
        if (extent == 0) {
            return null;
        }
        var name = new StringJoiner(" ");
        for (int i = extent - 1; i >= 0; i--) {
            name.add(words.get(i).text());
        }
        // "Madras(1)" carries the mark of a footnote.
        String written = name.toString().endsWith(")")
                ? NOTE_MARK.matcher(name.toString()).replaceFirst("")
                : name.toString();
        if (written.isEmpty()) {
            return null;
        }
        int mark = written.indexOf(']');
        int from = mark >= 0 && mark < 4 && mark < written.length() - 1 ? mark : 0;
        while (from < written.length() - 1 && !Character.isLetterOrDigit(written.charAt(from))) {
            from++;
        }
        if (!formal
                && (!Character.isUpperCase(written.charAt(from))
                        || written.length() < 3
                        || Cursor.isDigit(words.getFirst().text().charAt(0))
                        || endsSentence(words.getFirst(), false)
                        || OPENERS.contains(Table.slug(written))
                        || NO_NAMES.contains(Table.slug(written))
                        || text.indexOf(';', words.getFirst().start(), end) >= 0)) {
            return null;
        }
        return new Name(
                words.get(extent - 1).start()
                        + Math.min(from, words.get(extent - 1).text().length() - 1)
                        + ("*_".indexOf(text.charAt(words.get(extent - 1).start())) >= 0 ? 1 : 0),
                written.substring(from),
                formal);
    }

    private static List<NameWord> wordsBackwards(String text, int floor, int end) {
        var words = new ArrayList<NameWord>();
        int at = end;
        while (at > floor && (Cursor.isSpace(text.charAt(at - 1)) || ",:;([-–—*_".indexOf(text.charAt(at - 1)) >= 0)) {
            at--;
        }
        for (int plain = 0; at > floor && plain < 9; ) {
            int wordEnd = at;
            while (at > floor && !Cursor.isSpace(text.charAt(at - 1)) && text.charAt(at - 1) != '—') {
                at--;
            }
            // "India-vs.- Harlow"
            int joint = wordEnd - at > 4 ? text.indexOf("-vs", at, wordEnd) : -1;
            at = joint > at ? joint + 1 : at;
            if (at == wordEnd) {
                break;
            }
            var word = new NameWord(at, unmarked(text.substring(at, wordEnd)));
            if (!word.text().isEmpty()) {
                words.add(word);
            }
            // Nine lower-case words in a row are prose, not a name.
            plain = word.capitalised() ? 0 : plain + 1;
            at -= joint >= 0 && joint + 1 == at ? 1 : 0;
            int breaks = 0;
            while (at > floor && Cursor.isSpace(text.charAt(at - 1))) {
                breaks += text.charAt(--at) == '\n' ? 1 : 0;
            }
            if (breaks > 1) {
                break;
            }
        }
        return words;
    }

    /** With no other "v" in reach, a "V." between two words is one. Returns its index, or else the extent as it was. */
    private static int capitalVersus(List<NameWord> words, int extent) {
        for (int i = 1; i < extent - 1; i++) {
            NameWord before = words.get(i + 1);
            if (words.get(i).text().equals("V.")
                    && before.text().length() > 3
                    && before.capitalised()
                    && (CLOSERS.contains(before.bare()) || !Words.isTitleOrFiller(before.bare()))
                    && !OPENERS.contains(before.bare())
                    && !before.bare().equals("justice")) {
                words.set(i, new NameWord(words.get(i).start(), "v."));
                return i;
            }
        }
        return extent;
    }

    /** How many words, counting back from {@code from}, can belong to one party. Bounded by "v", a party may be looser. */
    private static int extent(List<NameWord> words, int from, boolean bounded) {
        int i = from;
        for (; i < words.size(); i++) {
            NameWord word = words.get(i);
            String bare = word.bare();
            if (isVersus(word)) {
                break;
            }
            // "[294E]" and "[fn 4]" are a reporter's marks.
            if (!bounded
                    && i > from
                    && (DOCKET_WORD.matcher(word.text()).lookingAt()
                            || (word.text().indexOf(']') >= 0 && word.text().indexOf('[') < 0)
                            || word.text().endsWith("),")
                            || (word.text().endsWith(");") && !opensMatter(words, i - 1)))) {
                break;
            }
            if (word.text().indexOf(')') >= 0 && word.text().indexOf('(') < 0) {
                int open = i;
                while (open < words.size()
                        && open < i + 12
                        && words.get(open).text().indexOf('(') < 0
                        && !isVersus(words.get(open))) {
                    open++;
                }
                // A bracket inside a bracket: "Cant (Administrator of Tern Ltd (in liq))".
                for (int outer = open + 1;
                        bounded
                                && word.text().endsWith("))")
                                && outer < Math.min(words.size(), open + 16)
                                && !isVersus(words.get(outer));
                        outer++) {
                    if (words.get(outer).text().startsWith("(")) {
                        open = outer;
                        break;
                    }
                }
                if (open == words.size() || words.get(open).text().indexOf('(') < 0 || endsSentence(word, i == from)) {
                    break;
                }
                i = open;
                continue;
            }
            // "No.534/2017" numbers a proceeding, and is no part of a party.
            boolean separates = (word.text().indexOf('/') > 0 && Cursor.isDigit(word.last()) && !bounded && i > from)
                    || word.last() == ':'
                    || word.last() == '"'
                    || word.last() == '”'
                    || (word.last() == ';' && !bounded && !opensMatter(words, i - 1));
            if (separates
                    || endsSentence(word, i == from)
                    || (!bounded && word.last() == ',' && i > from && !listsNames(words, i))) {
                break;
            }
            boolean aside = word.text().charAt(0) == '(' && word.text().indexOf(')') > 0;
            boolean inMatter = (bare.equals("in") || bare.equals("matter"))
                    && (opensMatter(words, i) || opensMatter(words, i + 2));
            boolean named = word.capitalised() && (bounded || i == from || !OPENERS.contains(bare) || isInitial(word));
            if (!(named || aside || inMatter || JOINERS.contains(bare) || (bare.isEmpty() && bounded))) {
                break;
            }
            if (!bounded && !aside && "([\"“‘".indexOf(word.text().charAt(0)) >= 0) {
                return i + 1;
            }
        }
        return i;
    }

    private static int firstParty(List<NameWord> words, int from) {
        int extent = extent(words, from, false);
        if (extent < words.size() && isVersus(words.get(extent))) {
            // "Marsh v Tern and Harlow v Quill": the words run back into the case before.
            for (int i = from + 1; i < extent; i++) {
                if (words.get(i).bare().equals("and") || words.get(i).last() == ',') {
                    return i;
                }
            }
        }
        return extent;
    }

    /** A comma belongs to "Construction, Forestry, Mining and Energy Union", not to "In Victoria, Harlow v Quill". */
    private static boolean listsNames(List<NameWord> words, int comma) {
        NameWord next = words.get(comma - 1);
        if (CLOSERS.contains(next.bare())
                || (words.get(comma).bare().equals("ltd") && comma > 1 && isVersus(words.get(comma - 2)))
                || ABBREVIATIONS.contains(next.bare())
                || opensMatter(words, comma - 1)) {
            return true;
        }
        if (!words.get(comma).capitalised()
                || Cursor.isDigit(words.get(comma).text().charAt(0))
                || OPENERS.contains(words.get(comma).bare())) {
            return false;
        }
        for (int i = comma - 1; i >= 0 && i >= comma - 4 && !isVersus(words.get(i)); i--) {
            String bare = words.get(i).bare();
            if (bare.equals("and")
                    || bare.equals("&")
                    || bare.equals("of")
                    || words.get(i).last() == ',') {
                return true;
            }
        }
        return false;
    }

    /** The extent of "Re Harlow", "Ex parte Quill" or "In the matter of Tern"; 0 if the name has no such opening. */
    private static int matter(List<NameWord> words, int extent) {
        int found = 0;
        for (int i = 1; i < extent; i++) {
            if (opensMatter(words, i)
                    && (found == 0
                            || i == found
                            || words.get(found).last() == ';'
                            || words.get(found).last() == ',')) {
                found = i + 1;
            }
        }
        // "In Re Harlow" starts a sentence about Re Harlow.
        return found > 1
                        && words.get(found - 1).bare().equals("in")
                        && words.get(found - 2).text().equals("Re")
                ? found - 1
                : found;
    }

    private static boolean opensMatter(List<NameWord> words, int i) {
        if (i < 1 || i >= words.size()) {
            return false;
        }
        String next = words.get(i - 1).bare();
        return switch (words.get(i).bare()) {
            case "re" -> true;
            case "ex" -> next.equals("parte") || next.equals("p");
            case "in" -> next.equals("re") || (i > 2 && words.get(i - 2).bare().equals("matter") && next.equals("the"));
            default -> false;
        };
    }

    /** Drops the joining words that a name cannot start with: "of", "and", "the". */
    private static int trimmed(List<NameWord> words, int from, int extent) {
        int end = extent;
        for (int i = from + 1; i < end - 1; i++) {
            // "in Re Harlow v Quill": the "in" belongs to the sentence.
            if (words.get(i).bare().equals("in") && words.get(i - 1).text().equals("Re")) {
                end = i;
            }
        }
        while (end > from) {
            NameWord word = words.get(end - 1);
            boolean aside = word.text().charAt(0) == '(' && word.text().indexOf(')') > 0;
            boolean number = end - 1 > from && word.bare().chars().allMatch(Character::isDigit);
            boolean joiner = !word.capitalised()
                    && end - 1 > from
                    && !(word.bare().equals("re") || word.bare().equals("ex"));
            if (!(aside
                    || number
                    || joiner
                    || (!word.capitalised() && JOINERS.contains(word.bare()) && end - 1 == from)
                    || word.bare().isEmpty())) {
                break;
            }
            end--;
        }
        return end;
    }
}
