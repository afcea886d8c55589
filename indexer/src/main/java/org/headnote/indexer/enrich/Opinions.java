package org.headnote.indexer.enrich;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.jspecify.annotations.Nullable;

/** Finds where each judge's opinion begins, from the formulas with which courts open them. */
final class Opinions {
    private static final String NAME = "(?:(?:Ma?c|M[`'’]|O[`'’])?\\p{Lu}[\\p{L}'’`-]+)";
    private static final String CAPITALS = "(?:(?:Ma?c)?\\p{Lu}[\\p{Lu}'’.-]+)";
    private static final Pattern AMERICAN = Pattern.compile(
            "(?:\\*\\d+ )?(?:(?i:(?:m[re]\\.? ?|the )?(?:chief )?justice)\\b ?(" + NAME + "(?: " + NAME + ")?)?|("
                    + NAME
                    + "), (?:(?:Ch?|P)\\. ?J\\.|J\\.|(?:Senior |Chief )?(?:Circuit |District )?Judge|(?:Chief )?Justice))");
    private static final Pattern DELIVERS =
            Pattern.compile("(?i)\\bdelivered the (?:following |unanimous )?opinion (?:of|for) the (?:court|majority)");
    private static final Pattern ENTITLED = Pattern.compile(
            "(?i)(?:\\*\\d+ )?(separate |dissenting |concurring )*opinion (?:of|by) (?:the court(?:,? by)? )?");
    private static final Pattern FOLLOWING =
            Pattern.compile("(?i)\\b(?:delivered|filed) (?:the following|a separate|a) (?:\\w+ )?opinion");
    private static final Pattern NARRATES =
            Pattern.compile("\\b(?:said|says|observed|wrote|remarked|held|supra|language)\\b| v\\. | U\\. S\\.");
    private static final Pattern ANNOUNCES = Pattern.compile("(?i)\\bannounced the judgments? of the court");
    private static final Pattern SEPARATELY = Pattern.compile(
            "(?i)(?:[,.(] ?|^ )(?:specially )?(?:concurring|dissenting)\\b|^,? (?:dissented|dissents)\\b|\\b(?:concurring|dissenting)[.:]|\\b(?:dissenting|concurring) opinion[.:]");
    private static final Pattern PER_CURIAM = Pattern.compile("(?:\\*\\d+ )?(?:PER CURIAM|Per Curiam)\\b[.:]?");
    private static final Pattern JUDGES = Pattern.compile(
            "(?:\\d{1,4}\\.? +)?((?:" + CAPITALS
                    + ",? (?:AND |& )?){1,14}?(?:A?CJ|JJ?A?|AJA|(?<!\\. )P(?= ?:|$)|C\\.? ?J\\.|J\\.|LJ)(?:,? (?:AND )?(?:"
                    + CAPITALS
                    + ",? (?:AND )?){1,10}?JJ?A?)?|THE COURT)(?: ?\\(((?i:dissenting|concurring))\\))?(?: ?[:–—]|(?<=\\.) ?-|\\.?$|(?<=J\\.) (?=\\p{Lu}\\p{Ll})|\\. (?=\\p{Lu}))");
    /** The Commonwealth Law Reports before 1948 set "Marsh and Tern JJ." on a line of its own. */
    private static final Pattern REPORTED =
            Pattern.compile("(?:" + NAME + ",? (?:and )?){1,10}(?:(?:A\\.)?C\\.J\\.|JJ?\\.)(?:,? (?:and )?(?:" + NAME
                    + ",? (?:and )?){1,10}JJ?\\.)?");

    private static final Pattern INDIAN = Pattern.compile(
            "(?i)the (?:following )?judge?ments? (?:of the court )?(?:was|were) delivered by ?:? ?([\\p{L}. ,]{3,60}?J\\b)?");
    private static final Pattern SURNAME = Pattern.compile("\\p{Lu}{2}.* ");
    private static final int LONGEST_HEADING = 500;
    private static final int LONGEST_APPEARANCE = 150;

    private Opinions() {}

    static List<Layout.OpinionStart> find(String text, List<Layout.Block> blocks) {
        var starts = new ArrayList<Layout.OpinionStart>();
        for (int i = 0; i < blocks.size(); i++) {
            Layout.Block block = blocks.get(i);
            if (!block.quotation() && block.footnote() == null && mayOpen(text, block)) {
                Opinion opinion = opening(
                        text.substring(block.start(), Math.min(block.end(), block.start() + LONGEST_HEADING)),
                        block.end() - block.start() <= LONGEST_HEADING,
                        starts);
                if (opinion == null && i + 1 < blocks.size()) {
                    opinion = reported(text, block, blocks.get(i + 1));
                }
                if (opinion != null) {
                    starts.add(new Layout.OpinionStart(block.start(), opinion));
                }
            }
        }
        return withFrontMatter(starts);
    }

