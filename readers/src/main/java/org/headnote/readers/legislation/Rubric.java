package org.headnote.readers.legislation;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.Division;
import org.jspecify.annotations.Nullable;

/** What a node of an enactment says of itself, before it is known where the node ends. */
public record Rubric(
        Division.Role role,
        String unit,
        String number,
        @Nullable String heading,
        boolean repealed) {
    public static final Rubric NOTE = new Rubric(Division.Role.NOTE, "note", "", null, false);
    private static final List<String> ORDINALS =
            List.of(("first second third fourth fifth sixth seventh eighth ninth tenth"
                            + " eleventh twelfth thirteenth fourteenth fifteenth")
                    .split(" "));
    private static final Pattern GROUP = Pattern.compile("(?i:(?:the )?(?:(" + String.join("|", ORDINALS)
            + ") )?(chapter|part|division|subdivision|schedule|order|appendix))"
            + "(?: (\\d{1,4}[A-Z]{0,4}(?:[.-]\\d{1,3}[A-Z]{0,2}){0,3}|[IVXL]{1,7}(?:-?[A-Z]{1,3})?|[A-Z]{1,2})(?![\\p{L}\\d(]))?"
            + "(?:\\.?$| ?[-—–―:.]{1,2} ?| )(.*)");
    // "Reserved powers" and "Repealed Acts" head live provisions.
    private static final Pattern GONE = Pattern.compile(
            "(?i)[\\[( ]*+(?:(?:repealed|omitted|reserved|revoked|deleted)(?:[\\]). ]*+|(?:[.:]| by ).*)|rep ?\\. ?b ?y .*)"
                    + "|\\[?\\*[* ]*+\\]?|.*[\\[(](?:reserved|repealed)[\\])]\\.?");

    public Rubric {
        number = hyphenated(number);
        heading = heading == null
                ? null
                : Strings.emptyToNull(CharMatcher.anyOf(" .—–").trimFrom(heading));
    }

    /** A node that is repealed if its heading says so. */
    public static Rubric of(Division.Role role, String unit, String number, @Nullable String heading) {
        return new Rubric(role, unit, number, heading, heading != null && saysRepealed(heading));
    }

    /** Reads "Part IV—Appeals", "Order XXXIX - Injunctions" or "The First Schedule". */
    public static Optional<Rubric> ofGroup(String line) {
        Matcher group = GROUP.matcher(hyphenated(line.length() > 400 ? "" : line));
        if (!group.matches()) {
            return Optional.empty();
        }
        String unit = group.group(2).toLowerCase(Locale.ROOT);
        String number = group.group(1) != null
                ? String.valueOf(ORDINALS.indexOf(group.group(1).toLowerCase(Locale.ROOT)) + 1)
                : Strings.nullToEmpty(group.group(3));
        boolean afresh = Set.of("schedule", "order", "appendix").contains(unit);
        return Optional.of(of(
                afresh ? Division.Role.SCHEDULE : Division.Role.GROUP, unit, number, line.substring(group.start(4))));
    }

    /** Whether these words stand in the place of a provision that is gone. */
    public static boolean saysRepealed(String words) {
        return words.length() < 600 && GONE.matcher(words).matches();
    }

    public Rubric repealedIf(boolean gone) {
        return new Rubric(role, unit, number, heading, repealed || gone);
    }

    /** "(a)" and "§ 21." as they are cited. */
    static String bare(String printed) {
        return CharMatcher.anyOf("§()[]. ").trimFrom(printed);
    }

    /** Each kind of dash as a hyphen. */
    public static String hyphenated(String text) {
        return CharMatcher.inRange('\u2010', '\u2013').replaceFrom(text, '-');
    }
}
