package org.headnote.citations;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the name of an enactment: a title that ends in a word such as "Act", or an abbreviation from the table. */
final class EnactmentReader {
    enum Form {
        ACT,
        CONSTITUTION,
        TITLED,
        CODE,
        RULES,
        PAGED,
        NUMBERED,
        /** "the Act", "the 2003 Act", "the Rules": something that the text has named, or defined. */
        GENERIC,
        /** "the Illinois Act", "the Amending Act": no title, unless the text defines it. */
        DESCRIBED,
        /** "that Act", "the said Act" */
        LAST_NAMED
    }

    /** {@code shortName} is one that the text defines here, as in ("the Act"). */
    record Name(
            int start,
            int end,
            Enactment enactment,
            Form form,
            @Nullable String shortName) {}

    private record Listed(Enactment enactment, Form form) {}

    static final Set<String> ENDINGS = Words.set(
            "Act ACT Code Rules Regulations Regulation Ordinance Bill Constitution Const Law Laws Stat Stats Statutes Order  Adhiniyam");

    private static final Trie<Listed> TABLE = new Trie<>();

    static {
        for (Table.Row row : Table.rows("laws.tsv")) {
            var listed = new Listed(
                    new Enactment(
                            row.get(0),
                            row.get(2).isEmpty() ? 0 : Integer.parseInt(row.get(2)),
                            Jurisdiction.of(row.get(1))),
                    row.get(3, Form.class));
            TABLE.add(row.get(0), listed);
            row.list(4).forEach(spelling -> TABLE.add(spelling, listed));
        }
    }

    private static final Pattern YEAR = Pattern.compile(
            "(?:\\s{0,3}[(\\[]No\\.?\\s?\\d{1,2}[)\\]])?(?:(?:\\s?[,-]\\s{0,40}|\\s{1,40}(?:(?:No\\.\\s?)?(?:[IVXLC]{1,8}|\\d{1,3})\\s)?of\\s{1,40}|\\s{1,40})(1[3-9]\\d\\d|20\\d\\d)(?:-\\d{2,4})?\\b)");
    private static final Pattern PLACE = Pattern.compile("[*_]?\\s{0,3}\\(\\s?([A-Za-z.' ]{2,18}?)\\s?\\)");
    private static final Pattern DEFINITION = Pattern.compile(
            "[\\s,]{0,40}[(\\[]\\s{0,3}(?:(?i:herein\\s?after|hereafter|for\\s+short|in\\s+short|for\\s+brevity|to\\s+be|referred\\s+to|called|as)[\\s,]+){0,4}"
                    + "[\"“‘'`]?\\s{0,2}(?:[Tt]he\\s+)?[\"“‘'`]?\\s{0,2}[*_]?((?:\\p{Lu}|\\d{4}\\s)[\\w.&()\\s-]{1,45}?)[*_]?\\s{0,2}[\"”’']?(?:,?\\sfor\\sshort)?\\s{0,3}[)\\]]");
    private static final Pattern SESSION = Pattern.compile("\\sof\\s[A-Z][a-z]{2,8}\\.?\\s\\d\\d?,\\s\\d{4}");
    private static final Pattern OWN_NUMBER = Pattern.compile("\\.?\\s?(?:No\\.\\s?)?(\\d{2,3})[-–](\\d{1,4})");
    private static final Pattern PAGE = Pattern.compile("\\.?\\s{1,3}(\\d{1,3}(?:,\\d{3})\\b|\\d{1,6})");
    private static final Pattern EDITION =
            Pattern.compile("\\.?(?:\\s?Ann\\.)?(?:,?\\s\\(?(?:19|20)\\d\\d\\)?(?=,\\s?§))?");
    private static final Pattern BEFORE_NUMBER =
            Pattern.compile("\\.?(?:\\s?Ann\\.)?,?\\s{0,3}(?:§|(?:tit|ch|c|[Aa]rt|[Ss]ec)\\.)");
    private static final Pattern SWALLOWED_UNIT = Pattern.compile("[A-Z.]{3,6}\\s[sS]");
    private static final Pattern UNTIDY = Pattern.compile("\\s\\*\\d+\\s|[\\s\\u00a0]+");
    private static final Set<String> CODE_ENDINGS = Words.set("Code Law Laws Stat Stats Statutes Const");
    private static final Set<String> NEVER_ALONE = Words.set("Law Laws Stat Stats Statutes Const");
    private static final Set<String> ONLY_DATED = Words.set("Order Regulation Bill ACT");
    private static final Set<String> DESCRIPTIONS =
            Words.set("Amending Amendment Principal Central State Federal Imperial English Indian");
    private static final Set<String> POINTING_BACK = Words.set("that said same aforesaid");
    private static final Set<String> JOINERS = Words.set("of and for & from on to in against");