    /** The same line lists the bench, where counsel's appearances follow it. */
    private static @Nullable Opinion reported(String text, Layout.Block line, Layout.Block next) {
        if (line.end() - line.start() > LONGEST_APPEARANCE
                || !text.startsWith("J.", line.end() - 2)
                || !REPORTED.matcher(text).region(line.start(), line.end()).matches()) {
            return null;
        }
        String words = text.substring(next.start(), next.end());
        boolean reasons = words.startsWith("I ")
                || (words.length() > LONGEST_APPEARANCE
                        && !words.substring(0, LONGEST_APPEARANCE)
                                .matches(".*(?:[KQ]\\.C\\.|\\(with (?:him|her)|, for the ).*"));
        return reasons ? new Opinion(Opinion.Kind.UNSTATED, text.substring(line.start(), line.end())) : null;
    }

    /** Saves the patterns from lines that start in the middle of a sentence. */
    private static boolean mayOpen(String text, Layout.Block block) {
        return !Character.isLowerCase(text.charAt(block.start()));
    }

    private static @Nullable Opinion opening(String words, boolean whole, List<Layout.OpinionStart> earlier) {
        // The Supreme Court of India's old reports: a reporter's headnote, then the judgment.
        if (words.equals("HEADNOTE:")) {
            return new Opinion(Opinion.Kind.HEADNOTE, null);
        }
        if (words.equals("JUDGMENT:") && !earlier.isEmpty()) {
            return Opinion.UNSTATED;
        }
        if (PER_CURIAM.matcher(words).matches()) {
            return new Opinion(Opinion.Kind.MAJORITY, "Per curiam");
        }
        Matcher entitled = ENTITLED.matcher(words);
        int title = whole && entitled.lookingAt() ? entitled.end() : 0;
        Matcher american = AMERICAN.matcher(words).region(title, words.length());
        if (american.lookingAt()) {
            Opinion.Kind kind = americanKind(words.substring(0, title), words.substring(american.end()), whole);
            if (kind != null) {
                return new Opinion(kind, american.group(1) != null ? american.group(1) : american.group(2));
            }
        }
        Matcher indian = INDIAN.matcher(words);
        if (indian.lookingAt()) {
            return new Opinion(Opinion.Kind.UNSTATED, indian.group(1));
        }
        Matcher judges = JUDGES.matcher(words);
        // Counsel have initials too: "A. J. Quill for the respondent".
        if (!judges.lookingAt() || !SURNAME.matcher(judges.group(1)).find() || words.startsWith("APPENDIX")) {
            return null;
        }
        return new Opinion(
                judges.group(2) == null ? Opinion.Kind.UNSTATED : separateKind(judges.group(2)), judges.group(1));
    }

    private static Opinion.@Nullable Kind americanKind(String title, String rest, boolean whole) {
        // "Justice Marsh, dissenting in Harlow v. Quill, said ..." discusses an opinion, and opens none.
        if (NARRATES.matcher(rest).find()) {
            return null;
        }
        if (!title.isEmpty()
                || (whole
                        && FOLLOWING.matcher(rest).find()
                        && !DELIVERS.matcher(rest).find())) {
            String heading = (title + rest).toLowerCase(Locale.ROOT);
            boolean sided = heading.contains("dissent") || heading.contains("concurr");
            return title.contains("ourt")
                    ? Opinion.Kind.MAJORITY
                    : sided ? separateKind(heading) : Opinion.Kind.UNSTATED;
        }
        if (ANNOUNCES.matcher(rest).find()) {
            return DELIVERS.matcher(rest).find() ? Opinion.Kind.MAJORITY : Opinion.Kind.PLURALITY;
        }
        Matcher delivers = DELIVERS.matcher(rest);
        if (delivers.find() && rest.length() - delivers.end() < 80) {
            return Opinion.Kind.MAJORITY;
        }
        Matcher separately = SEPARATELY.matcher(rest);
        if (whole && separately.find() && rest.length() - separately.end() < 160) {
            return separateKind(rest.substring(separately.start()));
        }
        return rest.matches("[.:]|, with whom .{0,200}(?:join|concur)\\w*[.:]") ? Opinion.Kind.UNSTATED : null;
    }

    private static Opinion.Kind separateKind(String words) {
        String lower = words.toLowerCase(Locale.ROOT);
        if (!lower.contains("dissent")) {
            return Opinion.Kind.CONCURRING;
        }
        return lower.contains("concurring") || lower.contains("in part")
                ? Opinion.Kind.PARTLY_DISSENTING
                : Opinion.Kind.DISSENTING;
    }

    /** What a report prints before the opinion of the court is the reporter's, whatever it says of the judges. */
    private static List<Layout.OpinionStart> withFrontMatter(List<Layout.OpinionStart> starts) {
        Layout.OpinionStart first = starts.isEmpty() ? null : starts.getFirst();
        if (first != null
                && first.offset() > 0
                && (first.opinion().kind() == Opinion.Kind.MAJORITY
                        || first.opinion().kind() == Opinion.Kind.PLURALITY)) {
            starts.addFirst(new Layout.OpinionStart(0, new Opinion(Opinion.Kind.HEADNOTE, null)));
        }
        return starts;
    }
}
