package org.headnote.indexer.enrich;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Table;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;

/** Finds in one sentence what the court itself does with an authority, and what it reports other cases as having done. */
final class Cues {
    private enum Kind {
        ACT,
        DENIAL,
        REPORT
    }

    private record Cue(Treatment treatment, Kind kind, List<String> stems, Pattern pattern) {
        boolean mayBeIn(String words) {
            for (String stem : stems) {
                if (words.contains(stem)) {
                    return true;
                }
            }
            return false;
        }
    }

    private static final List<Cue> CUES = load();

    private static final Pattern NEGATION = Pattern.compile(
            "\\b(?:not|never|nor|neither|no (?:need|occasion|reason|basis|case|ground|justification|warrant)|cannot|without|unless|whether|if|If|Whether|decline\\w*|refus\\w+|unnecessary|reluctan\\w+|hesitate|rather than|nothing|none|None|Nor|Neither|Nothing|until|could|might|would (?:be|have|require)|were (?:we|it))\\b(?! only)|n['’]t\\b|\\?");
    private static final Pattern SUBMISSION = Pattern.compile(
            "\\b(?:submit(?:s|ted|ting)?|submissions?|argu(?:e[sd]?|ing|ments?)|conten(?:d(?:s|ed|ing)?|tions?)|urg(?:e[sd]?|ing)|ask(?:s|ed|ing)?|invit(?:e[sd]?|ing|ation)|suggest(?:s|ed|ion)?|sought to|seeks? to|attempt\\w* to|tried to|[Aa]ccording to|is said|was said that|insists?|defends?|request\\w*|would have us|maintains?)\\b");
    private static final Pattern ACCEPTED = Pattern.compile(
            "\\b(?:but|however|[Ii]n my (?:view|opinion)|[Ii]n our (?:view|opinion)|Contrary to|Despite|Notwithstanding|(?:I|[Ww]e) (?:accept|agree|think|hold|conclude|consider))\\b");
    private static final Pattern OTHER_COURT = Pattern.compile(
            "\\b(?:[Hh](?:is|er) Honour|[Tt]heir (?:Honours|Lordships)|Tribunal|Magistrate|(?:primary|trial|learned(?: single)?|[Dd]istrict) [Jj]udges?|High Court|Full Court|Court of Appeals?|District Court|court below|Division Bench|[A-Z]\\w+ C?JJ?)"
                    + " (?:\\w+ ){0,2}(?:held|found|concluded|considered|thought|said|distinguished|followed|applied|took the view|decided|reasoned|regarded|noted|observed)\\b");
    private static final Pattern PARTLY = Pattern.compile(
            "\\b(?:in part|partly|partially|[Tt]o the extent|to that extent|[Ii]n ?so ?far as|[Ss]o far as|pro tanto|in this respect|that (?:part|portion|aspect) of|so much of)\\b");

    /** A dissent's wish is nothing, but its plain statement of what the court does is evidence of that. */
    private static final Pattern COURT_OVERRULES = Pattern.compile(
            "\\b(?:[Tt]he (?:Court|majority)(?:['’]s)?|[Tt]oday['’]s (?:decision|holding|opinion))(?: (?:today|now|thus|also|expressly|decision to|decides to|has|is|in)){0,3} overrul(?:es|ing|e)\\b[^#]{0,60}(?<it>#)");

    private static final Pattern OVERRULED_TODAY =
            Pattern.compile("(?<it>#),? (?:which |that )?(?:it|the Court|the majority) (?:\\w+ )?overrules\\b");

    private Cues() {}

    private static List<Cue> load() {
        return Table.rows(Cues.class, "treatment-cues.tsv").stream()
                .map(row -> new Cue(
                        Treatment.valueOf(row.get(0).toUpperCase(Locale.ROOT)),
                        Kind.valueOf(row.get(1).toUpperCase(Locale.ROOT)),
                        row.list(2),
                        Pattern.compile(row.get(3)
                                .replace("~", "[^#;]{0,30}?")
                                .replace("@", "(?<it>#)")
                                .replace("%", "(?<by>#)"))))
                .toList();
    }

