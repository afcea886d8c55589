package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Walks a text once, binding each short form to its antecedent or leaving it visibly unresolved. */
final class ShortForms {
    private static final Pattern SUPRA = Pattern.compile(
            "[*_]?[\\s,.:]{0,4}(?:[(\\[]\\s{0,2}(?:[Ss]upra|SUPRA|above|n\\s?\\d{1,3}|op\\.?\\s?cit\\.?)\\s{0,2}[)\\]]|[*_]?supra\\b[*_]?(?:,?\\s(?:note|n\\.?)\\s?\\d{1,3})?|above\\sn\\s?\\d{1,3})");
    private static final Pattern ELSEWHERE =
            Pattern.compile("\\s{0,3}(?:above|below|of\\s(?:the|his|her|its|my|these|that)\\b)");
    private static final Pattern AMERICAN_SECTION = Pattern.compile("[*_]?,?\\s{0,3}(?:at\\s)?§");

    private static final Pattern OTHER_NAME =
            Pattern.compile("\\b[Ii]n(?:\\s\\p{Lu}[\\p{L}&-]{0,30}+){1,8}(?<!J|JJ|JA)\\s{1,2}$");

    private final String text;
    private final Cursor cursor;
    private final CaseList cases = new CaseList();
    private final NameUse names;
    private final Antecedents earlier;
    private final CitationReader volumes;

    private final Starts starts;

    private ShortForms(String text, Starts starts, @Nullable String title) {
        this.text = text;
        this.starts = starts;
        cursor = new Cursor(text, 0);
        names = new NameUse(text, cases, title);
        earlier = new Antecedents(text);
        volumes = new CitationReader(text, null, false);
    }

    /** Every mention: those given, which are in order, and the short forms between them. */
    static List<Found> resolve(
            String text, Starts starts, @Nullable String title, List<FullCitation> full, List<Found> laws) {
        var reader = new ShortForms(text, starts, title);
        List<Cited.@Nullable Case> gathered = Gathering.of(full);
        for (int i = 0; i < full.size(); i++) {
            Cited.Case cited = gathered.get(i);
            if (cited != null) {
                reader.cases.add(cited, full.get(i));
            }
        }
        int at = 0;
        for (int i = 0, law = 0; i < full.size() || law < laws.size(); ) {
            if (law == laws.size()
                    || (i < full.size() && full.get(i).start() <= laws.get(law).start())) {
                at = reader.scan(at, full.get(i).start());
                Cited.Case cited = gathered.get(i);
                FullCitation one = full.get(i++);
                int limit = i < full.size() ? full.get(i).start() : text.length();
                Found found = cited == null
                        ? reader.named(one, limit)
                        : new Found(
                                one.start(),
                                one.end(),
                                Mention.Kind.CASE,
                                Mention.Form.FULL,
                                cited,
                                one.pinpoint(),
                                one);
                reader.earlier.add(found);
                // The short title that it defines is not yet a use of that title.
                at = Math.max(
                        at,
                        one.trimmings().shortTitle() != null && one.trimmings().reach() <= limit
                                ? Math.max(found.end(), one.trimmings().reach())
                                : found.end());
            } else {
                Found one = laws.get(law++);
                at = Math.max(reader.scan(at, one.start()), one.end());
                reader.earlier.add(one);
            }
        }
        reader.scan(at, text.length());
        return reader.earlier.all();
    }

    /** A name in full is a case cited elsewhere in the text or, failing that, an authority known only by name. */
    private Found named(FullCitation full, int limit) {
        String name = requireNonNull(full.name());
        FullCitation.Trimmings given = full.trimmings();
        List<Cited.Case> candidates = cases.named(name).stream()
                .filter(cited -> (given.year() == 0 || cited.year() == 0 || cited.year() == given.year())
                        && (given.docket() == null || given.docket().equals(cited.docket())))
                .toList();
        if (candidates.isEmpty()) {
            candidates = List.of(new Cited.Case(name, List.of(), given.year(), given.court(), given.docket()));
            cases.add(candidates.getFirst(), full);
        }
        Found tailed = tail(full.start(), full.end(), candidates, limit);
        boolean first = given.year() != 0 || given.docket() != null;
        return tailed != null && !first
                ? tailed
                : new Found(
                        full.start(),
                        full.end(),
                        Mention.Kind.CASE,
                        first ? Mention.Form.FULL : Mention.Form.NAME,
                        only(candidates),
                        Pinpoint.NONE,
                        first ? full : null);
    }

