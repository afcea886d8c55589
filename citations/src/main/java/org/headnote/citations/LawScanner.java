package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the pieces of references to legislation, in order: names of enactments, and runs of numbered units. */
final class LawScanner {
    /** One of the two is present. */
    record Piece(EnactmentReader.@Nullable Name name, ProvisionReader.@Nullable Run run) {
        int start() {
            return name != null ? name.start() : requireNonNull(run).start();
        }

        boolean is(Unit unit) {
            return run != null && run.unit() == unit;
        }

        int end() {
            return name != null ? name.end() : requireNonNull(run).end();
        }
    }

    private sealed interface Trigger {}

    private record UnitWord(Unit unit, boolean plural) implements Trigger {}

    /** "sub-section (7) of Section 63" */
    private record Subunit() implements Trigger {}

    private static final Trie<Trigger> TRIGGERS = new Trie<>();
    private static final Pattern YEAR = Pattern.compile("\\s{1,3}(?:1[89]|20)\\d\\d\\b(?!\\.\\d)");
    private static final Pattern OF_UNIT = Pattern.compile(
            "(?i)(?:(?:,|\\sand|\\sor)\\s?\\(\\w{1,4}\\)){0,4},?\\s{1,40}(?:of|to|in)\\s{1,40}(?:the\\s)?");
    private static final List<String> ORDINALS = List.of(
            ("First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth Thirteenth Fourteenth Fifteenth Sixteenth "
                            + "Seventeenth Eighteenth Nineteenth Twentieth Twenty-first Twenty-second Twenty-third Twenty-fourth Twenty-fifth Twenty-sixth Twenty-seventh")
                    .split(" "));

    static {
        for (Unit unit : Unit.values()) {
            unit.spellings(false).forEach(word -> TRIGGERS.add(word, new UnitWord(unit, false)));
            unit.spellings(true).forEach(word -> TRIGGERS.add(word, new UnitWord(unit, true)));
        }
        Words.set("sub subs subsection subsections subsec subrule subclause subregulation paragraph para")
                .forEach(word -> TRIGGERS.add(word, new Subunit()));
    }

    private final String text;
    private final Cursor cursor;
    private final @Nullable Country home;
    private final ProvisionReader provisions;
    private final EnactmentReader enactments;
    private final List<Piece> pieces = new ArrayList<>();
    private final Set<String> acronyms = new HashSet<>();
    private int floor;

    private LawScanner(String text, @Nullable Country home) {
        this.text = text;
        this.home = home;
        cursor = new Cursor(text, 0);
        provisions = new ProvisionReader(text, home);
        enactments = new EnactmentReader(text, home);
    }

    static List<Piece> scan(String text, Starts starts, @Nullable Country home, List<FullCitation> cases) {
        var scanner = new LawScanner(text, home);
        for (FullCitation full : cases) {
            // A name with no "v" may be the end of an Act's title, so only the citation itself is passed over.
            scanner.scan(
                    starts,
                    full.name() != null && CaseName.isFormal(full.name()) ? full.start() : full.citationStart());
            scanner.floor = Math.max(scanner.floor, full.end());
        }
        scanner.scan(starts, text.length());
        return scanner.pieces;
    }

    private void scan(Starts starts, int limit) {
        for (int at = starts.from(floor); at < limit; at = starts.from(Math.max(at + 1, floor))) {
            char c = text.charAt(at);
            if (c == '§') {
                boolean plural = cursor.charAt(at + 1) == '§';
                add(provisions.read(at, at + (plural ? 2 : 1), Unit.SECTION, plural, limit));
            } else if (c > '9') {
                word(at, Words.end(text, at), limit);
            }
        }
    }

    private void word(int start, int end, int limit) {
        // "Regulations 1994" ends a title, and numbers no regulation.
        boolean dated = end - start > 4
                && "RO".indexOf(text.charAt(start)) >= 0
                && YEAR.matcher(text).region(end, text.length()).lookingAt();
        if ((!dated && add(run(start, end, limit, 0))) || !Character.isUpperCase(text.charAt(start))) {
            return;
        }
        if (add(enactments.listed(start, floor), limit) || end - start < 2) {
            return;
        }
        char first = text.charAt(start);
        boolean acronym = !acronyms.isEmpty() && Character.isUpperCase(text.charAt(end - 1));
        if (!acronym && "ABCLORS".indexOf(first) < 0) {
            return;
        }
        String word = text.substring(start, end);
        if (EnactmentReader.ENDINGS.contains(word)) {
            add(enactments.endingAt(start, end, floor), limit);
        } else if (acronyms.contains(word) && !new Cursor(text, end).sees("Act")) {
            add(
                    new EnactmentReader.Name(
                            start, end, new Enactment(word, 0, null), EnactmentReader.Form.GENERIC, null),
                    limit);
        } else if (word.equals("Schedule") || (word.equals("Amendment") && home == Country.US)) {
            String ordinal = Words.before(text, start);
            int number = ordinal.matches("\\d\\d?(st|nd|rd|th)")
                    ? Integer.parseInt(ordinal.replaceAll("\\D", ""))
                    : ORDINALS.indexOf(ordinal) + 1;
            int from = text.lastIndexOf(ordinal, start);
            boolean schedule = first == 'S';
            if (number > 0 && number <= ORDINALS.size() && from >= floor) {
                add(new ProvisionReader.Run(
                        from,
                        end,
                        schedule ? Unit.SCHEDULE : Unit.AMENDMENT,
                        List.of(new ProvisionReader.Item(
                                schedule ? String.valueOf(number) : Roman.of(number), "", null, false))));
            }
        }
    }