    private final String text;
    private final Cursor cursor;
    private final @Nullable Jurisdiction home;

    EnactmentReader(String text, @Nullable Country home) {
        this.text = text;
        this.cursor = new Cursor(text, 0);
        this.home = home == null ? null : Jurisdiction.named(home.code()).orElse(null);
    }

    /** A name from the table that starts at this capital. */
    @Nullable
    Name listed(int start, int floor) {
        cursor.at = start;
        List<Listed> found = TABLE.take(cursor);
        if (found.isEmpty()) {
            return null;
        }
        // Spaces do not count in a spelling, so "BNS s 103" would be the BNSS.
        if (SWALLOWED_UNIT.matcher(text).region(start, cursor.at).matches()) {
            var shorter = new Cursor(text.substring(start, cursor.at - 2), 0);
            List<Listed> without = TABLE.take(shorter);
            if (!without.isEmpty()) {
                found = without;
                cursor.at = start + shorter.at;
            }
        }
        Listed listed = found.getFirst();
        Enactment enactment = listed.enactment();
        int end = cursor.at;
        String written = text.substring(start, end);
        if (listed.form() == Form.ACT || listed.form() == Form.CONSTITUTION) {
            // "TP Act" is the Transfer of Property Act only in India.
            boolean foreign = home != null
                    && home.country() != enactment.country()
                    && !written.contains("Indian")
                    && listed.form() == Form.ACT;
            boolean dotted = cursor.peek() == '.' && written.indexOf('.') > 0;
            return foreign || (written.length() < 6 && !Character.isUpperCase(written.charAt(written.length() - 1)))
                    ? null
                    : finish(start, end + (dotted ? 1 : 0), enactment, listed.form());
        }
        String number = Words.before(text, start).replaceFirst("^[(\\[]", "");
        int numbered = text.lastIndexOf(number, start);
        boolean hasNumber = number.matches("\\d{1,3}[A-Z]?") && numbered >= floor;
        return switch (listed.form()) {
            case TITLED ->
                hasNumber ? coded(numbered, past(EDITION, end), number + " " + enactment.title(), listed) : null;
            case PAGED -> {
                Matcher page = PAGE.matcher(text).region(end, text.length());
                yield hasNumber && page.lookingAt()
                        ? coded(
                                numbered,
                                page.end(),
                                number + " " + enactment.title() + " "
                                        + page.group(1).replace(",", ""),
                                listed)
                        : null;
            }
            case NUMBERED -> {
                Matcher own = OWN_NUMBER.matcher(text).region(end, text.length());
                yield own.lookingAt()
                        ? coded(start, own.end(), "Pub. L. No. " + own.group(1) + "-" + own.group(2), listed)
                        : null;
            }
            // "Ill. Rev. Stat." is a state's own.
            default ->
                (number.matches("\\p{Lu}[A-Za-z.]{0,5}\\.") && !number.equals("Cf."))
                                || (number.length() > 4
                                        && Jurisdiction.named(Table.slug(number))
                                                .filter(place -> place.country() == Country.US)
                                                .isPresent())
                        ? null
                        : coded(start, written.indexOf('.') > 0 ? past(EDITION, end) : end, enactment.title(), listed);
        };
    }