    /** Returns the end of the last mention found, or {@code from}. */
    private int scan(int from, int limit) {
        int reached = from;
        for (int at = starts.from(from); at < limit; at = starts.from(Math.max(at + 1, reached))) {
            int end = Words.end(text, at);
            Found found = end > limit || end == at ? null : wordAt(at, end, text.charAt(at), limit);
            if (found != null) {
                earlier.add(found);
                earlier.extendTo(new Surroundings(new Cursor(text, found.end()), limit).reach());
                reached = found.end();
            }
        }
        return reached;
    }

    private @Nullable Found wordAt(int start, int end, char first, int limit) {
        int length = end - start;
        if (first <= '9') {
            return length <= 4 && text.indexOf("at", end, Math.min(limit, end + 24)) > 0
                    ? volumeAndPage(start, start, List.of(), limit)
                    : null;
        }
        if ((first | 0x20) == 'i'
                && ((length == 2 && text.startsWith("d.", start + 1))
                        || (length == 4 && text.startsWith("bid", start + 1)))) {
            return ibid(start, end, limit);
        }
        if (first == 'a') {
            return length == 2 && text.charAt(start + 1) == 't' ? barePinpoint(start, limit) : null;
        }
        if (first == 's') {
            return length == 5 && text.startsWith("supra", start) ? unknownSupra(start, end) : null;
        }
        NameUse.Use use = Character.isUpperCase(first) ? names.longest(start, end, limit) : null;
        if (use == null || names.isSomeoneElse(use)) {
            return null;
        }
        Found tailed = tail(start, names.withCase(use), use.candidates(), limit);
        return tailed != null || use.candidates().isEmpty() || !names.standsAlone(use)
                ? tailed
                : Found.ofCase(start, names.withCase(use), Mention.Form.NAME, only(use.candidates()), Pinpoint.NONE);
    }

    /** What makes a name a citation: "supra", "(n 3)", a volume and page, or a pinpoint. */
    private @Nullable Found tail(int start, int nameEnd, List<Cited.Case> candidates, int limit) {
        Matcher supra = SUPRA.matcher(text).region(nameEnd, Math.max(nameEnd, limit));
        boolean back = supra.lookingAt();
        int end = back ? supra.end() : nameEnd;
        cursor.at = end;
        cursor.take("*_");
        cursor.take(",");
        cursor.gap();
        Found shortCite = Cursor.isDigit(cursor.peek()) ? volumeAndPage(start, cursor.at, candidates, limit) : null;
        if (shortCite != null) {
            return shortCite;
        }
        Pinpoint pinpoint =
                pinpoint(end, only(candidates), back && supra.group().endsWith(")"), limit);
        List<Cited.Case> fitting = candidates.stream()
                .filter(cited -> CaseList.allows(cited, pinpoint))
                .toList();
        // "Harlow at 9 am" is no page of Harlow.
        if (!back
                && (pinpoint.isEmpty()
                        || fitting.isEmpty()
                        || (pinpoint.paragraphs().isEmpty()
                                && fitting.getFirst().citations().isEmpty()))) {
            return null;
        }
        return Found.ofCase(
                start,
                pinpoint.isEmpty() ? end : cursor.at,
                back ? Mention.Form.SUPRA : Mention.Form.NAME,
                only(fitting.isEmpty() ? candidates : fitting),
                pinpoint);
    }

    /** Leaves the cursor after it. A number needs "at" or brackets, unless it is {@code expected} as after "Ibid". */
    private Pinpoint pinpoint(int from, @Nullable Cited cited, boolean expected, int limit) {
        cursor.at = from;
        cursor.take("*_");
        int open = cursor.at;
        boolean bracketed = cursor.take("(") && cursor.sees("at");
        cursor.at = bracketed ? cursor.at : open;
        Citation numbering =
                cited instanceof Cited.Case known && !known.citations().isEmpty()
                        ? known.citations().stream()
                                .filter(citation -> !citation.series().numbersDecisions())
                                .findFirst()
                                .orElse(known.citations().getFirst())
                        : null;
        Pinpoint pinpoint = PinpointReader.afterShortForm(cursor, numbering, expected, limit);
        if (bracketed && !pinpoint.isEmpty()) {
            cursor.take(")");
        }
        return pinpoint;
    }

