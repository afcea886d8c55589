package org.headnote.readers.legislation;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** What an enactment's title says of it. */
public final class Titles {
    private static final Pattern DATED = Pattern.compile(
            "(.*?),? (?:of )?(1[2-9]\\d\\d|20\\d\\d)(?: \\(No\\.? ?\\d+\\))?(?: No\\.? ?\\d+)?(?: \\(\\w{2,3}\\))?");
    private static final Pattern KIND = Pattern.compile(
            "(?i)\\b(?:(bill)|(act|code|constitution|ordinance|law|sanhita|adhiniyam)"
                    + "|regulations?|rules?|order|determination|instrument|notice|by-laws?|declaration|direction|standards?|proclamation)\\b");
    /** What a publisher adds after a title: its jurisdiction, and notes such as "(Repealed)". */
    private static final Pattern REMARKS =
            Pattern.compile("(?: \\((?:Repealed|Cth|NSW|Vic|Qld|SA|WA|Tas|NT|ACT|NI|NZ|[a-z ]{1,30})\\)){1,3}$");

    private static final Pattern AMENDING = Pattern.compile("(?i)\\b(?:amendments?|amending|repeal)\\b");

    private Titles() {}

    /** The enactment of this title, such as "Harbours Act 1990 (Cth)". The title decides its kind, unless that is given. */
    public static Statute statute(
            String title, @Nullable String jurisdiction, Statute.@Nullable Kind given, Statute.Force force) {
        Statute.Kind kind = given == null
                ? kind(title)
                : given == Statute.Kind.ACT && AMENDING.matcher(title).find() ? Statute.Kind.AMENDING_ACT : given;
        return new Statute(
                law(REMARKS.matcher(title).replaceFirst(""), jurisdiction),
                kind,
                kind == Statute.Kind.BILL
                        ? Statute.Force.BILL
                        : title.contains("(Repealed)") ? Statute.Force.REPEALED : force);
    }

    public static DocumentType type(Statute.@Nullable Kind kind) {
        return kind == Statute.Kind.BILL ? DocumentType.BILL : DocumentType.LEGISLATION;
    }

    /** What its provisions are called, outside its schedules. */
    public static String unit(Statute statute) {
        String title = statute.law().title();
        return statute.kind() == Statute.Kind.BILL
                ? "clause"
                : title.endsWith("Regulations")
                        ? "regulation"
                        : title.endsWith("Rules")
                                ? "rule"
                                : title.equals("Constitution of India") ? "article" : "section";
    }

    /** The last such word decides, as in "Bills of Exchange Act" and "Civil Law Regulations", but not of the Act that it is made under. */
    private static Statute.Kind kind(String title) {
        MatchResult last = KIND.matcher(title.replaceAll("\\([^()]*\\)| under the .*", ""))
                .results()
                .reduce((_, later) -> later)
                .orElse(null);
        if (last != null && last.group(2) == null) {
            return last.group(1) == null ? Statute.Kind.REGULATION : Statute.Kind.BILL;
        }
        return AMENDING.matcher(title).find() ? Statute.Kind.AMENDING_ACT : Statute.Kind.ACT;
    }

    /** The enactment as the reader of citations would have it, so that its provisions meet the cases that cite them. */
    private static CitedAuthority.Law law(String written, @Nullable String jurisdiction) {
        String title = Rubric.hyphenated(Tag.squeeze(written)).replaceFirst("(?i)^the ", "");
        Jurisdiction place = jurisdiction == null ? null : Jurisdiction.of(jurisdiction);
        Matcher dated = DATED.matcher(title);
        var plain = dated.matches()
                ? new Enactment(dated.group(1), Integer.parseInt(dated.group(2)), place)
                : new Enactment(title, 0, place);
        String citation = "section 1 of the " + title;
        Reading reading = Reading.of(citation, plain.country());
        // A reading of only part of the title would be some other enactment.
        if (reading.mentions().size() == 1
                && reading.mentions().getFirst().start() == 0
                && reading.mentions().getFirst().end() == citation.length()
                && !reading.authorities().isEmpty()
                && reading.authorities().getFirst() instanceof Provision provision) {
            Enactment cited = provision.enactment();
            boolean placed = place != null && place.codes().size() > 1;
            return CitedAuthority.Law.of(
                    new Enactment(cited.title(), cited.year(), placed ? place : cited.jurisdiction()));
        }
        return CitedAuthority.Law.of(plain);
    }
}