    private static Name coded(int start, int end, String title, Listed listed) {
        return new Name(start, end, new Enactment(title, 0, listed.enactment().jurisdiction()), listed.form(), null);
    }

    private int past(Pattern pattern, int from) {
        Matcher matcher = pattern.matcher(text).region(from, text.length());
        return matcher.lookingAt() ? matcher.end() : from;
    }

    /** The name that ends in one of the {@link #ENDINGS}. */
    @Nullable
    Name endingAt(int wordStart, int wordEnd, int floor) {
        String ending = text.substring(wordStart, wordEnd);
        boolean code = CODE_ENDINGS.contains(ending)
                && past(BEFORE_NUMBER, wordEnd) > wordEnd
                && (home == null || home.country() == Country.US);
        int start = titleStart(wordStart, floor, code);
        if (code && start < wordStart) {
            int end = past(EDITION, wordEnd);
            return new Name(start, end, new Enactment(title(start, end), 0, Jurisdiction.of("us")), Form.CODE, null);
        }
        boolean dated = !isBare(wordEnd) && past(YEAR, wordEnd) > wordEnd;
        if (NEVER_ALONE.contains(ending) || (!dated && ONLY_DATED.contains(ending))) {
            return null;
        }
        String qualifier = text.substring(start, wordStart).strip();
        if (qualifier.equalsIgnoreCase("an") || qualifier.equalsIgnoreCase("any")) {
            return null;
        }
        if (!dated
                && !ending.equals("Constitution")
                && (DESCRIPTIONS.contains(qualifier)
                        || Jurisdiction.named(qualifier).isPresent())) {
            return finish(start, wordEnd, new Enactment(qualifier + " " + ending, 0, home), Form.DESCRIBED);
        }
        if (start < wordStart) {
            return finish(
                    start,
                    wordEnd,
                    new Enactment(title(start, wordEnd).replace(" ACT", " Act"), 0, home),
                    ending.equals("Constitution") ? Form.CONSTITUTION : Form.ACT);
        }
        int session = isBare(wordEnd) ? wordEnd : past(SESSION, wordEnd);
        if (session > wordEnd) {
            return new Name(start, session, new Enactment(title(start, session), 0, home), Form.ACT, null);
        }
        String before = Words.before(text, wordStart);
        boolean yearFirst = before.length() == 4
                && Cursor.isDigit(before.charAt(0))
                && before.matches("(1[89]|20)\\d\\d")
                && wordStart - 5 >= floor;
        Form form = POINTING_BACK.contains(before) ? Form.LAST_NAMED : Form.GENERIC;
        return finish(
                yearFirst ? text.lastIndexOf(before, wordStart) : wordStart,
                wordEnd,
                new Enactment(ending, yearFirst ? Integer.parseInt(before) : 0, home),
                form);
    }

    private String title(int start, int end) {
        String written = text.substring(start, end);
        return isTidy(written)
                ? written
                : UNTIDY.matcher(written).replaceAll(" ").replace("- ", "-").replace("*", "");
    }

