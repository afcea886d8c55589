package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a unit and the numbers after it: "ss 52 and 53", "§§ 101-122", "u/s 302/34", "s 5(1)(a) and (b)". */
final class ProvisionReader {
    /** {@code through} ends a range; a plain hyphen may instead be part of the number, which only the Act can settle. */
    record Item(String number, String subsections, @Nullable String through, boolean hyphen, boolean ranged) {
        Item(String number, String subsections, @Nullable String through, boolean hyphen) {
            this(number, subsections, through, hyphen, false);
        }
    }

    record Run(int start, int end, Unit unit, List<Item> items) {}

    private static final int MOST_ITEMS = 30;
    private static final int WIDEST_RANGE = 40;

    private static final Set<String> MAY_FOLLOW = Words.set(
            "of and or to read r in are were is was which that thereof respectively do did have apply provide ipc crpc cpc");
    private static final Set<String> ORDINAL_ENDINGS = Words.set("st nd rd th");
    private static final Set<String> RUN_ON = Words.set("of and IPC to");
    private static final Pattern MONTH =
            Pattern.compile("(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\\b");
    private static final Pattern ROMAN =
            Pattern.compile("(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])(?:-?[A-E]{1,2})?\\b");

    private static final Pattern OVER_YEAR = Pattern.compile("/(?:19|20)\\d\\d\\b");

    private final Cursor cursor;
    private final String text;
    private final boolean indian;

    ProvisionReader(String text, @Nullable Country home) {
        this.cursor = new Cursor(text, 0);
        this.text = text;
        indian = home == Country.IN;
    }

    /** Reads the numbers from {@code from}, for a unit that was written from {@code start}. */
    @Nullable
    Run read(int start, int from, Unit unit, boolean plural, int limit) {
        cursor.at = from;
        // "the Regulations. 22 It follows": a full stop after a whole word ends the sentence.
        if (!indian
                && from - start > 4
                && Character.isLetter(text.charAt(from - 1))
                && text.startsWith(". ", from)
                && unit.compareTo(Unit.ORDER) >= 0) {
            return null;
        }
        if (indian || cursor.peek() == '.') {
            cursor.take(".");
            cursor.take(indian ? "-" : "");
        }
        Item first = item(unit, plural);
        // "Applicant S 157/2002" is a party.
        if (first == null
                || cursor.at > limit
                || (cursor.peek() == '/'
                        && OVER_YEAR
                                .matcher(text)
                                .region(cursor.at, text.length())
                                .lookingAt())) {
            return null;
        }
        var items = new ArrayList<>(List.of(first));
        int end = cursor.at;
        while (items.size() < MOST_ITEMS) {
            Item next = next(unit, plural, items.getLast());
            if (next == null || cursor.at > limit) {
                break;
            }
            items.add(next);
            end = cursor.at;
        }
        return new Run(start, end, unit, items);
    }

    private @Nullable Item next(Unit unit, boolean plural, Item last) {
        boolean comma = cursor.take(",");
        boolean certain = cursor.word("r/w") || (cursor.word("read") && cursor.word("with")) || cursor.take("/");
        boolean conjunction =
                !certain && (cursor.word("and/or") || cursor.word("and") || cursor.word("or") || cursor.take("&"));
        if (!(comma || certain || conjunction)) {
            return null;
        }
        String sibling = last.subsections().isEmpty() ? "" : subsections();
        if (!sibling.isEmpty()) {
            // "(1)(a) and (b)" is (1)(b); "(1)(a) and (2)" is (2).
            int kept = Cursor.isDigit(sibling.charAt(1))
                            && Cursor.isDigit(last.subsections().charAt(1))
                    ? 0
                    : last.subsections().lastIndexOf('(');
            return new Item(last.number(), last.subsections().substring(0, kept) + sibling, null, false);
        }
        Item item = item(unit, plural);
        if (item == null
                || Cursor.isDigit(item.number().charAt(0))
                        != Cursor.isDigit(last.number().charAt(0))) {
            return null;
        }
        return certain || isAnotherProvision(item, plural, conjunction) ? item : null;
    }

