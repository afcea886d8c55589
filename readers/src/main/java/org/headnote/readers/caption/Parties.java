package org.headnote.readers.caption;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A case's name from its caption: the first party on each side, as printed. */
final class Parties {
    private static final int LONGEST_NAME = 200;
    private static final String ORDINAL = "(?:(?:first|second|third|[a-z]{3,7}th|1st|2nd|3rd|\\dth)\\s)?";
    private static final Pattern ROLE = Pattern.compile(
            "(?i)\\b" + ORDINAL
                    + "(?:writ )?(?:plaintiff|appellant|applicant|petitioner|claimant|complainant|appellee|(defendant|respondent))(?:s| ?\\(s\\)|/s)?(?![a-z'])");
    private static final Pattern VERSUS =
            Pattern.compile("(?<=[\\s-])(?:v|V(?=\n)|[vV]\\.(?=\n)|v\\.|(?i:vs\\.?|v/s\\.?|versus))(?=[\\s-])");
    private static final Pattern AND = Pattern.compile("(?i)^[\\s,.:-]*and\\b");
    /** Whatever else a caption holds. A party's name lies between two of these. */
    private static final Pattern FURNITURE = Pattern.compile(
            "(?m)\\b(?:BETWEEN|Between|REGISTRY|JURISDICTION|Syllabus|JJ|(?:NON.?)?REPORTABLE|CERTIORARI|JURY TRIAL DEMANDED|"
                    + Front.JUDGMENT_OR_ORDER + "|OPINION)\\b:?"
                    + "|\\b(?:ON )?(?:APPEAL FROM|WRIT OF)|Appeal from|^[A-Z][A-Za-z ]{2,30}:|\\[\\d{4}] [A-Z]\\w+ \\d+|(?i:in the matter of ?:-?)|\\b(?:Hearing|Court|Coram|Counsel|Appearances|Judgment|Before|Argued|Submitted|Filed|Decided)\\b(?::| (?=[A-Z][a-z]+ \\d))"
                    + "|^(?:[A-Z][A-Za-z]+ ){0,2}(?:DIVISION|Division|District|DISTRICT|BENCH)(?: [A-Z]+)?$|^AT [A-Z ]+$|.*\\b(?:JUSTICE [A-Z]\\.|HON'BLE|Thana-).*|={5,}|_{5,}"
                    + "|(?i:\\bof\\s|/)(?:19|20)\\d\\d\\b[)\\]]?|\\b(?:NZ[A-Z][A-Za-z]+|INSC) \\d+|\\d{1,2} [A-Z][a-z]+ \\d{4}|(?:Case |Civil Action )?No\\.:? (?:[A-Z]+ )?[\\w:]*\\d[\\w:–-]{3,}\\.?|\\d{4}-\\d{3}-\\d+|^\\d{5,}$");

    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?is)[\\s,]{1,3}(?:[sdwr]/o\\b|(?:son|wife|daughter|resident) of\\b|aged?\\b|through\\b|thr\\.|rep(?:\\.|resented) by|individually\\b|et al\\b|(?<=, )an? [a-z]).*|\\s2\\.\\s.*");
    private static final Pattern EDGES =
            Pattern.compile("^(?:[\\s,.:;…)\\]`-]|1[.)]|AND\\b){1,80}|(?:[\\s,:;…-]|\\.{2,}|(?<=[\\s…])\\.){1,80}$");
    private static final Pattern IN_RE = Pattern.compile("(?im)\\bin re:? (.{3,150})$");

    private Parties() {}

    static Optional<String> title(Front front) {
        // Publishers put the name on the line above the court's.
        String above = front.head()
                .substring(0, front.heading() == null ? 0 : front.heading().start())
                .strip();
        if (above.matches("[^\n\\[]{1,%d} v [^\n\\[]{1,%<d}".formatted(LONGEST_NAME))
                && !Front.PROSE.matcher(above).find()) {
            return Optional.of(above);
        }
        // American captions put the file number and the court below in a second column.
        String caption = "\n"
                + front.head()
                        .substring(front.heading() == null ? 0 : front.heading().end())
                        .replaceAll(
                                "(?m)^Appeal from:(?s:.*)|^Hon(?:orable|\\.) .*|(?<=\\bvs?\\.\n)No\\. \\S+|(?:^| )[)§|](?: .*)?$|\\bCase No\\.:? \\S+(?<=\\d\\S{0,20})",
                                "")
                + "\n";
        List<MatchResult> roles = ROLE.matcher(caption).results().toList();
        int second = roles.stream()
                .filter(role ->
                        role.group(1) != null && role.start() > roles.getFirst().start())
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(caption.length());
        Matcher versus = VERSUS.matcher(caption).region(0, second).useTransparentBounds(true);
        int firstRole = roles.isEmpty() ? caption.length() : roles.getFirst().start();
        if (versus.find()) {
            return name(
                    caption.substring(0, Math.min(versus.start(), firstRole)),
                    caption.substring(versus.end(), Front.first(ROLE, caption, versus.end())));
        }
        if (second < caption.length()) {
            String other = caption.substring(
                    roles.stream()
                            .filter(role -> role.start() < second)
                            .toList()
                            .getLast()
                            .end(),
                    second);
            if (AND.matcher(other).find()) {
                return name(caption.substring(0, firstRole), AND.matcher(other).replaceFirst(""));
            }
        }
        return Front.find(IN_RE, caption)
                .flatMap(name -> party(name.substring(0, Front.first(FURNITURE, name, 0))))
                .map(name -> "In re " + name);
    }

    private static Optional<String> name(String left, String right) {
        Optional<String> first = Stream.of(FURNITURE.split(left, -1)).toList().reversed().stream()
                .flatMap(piece -> party(piece).stream())
                .findFirst();
        Optional<String> other = party(right.substring(0, Front.first(FURNITURE, right, 0)));
        return first.isPresent()
                        && other.isPresent()
                        && first.get().length() <= LONGEST_NAME
                        && other.get().length() <= LONGEST_NAME
                ? Optional.of(first.get() + " v " + other.get())
                : Optional.empty();
    }

    private static Optional<String> party(String printed) {
        String name = EDGES.matcher(
                        DESCRIPTION.matcher(printed.replaceAll("\\s+", " ")).replaceFirst(""))
                .replaceAll("");
        return Optional.of(name).filter(found -> found.chars().anyMatch(Character::isLetter));
    }
}