    /** Takes in the year, the jurisdiction and any short name that follow a title. */
    Name finish(int start, int titleEnd, Enactment titled, Form form) {
        if (isBare(titleEnd)) {
            return new Name(start, titleEnd, titled, form, null);
        }
        int end = titleEnd;
        Enactment enactment = titled;
        Matcher year = YEAR.matcher(text).region(end, text.length());
        if (form != Form.CONSTITUTION && year.lookingAt()) {
            String numbered = year.group().contains("(No") || year.group().contains("[No")
                    ? " (No " + year.group().replaceFirst("(?s)\\D*(\\d+).*", "$1") + ")"
                    : "";
            enactment = new Enactment(
                    enactment.title() + numbered, Integer.parseInt(year.group(1)), enactment.jurisdiction());
            end = year.end();
        }
        Matcher place = PLACE.matcher(text).region(end, text.length());
        Jurisdiction stated =
                place.lookingAt() ? Jurisdiction.named(place.group(1)).orElse(null) : null;
        if (stated != null) {
            enactment = new Enactment(enactment.title(), enactment.year(), stated);
            end = place.end();
        }
        Matcher definition = DEFINITION.matcher(text).region(end, text.length());
        boolean defines = definition.lookingAt() && isShortName(definition.group(1));
        return new Name(start, end, enactment, form, defines ? definition.group(1) : null);
    }

    private static boolean isShortName(String name) {
        List<String> words = List.of(name.split("\\s+"));
        return words.stream().anyMatch(ENDINGS::contains)
                || (words.size() == 1
                        && name.chars().filter(Character::isUpperCase).count() > 1);
    }

    /** Reads backwards over the capitalised words of a title. */
    private int titleStart(int ending, int floor, boolean abbreviated) {
        int start = ending;
        int at = ending;
        boolean listing = false;
        int depth = 0;
        for (int words = 0; words < 20; words++) {
            int end = at;
            int breaks = 0;
            while (end > floor && at - end < 80 && Cursor.isSpace(text.charAt(end - 1))) {
                breaks += text.charAt(--end) == '\n' ? 1 : 0;
            }
            int from = end;
            while (from > floor
                    && end - from < 40
                    && !Cursor.isSpace(text.charAt(from - 1))
                    && text.charAt(from - 1) != '—') {
                from--;
            }
            if (from == end || breaks > 1 || (end == at && words > 0)) {
                break;
            }
            String word = text.substring(from, end);
            char last = word.charAt(word.length() - 1);
            int opening = 0;
            while (opening < word.length() - 1 && !Words.isPart(word.charAt(opening))) {
                opening++;
            }
            depth += (last == ')' ? 1 : 0);
            boolean closesBracket = word.charAt(0) == '(' && depth > 0;
            boolean capital = Character.isUpperCase(word.charAt(opening));
            String bare = Table.slug(word);
            if (depth == 0 || (closesBracket && !capital)) {
                boolean initials = last == '.'
                        && capital
                        && (abbreviated ? word.length() < 9 : word.matches("\\W?(\\p{Lu}\\p{Ll}?\\.)+"));
                boolean punctuated =
                        !Words.isPart(last) && !initials && "-'’&".indexOf(last) < 0 && !(last == ',' && listing);
                boolean joins = JOINERS.contains(word)
                        || (word.equals("the")
                                && Words.before(text, Math.max(0, from - 3)).equals("Representation"));
                if (punctuated
                        || !(capital || joins)
                        || (capital
                                && (NameReader.isOpener(bare) || bare.equals("the"))
                                && !(initials && bare.length() == 1))
                        || (joins
                                && Set.of("to", "in", "on").contains(word)
                                && !Set.of("Right", "Law").contains(Words.before(text, from)))) {
                    break;
                }
            }
            listing |= word.equals("and") || word.equals("&");
            depth -= closesBracket ? 1 : 0;
            if (capital && depth == 0 && !closesBracket) {
                start = from + opening;
                if (opening > 0) {
                    break;
                }
            }
            at = from;
        }
        return start;
    }

    private static boolean isTidy(String title) {
        return title.chars().allMatch(c -> c >= ' ' && c != '\u00a0' && c != '*')
                && !title.contains("  ")
                && !title.contains("- ");
    }

    /** Whether a plain word comes next, so that there is no year or bracket to look for. */
    private boolean isBare(int end) {
        char next = cursor.charAt(end + 1);
        return cursor.charAt(end) == ' ' && Character.isLetter(next) && "oNIVXLC".indexOf(next) < 0;
    }
}