    /** In "s 5, 3 days later" and "§ 2, 26 Stat. 209", the number starts something else. */
    private boolean isAnotherProvision(Item item, boolean plural, boolean conjunction) {
        var after = new Cursor(text, cursor.at);
        after.gap();
        String word = text.substring(after.at, Math.min(Words.end(text, after.at), after.at + 20));
        boolean year = item.number().length() == 4
                && item.number().matches("(19|20)\\d\\d")
                && item.subsections().isEmpty();
        if ((year && !(plural && text.lastIndexOf('§', cursor.at) > cursor.at - 60))
                || MONTH.matcher(word).matches()) {
            return false;
        }
        if (word.isEmpty()) {
            return plural || conjunction || indian || !item.subsections().isEmpty();
        }
        return Character.isUpperCase(word.charAt(0))
                ? indian || (conjunction && plural)
                : plural || MAY_FOLLOW.contains(word);
    }

    private @Nullable Item item(Unit unit, boolean plural) {
        String number = number(unit, plural);
        if (number == null) {
            return null;
        }
        String subsections = subsections();
        int end = cursor.at;
        // The US Code prints "2000e–2" with a dash.
        boolean hyphen = (cursor.peek() == '-' && cursor.charAt(end + 1) != '-')
                || (cursor.peek() == '–'
                        && !plural
                        && Character.isLowerCase(number.charAt(number.length() - 1))
                        && Cursor.isDigit(cursor.charAt(end + 1)));
        boolean dash = cursor.take("-–—");
        while (dash && cursor.at < end + 4 && cursor.peek() == '-') {
            cursor.at++;
        }
        if (dash && !subsections.isEmpty() && cursor.peek() == '(') {
            String last = subsections();
            cursor.at = last.isEmpty() ? end : cursor.at;
            return new Item(number, subsections, last.isEmpty() ? null : last, false);
        }
        String through = dash || (plural && cursor.word("to")) ? number(unit, true) : null;
        if (through == null) {
            cursor.at = end;
            return new Item(number, subsections, null, false);
        }
        String more = subsections();
        // A tax regulation is numbered for the subsection that it explains: "1.401(k)-1".
        if (!plural && !subsections.isEmpty() && number.contains(".") && isPlain(through.replaceFirst("[A-Z]$", ""))) {
            return new Item(number + subsections + "-" + through, more, null, false);
        }
        return hyphen && (!more.isEmpty() || !plural) && subsections.isEmpty()
                ? new Item(number + "-" + through, more, null, false)
                : new Item(number, subsections, through, hyphen);
    }

    /** "424A", "498-A", "2.07", "240.10b-5", "5/2-615", "XXXIX". After a plural, a hyphen between plain numbers is left unread. */
    private @Nullable String number(Unit unit, boolean plural) {
        int from = cursor.at;
        cursor.gap();
        int start = cursor.at;
        if (!Cursor.isDigit(cursor.peek())) {
            Matcher roman = unit.compareTo(Unit.SECTION) < 0 && "IVXL".indexOf(cursor.peek()) >= 0
                    ? ROMAN.matcher(text).region(start, text.length())
                    : null;
            boolean found = roman != null && roman.lookingAt();
            cursor.at = found ? requireNonNull(roman).end() : from;
            return found ? text.substring(start, cursor.at).replace("-", "") : null;
        }
        var number = new StringBuilder();
        boolean plain = true;
        while (number.length() < 24) {
            int digits = cursor.at;
            while (Cursor.isDigit(cursor.peek()) && cursor.at - digits < 7) {
                cursor.at++;
            }
            int letters =
                    cursor.at + (cursor.peek() == '-' && Character.isUpperCase(cursor.charAt(cursor.at + 1)) ? 1 : 0);
            int end = letters;
            while (end - letters < 6 && Character.isLetter(cursor.charAt(end))) {
                end++;
            }
            String suffix = text.substring(letters, end);
            if (Cursor.isDigit(cursor.peek()) || ORDINAL_ENDINGS.contains(suffix)) {
                cursor.at = from;
                return null;
            }
            number.append(text, digits, cursor.at);
            // "302IPC" and "5of the Act" have only lost a space.
            if (!suffix.isEmpty()
                    && suffix.length() <= (Character.isUpperCase(suffix.charAt(0)) ? 5 : 3)
                    && !RUN_ON.contains(suffix)
                    && (suffix.length() == 1
                            || Character.isUpperCase(suffix.charAt(0)) == Character.isUpperCase(suffix.charAt(1)))) {
                number.append(suffix);
                cursor.at = end;
                plain &= Character.isUpperCase(suffix.charAt(0));
            }
            char joint = cursor.peek();
            boolean joins = joint == '.'
                    || joint == ':'
                    || (joint == '-' && !(plural && plain))
                    || (joint == '/' && !indian && unit == Unit.SECTION && text.startsWith("ILCS", start - 5));
            if (!joins || !Cursor.isDigit(cursor.charAt(cursor.at + 1))) {
                break;
            }
            number.append(joint);
            cursor.at++;
        }
        return number.toString();
    }

