package org.headnote.research;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.CaseName;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Mention;
import org.headnote.citations.Reading;
import org.jspecify.annotations.Nullable;

/** Finds what a draft quotes, and which of its citations each quotation is taken from. */
final class Quotations {
    /** One that is not {@code certain} is only near its citation, and may be from something else. */
    record Quotation(
            int start, int end, String words, @Nullable Mention source, boolean certain) {
        /** Enough of it to say which is meant. */
        String opening() {
            return "“" + Ascii.truncate(CharMatcher.whitespace().trimAndCollapseFrom(words, ' '), 80, "…") + "”";
        }
    }

    private static final int FEWEST_WORDS = 4;
    private static final int LONGEST = 6000;

    private static final Pattern BLOCK = Pattern.compile("(?m)(?:^ {0,3}>.*\\R?)+");
    private static final Pattern CITES_NEXT = Pattern.compile(
            "[\\s.,:;(\\[*_—–-]{0,8}(?:\\((?:emphasis|citations?|footnotes?|internal)[^()]{0,60}\\)[\\s.]{0,3})?(?:per\\s[^.;]{3,60}\\sin\\s)?");
    private static final Pattern INTRODUCES = Pattern.compile(
            "(?:[^\"“”.]{0,160}\\.\\s{1,3}There\\b)?[^\"“”.;]{0,120}?(?:\\b(?:said|held|observed|stated|wrote|explained|noted|put it|concluded|remarked)(?:\\s(?:that|this))?,?|:)[\\s*_]{0,6}|[\\s,:*_]{1,6}");
    /** Only these show that the words are the provision's: in "On s 18, the Court said", they are not. */
    private static final Pattern PROVIDES = Pattern.compile(
            "[\\s,*_]{0,4}(?:(?:which|relevantly|now|expressly)\\s){0,2}(?:(?:provides|states|reads|says|declares)(?:\\s(?:that|as follows)|,? in (?:relevant )?part)?[,:]?|:)[\\s*_]{0,6}");

    private static final Pattern SOMETHING_ELSE = Pattern.compile(
            "(?i)\\b(?:section|statute|provi(?:ded|des|sion)|clause|testi\\w+|evidence|instruct\\w+|jury|letter|contract|complaint|submi\\w+|argu\\w+|contend\\w*|affidavit)\\b");

    private final String text;
    private final List<Mention> mentions;

    private Quotations(String text, List<Mention> mentions) {
        this.text = text;
        this.mentions = mentions;
    }

    static List<Quotation> in(String text, Reading reading) {
        var finder = new Quotations(text, reading.mentions());
        var quotations = new ArrayList<Quotation>();
        Matcher block = BLOCK.matcher(text);
        int next = 0;
        for (int at = 0; at < text.length(); at++) {
            boolean indented = text.charAt(at) == '>'
                    && block.region(at, text.length())
                            .useAnchoringBounds(false)
                            .useTransparentBounds(true)
                            .lookingAt();
            int end = indented ? block.end() : finder.closing(at) + 1;
            if (end > at) {
                while (next < reading.mentions().size()
                        && reading.mentions().get(next).start() < at) {
                    next++;
                }
                String words =
                        indented ? text.substring(at, end).replaceAll("(?m)^ *>", "") : text.substring(at + 1, end - 1);
                // ("Marsh v Tern Holdings") defines a short title.
                boolean title = text.startsWith("(", at - 1)
                        && text.startsWith(")", end)
                        && words.length() < 100
                        && CaseName.isFormal(words);
                if (!title && words.strip().split("\\s+", FEWEST_WORDS).length == FEWEST_WORDS) {
                    quotations.add(finder.attributed(at, end, words, next));
                }
                at = end - 1;
            }
        }
        return quotations;
    }

    /** Where the quotation that opens here closes; -1 if none opens here. */
    private int closing(int open) {
        char mark = text.charAt(open);
        boolean single = mark == '\'' || mark == '‘';
        boolean afterGap = open == 0
                || Character.isWhitespace(text.charAt(open - 1))
                || "([:—*_".indexOf(text.charAt(open - 1)) >= 0;
        if (!(mark == '“' || ((mark == '"' || single) && afterGap))) {
            return -1;
        }
        int firstPossible = -1;
        for (int at = open + 1; at < Math.min(text.length(), open + (single ? LONGEST / 4 : LONGEST)); at++) {
            char c = text.charAt(at);
            if (single
                    ? (c == '\'' || c == '’') && (at + 1 == text.length() || !Character.isLetter(text.charAt(at + 1)))
                    : c == '"' || c == '”') {
                // "the parties' rights" has an apostrophe.
                if (!single || text.charAt(at - 1) != 's') {
                    return at;
                }
                firstPossible = firstPossible < 0 ? at : firstPossible;
            } else if ((c == mark && !Character.isLetter(text.charAt(at - 1)))
                    || (c == '\n' && text.startsWith("\n", at + 1))) {
                break;
            }
        }
        return firstPossible;
    }

    private Quotation attributed(int start, int end, String words, int firstAfterStart) {
        Mention before = firstAfterStart == 0 ? null : mentions.get(firstAfterStart - 1);
        Mention after = mentions.subList(firstAfterStart, mentions.size()).stream()
                .filter(mention -> mention.start() >= end)
                .findFirst()
                .orElse(null);
        FullCitation full = before == null ? null : before.full();
        int reach = before == null
                ? 0
                : full == null ? before.end() : full.trimmings().reach();
        if (before != null
                && (start < reach
                        || text.substring(Math.min(reach, start), start).matches("\\s?\\("))) {
            return new Quotation(start, end, words, before, start - before.end() < 12);
        }
        boolean introduced = before != null
                && start - reach < 300
                && (before.kind() == Mention.Kind.LEGISLATION
                        ? PROVIDES.matcher(text).region(reach, start).matches()
                        : INTRODUCES.matcher(text).region(reach, start).matches()
                                && !SOMETHING_ELSE
                                        .matcher(text)
                                        .region(reach, start)
                                        .find());
        if (after != null
                && CITES_NEXT.matcher(text).region(end, after.start()).matches()
                && (!after.pinpoint().isEmpty() || !introduced)
                && after.form() != Mention.Form.NAME
                && (!introduced
                        || before == null
                        || before.pinpoint().isEmpty()
                        || before.authority() == after.authority())) {
            return new Quotation(start, end, words, after, true);
        }
        if (introduced) {
            return new Quotation(start, end, words, before, true);
        }
        boolean soon = after != null && after.start() - end < 200 && text.indexOf('\n', end, after.start()) < 0;
        return new Quotation(start, end, words, soon ? after : null, false);
    }
}