    /** "367 U.S., at 655" */
    private @Nullable Found volumeAndPage(int start, int digits, List<Cited.Case> named, int limit) {
        CitationReader.Sighting volume = volumes.readVolume(digits);
        if (volume == null) {
            return null;
        }
        cursor.at = volume.end();
        Pinpoint pinpoint = PinpointReader.read(cursor, volume.citation(), limit);
        if (pinpoint.isEmpty()) {
            return null;
        }
        List<Cited.Case> enclosing = pinpoint.pages().isEmpty()
                ? List.of()
                : cases.enclosing(
                        volume.citation().shelf(), pinpoint.pages().getFirst().first());
        Cited.Case cited = enclosing.stream()
                .filter(named::contains)
                .findFirst()
                .orElse(enclosing.isEmpty() ? null : enclosing.getFirst());
        return Found.ofCase(start, cursor.at, Mention.Form.SHORT, cited, pinpoint);
    }

    private @Nullable Found ibid(int start, int wordEnd, int limit) {
        int end = wordEnd + (cursor.charAt(wordEnd) == '.' ? 1 : 0);
        // "Id. § 107" has been read as legislation.
        if (AMERICAN_SECTION.matcher(text).region(end, text.length()).lookingAt()) {
            return null;
        }
        boolean expected = cursor.charAt(wordEnd) != '.' || cursor.charAt(end) == ',';
        Found antecedent = earlier.ibid(start, found -> pinpoint(end, found.cited(), expected, limit));
        Pinpoint pinpoint = pinpoint(end, antecedent == null ? null : antecedent.cited(), expected, limit);
        return new Found(
                start,
                pinpoint.isEmpty() ? end : cursor.at,
                antecedent == null ? Mention.Kind.OTHER : antecedent.kind(),
                Mention.Form.IBID,
                antecedent == null ? null : antecedent.cited(),
                pinpoint.isEmpty() && antecedent != null ? antecedent.pinpoint() : pinpoint,
                null);
    }

    /** "(at [26])", "at [26]" or "(at 404)", in a paragraph about one case. */
    private @Nullable Found barePinpoint(int start, int limit) {
        boolean bracketed = cursor.charAt(start - 1) == '(';
        if (!bracketed && cursor.charAt(start + 3) != '[') {
            return null;
        }
        List<Cited.Case> candidates = earlier.underDiscussion(start);
        int from = bracketed ? start - 1 : start;
        Pinpoint pinpoint = candidates.isEmpty() ? Pinpoint.NONE : pinpoint(from, only(candidates), false, limit);
        List<Cited.Case> fitting = candidates.stream()
                .filter(cited -> CaseList.allows(cited, pinpoint))
                .toList();
        int end = cursor.at;
        // "at [15] in Harlow" looks forward.
        return pinpoint.isEmpty()
                        || fitting.isEmpty()
                        || ELSEWHERE.matcher(text).region(end, text.length()).lookingAt()
                ? null
                : Found.ofCase(
                        from,
                        end,
                        Mention.Form.PINPOINT,
                        cursor.sees("in") || cursor.sees("of") || followsAnotherName(from) ? null : only(fitting),
                        pinpoint);
    }

    /** "as explained in Tern Holdings Ltd (at [25])", where that is not the case last cited. */
    private boolean followsAnotherName(int at) {
        return OTHER_NAME
                .matcher(text)
                .region(Math.max(Math.min(at, earlier.all().getLast().end()), at - 100), at)
                .find();
    }

    /** A name before "supra" that the text has not cited. */
    private @Nullable Found unknownSupra(int start, int end) {
        List<Found> found = earlier.all();
        NameReader.Name name =
                NameReader.before(text, found.isEmpty() ? 0 : found.getLast().end(), start);
        return name == null
                ? null
                : new Found(
                        name.start(),
                        end + (cursor.charAt(end) == ')' ? 1 : 0),
                        Mention.Kind.OTHER,
                        Mention.Form.SUPRA,
                        null,
                        Pinpoint.NONE,
                        null);
    }

    private static Cited.@Nullable Case only(List<Cited.Case> candidates) {
        return candidates.size() == 1 ? candidates.getFirst() : null;
    }
}