    private ProvisionReader.@Nullable Run run(int start, int end, int limit, int depth) {
        char next = cursor.charAt(end + 1);
        char after = cursor.charAt(end);
        if (after == '/' && end - start == 1 && (text.charAt(start) | 0x20) == 'u') {
            ProvisionReader.Run run =
                    (next | 0x20) == 's' ? run(end + 1, Words.end(text, end + 1), limit, depth) : null;
            return run == null ? null : new ProvisionReader.Run(start, run.end(), run.unit(), run.items());
        }
        Trie<Trigger> node = TRIGGERS;
        int at = start;
        for (; at < end && !Cursor.isDigit(text.charAt(at)) && node != null; at++) {
            node = node.child((char) (text.charAt(at) | 0x20));
        }
        if (node == null || node.values().isEmpty()) {
            return null;
        }
        return switch (node.values().getFirst()) {
            case Subunit _ -> within(start, at, limit, depth);
            case UnitWord(Unit unit, boolean plural) -> {
                ProvisionReader.Run run = at - start > 2 || isAbbreviation(start, at, unit)
                        ? provisions.read(start, at, unit, plural, limit)
                        : null;
                yield run == null && unit == Unit.CLAUSE ? within(start, at, limit, depth) : run;
            }
        };
    }

    /** A lone letter is also the end of "U. S. 3" or "Harlow's 3", an initial, or an exhibit. */
    private boolean isAbbreviation(int start, int end, Unit unit) {
        char before = cursor.charAt(start - 1);
        if ("'’.-".indexOf(before) >= 0
                || (end - start == 1
                        && start - floor > 2
                        && before == ' '
                        && cursor.charAt(start - 2) == '.'
                        && Character.isUpperCase(cursor.charAt(start - 3))
                        && !Character.isLetter(cursor.charAt(start - 4)))) {
            return false;
        }
        boolean stopped = cursor.charAt(end) == '.';
        boolean capital = Character.isUpperCase(text.charAt(start));
        boolean afterOrder =
                !pieces.isEmpty() && start - floor < 4 && pieces.getLast().is(Unit.ORDER);
        return switch (unit) {
            case SECTION ->
                !capital
                        || (home != Country.US && (stopped || (cursor.charAt(end) == ' ' && home != null)))
                        || before == '/';
            case RULE -> !capital || afterOrder;
            case CHAPTER -> end - start > 1 || (stopped && !capital);
            case ORDER -> capital && (end - start == 1 || stopped);
            default -> true;
        };
    }

    /** "clause (a) of sub-section (1) of Section 5" is section 5(1)(a). A subsection alone is a run with no number. */
    private ProvisionReader.@Nullable Run within(int start, int wordEnd, int limit, int depth) {
        cursor.at = wordEnd;
        if (text.regionMatches(true, start, "sub", 0, 3) && wordEnd - start == 3) {
            cursor.take("-\u00ad");
            cursor.gap();
            cursor.at = Words.end(text, cursor.at);
        }
        String inner = provisions.subsectionsAt(cursor.at);
        int end = provisions.end();
        if (inner.isEmpty() || end > limit) {
            return null;
        }
        Matcher of = OF_UNIT.matcher(text).region(end, limit);
        ProvisionReader.Run outer = depth < 3 && of.lookingAt() && Words.end(text, of.end()) > of.end()
                ? run(of.end(), Words.end(text, of.end()), limit, depth + 1)
                : null;
        if (outer == null) {
            return text.regionMatches(true, start, "sub", 0, 3)
                    ? new ProvisionReader.Run(
                            start, end, Unit.SECTION, List.of(new ProvisionReader.Item("", inner, null, false)))
                    : null;
        }
        var items = new ArrayList<>(outer.items());
        items.set(
                0,
                new ProvisionReader.Item(
                        items.getFirst().number(), items.getFirst().subsections() + inner, null, false));
        return new ProvisionReader.Run(start, outer.end(), outer.unit(), items);
    }

    private boolean add(ProvisionReader.@Nullable Run run) {
        if (run != null) {
            pieces.add(new Piece(null, run));
            floor = run.end();
        }
        return run != null;
    }

    private boolean add(EnactmentReader.@Nullable Name name, int limit) {
        if (name == null || name.end() > limit) {
            return false;
        }
        pieces.add(new Piece(name, null));
        floor = name.end();
        String shortName = name.shortName();
        if (shortName != null) {
            acronyms.add(shortName);
            floor = Math.max(floor, Math.min(limit, text.indexOf(shortName, floor) + shortName.length()));
        }
        // "28 U.S.C. 1332" and "Fed. R. Evid. 702" give a number with no unit.
        if (Set.of(EnactmentReader.Form.TITLED, EnactmentReader.Form.CODE, EnactmentReader.Form.RULES)
                .contains(name.form())) {
            add(provisions.read(
                    floor, floor, name.form() == EnactmentReader.Form.RULES ? Unit.RULE : Unit.SECTION, false, limit));
        }
        return true;
    }
}