    /** Reads "(3)(b)" from a position; the cursor's new place is {@link #end}. */
    String subsectionsAt(int position) {
        cursor.at = position;
        cursor.take(".");
        return subsections();
    }

    int end() {
        return cursor.at;
    }

    private String subsections() {
        var all = new StringBuilder();
        while (all.length() < 40) {
            int open = cursor.at + (Cursor.isSpace(cursor.peek()) ? 1 : 0);
            int close = cursor.charAt(open) == '(' ? Words.end(text, open + 1) : open;
            if (close <= open + 1
                    || close - open > 7
                    || cursor.charAt(close) != ')'
                    || !isSubsection(text.substring(open + 1, close), open > cursor.at)) {
                break;
            }
            all.append(text, open, close + 1);
            cursor.at = close + 1;
        }
        return all.toString();
    }

    /** Not "(1976)", "(Cth)" or "(supra)". */
    private static boolean isSubsection(String inside, boolean spaced) {
        if (Cursor.isDigit(inside.charAt(0))) {
            return inside.length() < 4 || !Cursor.isDigit(inside.charAt(3));
        }
        return inside.length() <= (spaced && Character.isUpperCase(inside.charAt(0)) ? 1 : 2)
                || inside.matches("[ivxl]+[ab]?|([a-z])\\1*");
    }

    /** The single provisions of a list. With {@code hyphenated}, the enactment numbers its sections as "8-1". */
    static List<Item> singly(List<Item> items, boolean hyphenated) {
        var single = new ArrayList<Item>();
        for (Item item : items) {
            String through = item.through();
            if (through == null) {
                single.add(item);
            } else if (through.startsWith("(")) {
                String stem = item.subsections().substring(0, item.subsections().lastIndexOf('('));
                between(
                                item.subsections()
                                        .substring(
                                                stem.length() + 1,
                                                item.subsections().length() - 1),
                                through.substring(1, through.indexOf(')')))
                        .forEach(label -> single.add(new Item(
                                item.number(),
                                stem + "(" + label + ")",
                                null,
                                false,
                                !item.subsections().endsWith("(" + label + ")"))));
            } else {
                List<String> numbers = between(item.number(), through);
                if (item.hyphen()
                        && (hyphenated || (numbers.size() == 2 && isDescending(item.number(), numbers.getLast())))) {
                    single.add(new Item(item.number() + "-" + through, "", null, false));
                } else {
                    numbers.forEach(number -> single.add(new Item(
                            number,
                            number.equals(item.number()) ? item.subsections() : "",
                            null,
                            false,
                            !number.equals(item.number()))));
                }
            }
        }
        return single;
    }

    private static boolean isDescending(String first, String last) {
        return isPlain(first) && isPlain(last) && Integer.parseInt(last) <= Integer.parseInt(first);
    }

    private static boolean isPlain(String number) {
        return !number.isEmpty() && number.length() < 7 && number.chars().allMatch(Character::isDigit);
    }

    /** Every label from one to the other where they can be counted, and otherwise just the two. */
    private static List<String> between(String first, String last) {
        int stem = first.lastIndexOf('.') + 1;
        if (last.startsWith(first.substring(0, stem))
                && isPlain(first.substring(stem))
                && isPlain(last.substring(stem))) {
            int from = Integer.parseInt(first.substring(stem));
            int written = Integer.parseInt(last.substring(stem));
            int to = last.length() < first.length() && stem == 0 ? PinpointReader.inFull(from, written) : written;
            String format = first.substring(0, stem) + "%0" + (first.length() - stem) + "d";
            return to > from && to - from <= WIDEST_RANGE
                    ? IntStream.rangeClosed(from, to)
                            .mapToObj(format::formatted)
                            .toList()
                    : List.of(first, to > from ? format.formatted(to) : last);
        }
        int letter = first.length() - 1;
        boolean lettered = first.length() == last.length()
                && first.regionMatches(0, last, 0, letter)
                && Character.isLetter(first.charAt(letter))
                && first.charAt(letter) < last.charAt(letter)
                && last.charAt(letter) - first.charAt(letter) < 12;
        return lettered
                ? IntStream.rangeClosed(first.charAt(letter), last.charAt(letter))
                        .mapToObj(c -> first.substring(0, letter) + (char) c)
                        .toList()
                : List.of(first, last);
    }
}
