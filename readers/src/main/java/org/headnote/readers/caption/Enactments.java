package org.headnote.readers.caption;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Statute;

/** What the title and front page of an Act, regulation or bill say that it is. */
final class Enactments {
    private static final int TITLE_WITHIN = 700;
    private static final String KINDS =
            "Act|Bill|Regulations?|Rules?|Ordinance|Code|Order|By-laws?|Determination|Instrument|Sanhita|Adhiniyam";
    private static final Pattern TITLE = Pattern.compile(
            "(?m)^(\\p{Lu}[^\n:;]{0,200}?\n?\\b(?i:" + KINDS
                    + ")(?: \\(No\\.? ?\\d+\\)| (?i:of) [\\p{L} ]{3,30})?,? (?:of )?\\d{4}(?:[-–]\\d{2,4})?(?: \\(No\\.? ?\\d+\\))?)(?: \\(Repealed\\))?(?: No\\.? ?\\d+)?(?: \\((\\w{2,5})\\))?(?:$| (?=An Act|No\\. |\\[\\d))");

    private static final Pattern ENACTED = Pattern.compile(
            "(?im)be it enacted|\\benacts\\b|^(?:a bill for )?an act\\b|short title|name of (?:act|regulation)|my proclamation|has been repealed by|may be (?:cited|called)|^compilation no|^current version|^reprint|^republication|table of provisions|^(?:version )?as (?:in force )?at |make the following|arrangement of sections|^public act\\b|^government bill");
    private static final Pattern AS_AT = Pattern.compile(
            "(?i:compilation date|(?:current|historical|repealed) version for|as (?:in force )?at|as on(?: the)?|effective:|current from)[:\\s]{1,3}"
                    + StatedDates.DATE);
    private static final Pattern IN_FORCE =
            Pattern.compile("(?i)current version for|as in force at|as amended and\\sin\\sforce\\son");
    private static final Pattern REPEALED = Pattern.compile(
            "(?im)^repealed version|(?<=\\d{4} )\\(repealed\\)$|^(?:note:? )?(?:this|the) (?:act|regulation|instrument) (?:was|is|has been) (?:repealed|revoked)(?! (?:on the|at the|when|\\d+ ))|^repealed, on ");
    private static final Map<String, Pattern> MAKERS = Map.of(
            "cth",
                    Pattern.compile(
                            "(?i)Parliamentary Counsel, Canberra|(?:Parliament|Representatives) of (?:the Commonwealth of )?Australia"),
            "nt", Pattern.compile("NORTHERN TERRITORY OF AUSTRALIA"),
            "vic", Pattern.compile("Parliament of Victoria|(?m)^Version No\\. \\d{3}"),
            "tas", Pattern.compile("Governor of Tasmania"),
            "sa", Pattern.compile("Parliament of South Australia"),
            "nz", Pattern.compile("Parliament of New Zealand|Public Act\\s\\d{4} No"),
            "in", Pattern.compile("Republic of India|whole of India"),
            "us", Pattern.compile("in Congress assembled"));

    private Enactments() {}

    /** The title at the top of the text, if the words of enactment or of a reprint follow it. */
    static Optional<String> title(Front front) {
        String top = top(front);
        Matcher title = TITLE.matcher(top);
        if (!title.find()
                || (front.heading() != null && front.heading().end() <= title.start())
                || !ENACTED.matcher(front.opening()).find()
                || Front.PROSE.matcher(title.group()).find()
                || top.matches("(?s).*(?:(?i:explanatory (?:memorandum|statement))|\\sv\\.?\\s).*")) {
            return Optional.empty();
        }
        return Optional.of(
                unwrapped(title.group(1).replace('\n', ' '), top.substring(0, title.start()), front.opening()));
    }

    /** A long title starts on the line above, as its repetition in the naming clause shows. */
    private static String unwrapped(String last, String above, String opening) {
        String flat = opening.replace('\n', ' ');
        String title = last;
        for (String line : above.lines().toList().reversed()) {
            if (!flat.contains("the " + line + " " + title)) {
                break;
            }
            title = line + " " + title;
        }
        return title;
    }

    static Optional<String> jurisdiction(Front front) {
        String top = top(front);
        Matcher title = TITLE.matcher(top);
        return Stream.concat(
                        title.find() ? Stream.ofNullable(title.group(2)) : Stream.empty(),
                        top.lines().filter(line -> line.length() > 4 && !line.equalsIgnoreCase("federal")))
                .flatMap(line -> Jurisdiction.named(line).stream())
                .map(Jurisdiction::code)
                .findFirst()
                .or(() -> MAKERS.keySet().stream()
                        .filter(code -> Objects.requireNonNull(MAKERS.get(code))
                                .matcher(front.opening())
                                .find())
                        .sorted()
                        .findFirst());
    }

    static Optional<String> asAt(Front front) {
        return Front.find(AS_AT, front.cover()).flatMap(date -> StatedDates.read(date, null));
    }

    static Statute.Force force(Front front) {
        if (REPEALED.matcher(front.opening())
                .region(0, Math.min(front.cover().length(), TITLE_WITHIN))
                .find()) {
            return Statute.Force.REPEALED;
        }
        return IN_FORCE.matcher(front.cover()).find() ? Statute.Force.IN_FORCE : Statute.Force.UNKNOWN;
    }

    private static String top(Front front) {
        return front.opening().substring(0, Math.min(front.opening().length(), TITLE_WITHIN));
    }
}