    /** With {@code speaksForCourt} false, as in a dissent, only reports count. */
    static void read(Statements.Statement statement, boolean speaksForCourt, Consumer<Ruling> rulings) {
        String words = statement.words();
        if (words.length() < 12) {
            return;
        }
        var reported = new HashSet<Integer>();
        for (Cue cue : CUES) {
            if ((speaksForCourt || cue.kind() == Kind.REPORT) && cue.mayBeIn(words)) {
                Matcher match = cue.pattern().matcher(words);
                // Marks are only sought where they stand, which spares most of the sentence.
                for (int from = cue.pattern().pattern().startsWith("(?<") ? words.indexOf('#') : 0;
                        from >= 0 && from < words.length() && match.find(from);
                        from = match.start("it") + 1) {
                    if (cue.kind() == Kind.REPORT) {
                        report(statement, cue.treatment(), match, rulings);
                        reported.add(match.start("it"));
                    } else if (!reported.contains(match.start("it"))
                            && isOwnAct(statement, match, cue.kind() == Kind.DENIAL)) {
                        emit(statement, match, cue.treatment(), Ruling.Basis.COURT, -1, rulings);
                    }
                }
            }
        }
        for (Pattern account : speaksForCourt || !words.contains("verrul")
                ? List.<Pattern>of()
                : List.of(COURT_OVERRULES, OVERRULED_TODAY)) {
            Matcher match = account.matcher(words);
            if (match.find() && isOwnAct(statement, match, false)) {
                emit(statement, match, Treatment.OVERRULED, Ruling.Basis.SEPARATE_OPINION, -1, rulings);
            }
        }
    }

    private static void report(
            Statements.Statement statement, Treatment treatment, Matcher match, Consumer<Ruling> rulings) {
        List<Integer> by = cited(statement, match.start("by"));
        if (!by.isEmpty()
                && !NEGATION.matcher(lead(statement, match)).find()
                && !isSubmission(statement.words().substring(0, match.end()))) {
            emit(
                    statement,
                    match,
                    treatment,
                    Ruling.Basis.REPORT,
                    match.start("by") < match.start("it") ? by.getLast() : by.getFirst(),
                    rulings);
        }
    }

    private static String lead(Statements.Statement statement, Matcher match) {
        String words = statement.words();
        int from = Math.max(
                Math.max(0, match.start() - 45),
                Math.max(words.lastIndexOf(';', match.start()), words.lastIndexOf(", ", match.start())));
        return words.substring(from, Math.min(words.length(), match.end() + 1));
    }

    private static boolean isOwnAct(Statements.Statement statement, Matcher match, boolean denial) {
        String words = statement.words();
        String upTo = words.substring(0, match.end());
        boolean quoted = statement.quoted() != (Statements.quotationMarks(upTo) % 2 == 1);
        // "Insofar as it is not consistent with this opinion, it is overruled": that "not" denies nothing.
        String lead = lead(statement, match)
                .replaceAll(
                        "\\b(?:not|cannot) (?:be )?(?:consistent|reconcil\\w+|in (?:harmony|accord)|squared|stand)",
                        "");
        Matcher other = OTHER_COURT.matcher(upTo);
        boolean narrated = other.find()
                && (other.start() < match.start() || other.start() > match.start("it"))
                && !ACCEPTED.matcher(upTo).region(other.end(), upTo.length()).find();
        return !quoted
                && !narrated
                && !isSubmission(upTo)
                && (denial
                        ? !lead.contains("whether") && !lead.contains("If ")
                        : !NEGATION.matcher(lead).find());
    }

    static boolean isSubmission(String upTo) {
        int last = SUBMISSION
                .matcher(upTo)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(-1);
        return last >= 0 && !ACCEPTED.matcher(upTo).find();
    }

    private static List<Integer> cited(Statements.Statement statement, int mark) {
        return statement.cited().get((int)
                statement.words().chars().limit(mark).filter(c -> c == '#').count());
    }

    private static void emit(
            Statements.Statement statement,
            Matcher match,
            Treatment treatment,
            Ruling.Basis basis,
            int by,
            Consumer<Ruling> rulings) {
        boolean partial = treatment.compareTo(Treatment.VACATED) >= 0
                && PARTLY.matcher(statement.words()).find();
        cited(statement, match.start("it")).stream()
                .filter(authority -> authority != by)
                .forEach(authority -> rulings.accept(
                        new Ruling(authority, treatment, partial, basis, by, statement.start(), statement.end())));
    }
}
