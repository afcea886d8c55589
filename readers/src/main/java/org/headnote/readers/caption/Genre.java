package org.headnote.readers.caption;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a judgment from the papers that look like one. */
enum Genre {
    JUDGMENT,
    FILING,
    OTHER;

    private static final Pattern FILED = Pattern.compile(
            "(?m)^(?!ON |On )(?:[\\p{Lu}'./&,-]+ ){0,6}?(?:MOTIONS?|BRIEF|COMPLAINT(?! (?:NO|CASE))|AFFIDAVIT|DECLARATION OF|SUBMISSIONS?|STATEMENT OF (?:CLAIM|DEFENCE)|NOTICE OF (?:APPEAL|FILING|MOTION)|MEMORANDUM (?:OF (?:LAW|POINTS|COUNSEL)|IN )|PETITION FOR|OPPOSITION TO|TRANSCRIPT OF|OUTLINE OF|SYNOPSIS)\\b(?!:)"
                    + "|(?i:\\[?proposed]? order\\b)|\\b(?i:(?:plaintiff|defendant|appell(?:ant|ee)|respondent|applicant|petitioner)(?:'s|s') (?:\\w+ ){0,2}(?:motions?|brief|submissions|reply|response|memorandum))\\b|^(?:Brief (?:of|for)|Submissions (?:of|for|on)|Outline of|Statement of Claim|Affidavit of)\\b");
    private static final Pattern DECIDED = Pattern.compile(
            "(?m)(?<!FOR |SUMMARY |DEFAULT |PROPOSED\\]? )\\b(?:" + Front.JUDGMENT_OR_ORDER
                    + "|OPINION)S?\\b|REASONS FOR|Date of (?i:judgment|decision)|(?i:pronounced on)|CORAM|Court of India\n\\d|HON(?:'BLE|OURABLE) (?:M[RS]|SRI|JUSTICE)|\\bJJ\\b|^(?:Order|Opinion|Judgment|Syllabus)\\b|Memorandum (?:Opinion|and Order)");
    private static final Pattern COMMENTARY = Pattern.compile(
            "(?im)^(?:case (?:note|summary|comment|brief)|(?:judgment|press) summary|(?:media|press) release|memorandum of advice|abstract|dear |subject:|from:|to:)");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?i)not intended to be a substitute for the (?:court's )?reasons|summary is provided to assist");
    private static final Pattern SIGNED_BY_COUNSEL =
            Pattern.compile("(?m)^Respectfully [sS]ubmitted|^CERTIFICATE OF SERVICE|^DRAWN (?:&|AND) FILED BY");
    private static final Pattern PLEADED = Pattern.compile("RESPECTFULLY SHO?E?WETH|MAY IT PLEASE|COMES? NOW");
    private static final Pattern JUDICIAL = Pattern.compile(
            "(?m)certify that (?:the preceding|this and the)|^REASONS FOR (?:JUDGMENT|DECISION)|^J ?U ?D ?G ?(?:E ?)?M ?E ?N ?T:?$|delivered the opinion of the [cC]ourt|SO ORDERED|^PER CURIAM|(?:Judgment|Order) (?:of the Court )?was (?:delivered|as follows)|\\b[Ww]e (?:affirm|reverse|vacate)\\b|, (?:Circuit |District |Chief )?(?:Judge|Justice)[.:]$|^(?:\\[?1[.\\]]? )?\\p{Lu}[\\p{Lu}c. '-]{2,40},? (?:CJ|JJ?A?|P)\\.?(?::|$)");
    private static final Pattern FLAT_TITLE = Pattern.compile(
            "(REASONS FOR (?:JUDGMENT|DECISION)|J U D G (?:E )?M E N T|JUDGMENT OF (?:THE COURT|ASSOCIATE JUDGE|[A-Z'-]{2,30} J\\b))"
                    + "|\\b(?:MOTIONS?|BRIEF|AFFIDAVIT|SUBMISSIONS?|NOTICE OF|PETITION FOR|MEMORANDUM|Submissions|Brief)\\b");
    private static final int LONGEST_SUMMARY = 12_000;

    static Genre of(Front front, int length, boolean cited, boolean named) {
        String head = front.head();
        int decided = Front.first(DECIDED, head, 0);
        if (Front.first(COMMENTARY, head, 0) < decided
                || (length < LONGEST_SUMMARY && SUMMARY.matcher(front.closing()).find())) {
            return OTHER;
        }
        boolean judicial = JUDICIAL.matcher(front.opening()).find()
                || JUDICIAL.matcher(front.closing()).find()
                || isFlattenedJudgment(front.opening());
        int filed = Front.first(FILED, head, 0);
        if (front.heading() != null
                && decided == head.length()
                && PLEADED.matcher(front.opening()).find()) {
            return FILING;
        }
        boolean captioned = front.heading() != null || named;
        if ((captioned || !judicial) && filed < head.length() && filed <= decided) {
            return FILING;
        }
        if (!judicial
                && decided == head.length()
                && SIGNED_BY_COUNSEL.matcher(front.closing()).find()) {
            return FILING;
        }
        return judicial
                        || (front.heading() != null && (cited || decided < head.length()))
                        || (cited && (front.isNumbered() || decided < head.length()))
                ? JUDGMENT
                : OTHER;
    }

    /** With no line breaks, the first words in capitals that name a kind of paper are its title. */
    private static boolean isFlattenedJudgment(String opening) {
        Matcher title = FLAT_TITLE.matcher(opening);
        return opening.indexOf('\n') < 0 && title.find() && title.group(1) != null;
    }
}
