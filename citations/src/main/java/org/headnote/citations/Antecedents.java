package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What has been cited so far, for the forms that point back without a name: "Id.", "Ibid" and "(at [26])". */
final class Antecedents {
    private static final int FURTHEST_IBID = 4000;
    private static final int FURTHEST_PINPOINT = 1500;

    /** Something else that "Id." could mean: the record, a brief, a report, a book or an article. Each has a number. */
    private static final Pattern OTHER_SOURCE = Pattern.compile(
            "(?:[¶§]\\s?|\\b(?:App|Tr|R|Rec|Rep|Rev|Doc|Ex|Exh|Sess|J|Q|ed|pp?|Cong|Vol|Cert|Arg)\\.,?\\s(?:at\\s|No\\.\\s)?|\\b(?:Record|Transcript|(?:Petitioner|Respondent|Appellant|Appellee|Curiae|States)s?)\\s|\\d\\s\\((?=\\d{4}\\))|\\bed\\.\\s|\\(\\d{4}\\),?\\s(?:at\\s)?|\\b(?:[Aa]nte|[Pp]ost|supra|infra),?\\s(?:at|p\\.|n\\.)\\s)$");

    /** A bare paragraph number may as well be in the decision under appeal, or in the evidence. */
    private static final List<String> OTHER_REASONS = List.of(
            "Tribunal's",
            "Tribunal’s",
            "Tribunal said",
            "Tribunal found",
            "Tribunal stated",
            "Tribunal held",
            "Tribunal concluded",
            "Tribunal noted",
            "Magistrate",
            "rimary judge",
            "rial judge",
            "rimary Judge",
            "earned judge",
            "ffidavit",
            "ubmission",
            "my reasons",
            "earlier reasons",
            "these reasons",
            "tatement of claim",
            "emorandum");

    private static final Pattern NEW_PARAGRAPH = Pattern.compile("\\n\\s{0,20}\\d{1,4}\\.?\\s");

    private final String text;
    private final List<Found> found = new ArrayList<>();
    private @Nullable Found last;
    private @Nullable Found lastNamed;
    private int reach;

    Antecedents(String text) {
        this.text = text;
    }

    List<Found> all() {
        return found;
    }

    void add(Found one) {
        found.add(one);
        // In "Harlow, 700 F.3d 10 (quoting Marsh, 500 F.3d 80). Id. at 16", the writer means Harlow.
        if (one.start() < reach) {
            return;
        }
        FullCitation full = one.full();
        boolean passing = one.pinpoint().isEmpty() && one.form() == Mention.Form.NAME;
        if (passing || (one.kind() == Mention.Kind.LEGISLATION && one.form() == Mention.Form.SHORT)) {
            lastNamed = one;
        } else if (full == null || full.trimmings().history() == null) {
            last = one;
            lastNamed = null;
        }
        reach = full == null ? one.end() : full.trimmings().reach();
    }

    /** Parentheticals that follow a short form hide their citations too. */
    void extendTo(int offset) {
        reach = Math.max(reach, offset);
    }

    /** The mention that "Id." repeats, if that is clear. {@code pin} reads the pinpoint as that mention would number it. */
    @Nullable
    Found ibid(int start, Function<Found, Pinpoint> pin) {
        if (last == null || start - last.end() > FURTHEST_IBID) {
            return null;
        }
        if (start < reach) {
            return last;
        }
        Pinpoint pinpoint = pin.apply(last);
        boolean paged = !pinpoint.pages().isEmpty();
        if (isInterrupted(last, start)) {
            return null;
        }
        if (last.cited() instanceof Cited.Case cited && CaseList.allows(cited, pinpoint)) {
            boolean rival = lastNamed != null
                    && lastNamed.cited() instanceof Cited.Case other
                    && !other.equals(cited)
                    && CaseList.allows(other, pinpoint);
            return rival ? null : last;
        }
        if (paged
                && lastNamed != null
                && lastNamed.cited() instanceof Cited.Case named
                && !named.citations().isEmpty()
                && CaseList.allows(named, pinpoint)) {
            return lastNamed;
        }
        return last.cited() instanceof Provision && !paged ? last : null;
    }

    private boolean isInterrupted(Found from, int start) {
        int at = Math.max(
                from.end(),
                from.full() == null
                        ? 0
                        : requireNonNull(from.full()).trimmings().reach());
        int next = found.size();
        while (next > 0 && found.get(next - 1).start() >= at) {
            next--;
        }
        // Only the text between mentions can hold a citation that was not read.

        for (Found between : found.subList(next, found.size())) {
            if (citesSomething(at, between.start())) {
                return true;
            }
            at = Math.max(at, between.end());
        }
        return citesSomething(at, start);
    }

    private boolean citesSomething(int from, int to) {
        for (int at = from + 1; at < to; at++) {
            if (Cursor.isDigit(text.charAt(at))
                    && !Words.isPart(text.charAt(at - 1))
                    && OTHER_SOURCE
                            .matcher(text)
                            .region(Math.max(from, at - 16), at)
                            .useTransparentBounds(true)
                            .find()) {
                return true;
            }
        }
        return false;
    }

    private boolean movesOn(int from, int to) {
        String between = text.substring(from, to);
        return OTHER_REASONS.stream().anyMatch(between::contains)
                || (between.indexOf('\n') >= 0 && NEW_PARAGRAPH.matcher(between).find());
    }

    /** The cases cited so far in this paragraph that a bare pinpoint could be in: none, one, or several. */
    List<Cited.Case> underDiscussion(int start) {
        var cases = new ArrayList<Cited.Case>();
        int floor = start - FURTHEST_PINPOINT;
        for (int i = found.size() - 1;
                i >= Math.max(0, found.size() - 20) && found.get(i).end() >= floor;
                i--) {
            Found one = found.get(i);
            if (one.kind() == Mention.Kind.LEGISLATION) {
                continue;
            }
            if (!(one.cited() instanceof Cited.Case cited)
                    || (cases.isEmpty() && one.end() < start && movesOn(one.end(), start))) {
                return List.of();
            }
            if (!cases.contains(cited)) {
                cases.add(cited);
            }
            // Another case in the same sentence, as in "Harlow, citing Marsh", is as likely to be meant.
            floor = Math.max(floor, sentenceStart(one.start()));
        }
        return cases;
    }

    private int sentenceStart(int offset) {
        int at = offset;
        while (at > Math.max(2, offset - 300)
                && text.charAt(at - 1) != '\n'
                && !(text.charAt(at - 1) == ' ' && text.charAt(at - 2) == '.')) {
            at--;
        }
        return at;
    }
}
