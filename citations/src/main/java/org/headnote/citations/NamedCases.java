package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds cases that are named with no citation that we can key: "Harlow v Quill (supra)", or with a docket or a blank page. */
final class NamedCases {
    private static final Pattern DOCKET = Pattern.compile(
            ",?\\s{0,3}(?:(\\d{1,3}\\sU\\.\\s?S\\.\\s[_—–-]{1,6}(?:,\\s[_—–-]{1,6})?)|(Nos?\\.\\s?\\w*\\d[\\w:.–-]{0,24}(?<![.:])(?:\\s(?:Civ|Cr)\\.\\s\\d+)?(?:\\s?\\(\\w{2,4}\\))?|\\d{4}-\\d{3,4}(?=\\s\\(La))"
                    + "|[(\\[]?((?:Civil|Criminal|Writ|Special Leave)\\s[\\w .()]{4,30}Nos?\\.\\s?\\d[\\d-]{0,12}(?:\\sof\\s|/)\\d{2,4}))");

    /** The words that label the sides in a judgment's own heading. */
    private static final Pattern SIDE = Pattern.compile(
            "(?i)(?:petitioner|appellant|respondent|applicant|complainant|plaintiff|defendant|accused)s?\\b");

    private static final Pattern AFTERWARDS =
            Pattern.compile("[\\s,:;(\\[–-]{1,6}(?:in (?:the )?(?:case|matter) of |titled (?:as )?)?");

    private NamedCases() {}

    /** The full citations, with the named cases among them in order. */
    static List<FullCitation> add(String text, Starts starts, List<FullCitation> full, @Nullable String title) {
        CaseName own = title != null && CaseName.isFormal(title) ? CaseName.of(title) : null;
        var all = new ArrayList<FullCitation>();
        int floor = 0;
        for (int i = 0; i <= full.size(); i++) {
            int limit = i < full.size() ? full.get(i).start() : text.length();
            for (int at = starts.from(floor + 1); at < limit - 2; at = starts.from(at + 1)) {
                if ((text.charAt(at) | 0x20) == 'v'
                        && (Cursor.isSpace(text.charAt(at - 1)) || text.charAt(at - 1) == '-')) {
                    FullCitation named = around(text, floor, at, limit, all.isEmpty() ? null : all.getLast());
                    if (named != null) {
                        include(named, all, text, own);
                        floor = named.end();
                        at = floor;
                    }
                }
            }
            if (i < full.size()) {
                all.add(full.get(i));
                floor = full.get(i).end();
            }
        }
        return all;
    }

    private static void include(FullCitation named, List<FullCitation> all, String text, @Nullable CaseName own) {
        FullCitation before = all.isEmpty() ? null : all.getLast();
        String name = requireNonNull(named.name());
        // Indian judges also put the citation first: "(1980) 4 SCC 428, Harlow v. Quill".
        if (before != null
                && before.name() == null
                && named.start() - before.end() < 30
                && before.citations().getFirst().series().country() == Country.IN
                && AFTERWARDS.matcher(text).region(before.end(), named.start()).matches()) {
            all.set(
                    all.size() - 1,
                    new FullCitation(
                            before.start(),
                            before.citationStart(),
                            named.end(),
                            name,
                            before.citations(),
                            before.pins(),
                            named.trimmings()));
        } else if (own == null
                || named.trimmings().year() != 0
                || !CaseName.of(name).closelyAgreesWith(own)) {
            all.add(named);
        }
    }

    private static @Nullable FullCitation around(
            String text, int floor, int versus, int limit, @Nullable FullCitation previous) {
        var cursor = new Cursor(text, versus);
        if (!(cursor.word("v/s") || cursor.word("versus") || cursor.word("vs") || cursor.word("v"))
                || cursor.peek() == ')') {
            return null;
        }
        cursor.take(",-");
        int end = SecondParty.end(text, cursor.at, limit);
        NameReader.Name name = end < 0 ? null : NameReader.before(text, floor, end);
        if (name == null
                || !name.formal()
                || name.start() >= versus
                || SIDE.matcher(name.text()).find()
                // In a list of counsel, "V." is an initial.
                || (text.startsWith("V.", versus)
                        && !text.startsWith("(", end)
                        && !Set.of("in", "In", "of").contains(Words.before(text, name.start())))) {
            return null;
        }
        cursor.at = end;
        var around = new Surroundings(cursor, limit);
        Matcher docket = DOCKET.matcher(text).region(end, limit);
        if (docket.lookingAt()) {
            cursor.at = docket.end();
            around.docket(docket.group(2) != null ? docket.group(2) : docket.group(3));
        }
        around.closingBracket();
        around.asides();
        if (cursor.at == end && isHeading(text, name.start(), end)) {
            return null;
        }
        return new FullCitation(
                name.start(),
                end,
                cursor.at,
                name.text(),
                List.of(),
                List.of(),
                around.trimmings(name.start(), previous, false));
    }

    /** A name with its lines to itself heads a judgment or a page, and cites nothing. */
    private static boolean isHeading(String text, int start, int end) {
        String before = text.substring(Math.max(0, start - 4), start);
        String after = text.substring(end, Math.min(text.length(), end + 5));
        return (before.isBlank() || before.endsWith("\n"))
                && after.matches("(?s)[.,]?(?: *[\r\n].*|\\s*)")
                && end - start < text.length() - 1;
    }
}
