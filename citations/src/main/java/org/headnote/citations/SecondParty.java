package org.headnote.citations;

import static org.headnote.citations.NameWord.CLOSERS;
import static org.headnote.citations.NameWord.DOCKET_WORD;
import static org.headnote.citations.NameWord.JOINERS;
import static org.headnote.citations.NameWord.OPENERS;
import static org.headnote.citations.NameWord.endsSentence;
import static org.headnote.citations.NameWord.isInitial;
import static org.headnote.citations.NameWord.isVersus;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads forwards from a "v" to the end of a name. */
final class SecondParty {
    /** A line set further in than this is centred, as a heading is, and continues no sentence. */
    private static final int DEEPEST_INDENT = 30;

    private static final Pattern PARTY_WORD = Pattern.compile(
            "\\p{Lu}(?:[\\p{L}&/-]|[.'’](?=\\p{L})(?!s\\b))*|(?:an?o?r|ors|others|another)\\b|\\((?:P|Pvt\\.?|\\p{Lu}[\\p{L}.]{1,12}|No\\.?\\s?\\d+)\\)(?<!\\(Supra\\))");

    private static final Pattern PARTY_GOES_ON = Pattern.compile(
            "\\s(?:Inc|Ltd)\\b|(?:\\s{1,40}\\p{Lu}[\\p{L}.]*,?){1,6}\\s{1,40}(?:(?:and|&)\\s(?i:ors|anr|others|another)\\b|\\((?:supra|\\d)\\))");

    private static final Pattern NEXT_CASE = Pattern.compile("\\sand\\s(?![Oo]thers|[Aa]nother|Ors|Anr)");

    private SecondParty() {}

    /** Where the party that follows a "v" ends, when no citation closes the name; -1 if no party follows. */
    static int end(String text, int from, int limit) {
        var cursor = new Cursor(text, from);
        int end = -1;
        for (int count = 0; count < 16; count++) {
            int after = cursor.at;
            cursor.gap();
            int start = cursor.at;
            if (end > 0 && start - after > DEEPEST_INDENT && text.indexOf('\n', after, start) >= 0) {
                break;
            }
            while (cursor.at < limit
                    && cursor.at - start < 40
                    && !Cursor.isSpace(cursor.peek())
                    && cursor.peek() != '—') {
                cursor.at++;
            }
            if (cursor.at == start) {
                break;
            }
            var word = new NameWord(start, text.substring(start, cursor.at));
            Matcher part = PARTY_WORD.matcher(word.text());
            if (isVersus(word) && !word.text().equals("V") && end > 0) {
                // "Harlow v Quill and Marsh v Tern": the words have run on into the next case.
                Matcher joint = NEXT_CASE.matcher(text).region(from, start);
                return joint.find() ? joint.start() : -1;
            }
            if (word.text().equalsIgnoreCase("the")
                    || word.text().equals("state")
                    || (end < 0 && word.text().equals("of"))
                    || (end > 0 && JOINERS.contains(word.text()))) {
                continue;
            }
            if (!part.lookingAt()
                    || DOCKET_WORD.matcher(word.text()).lookingAt()
                    || (end > 0 && OPENERS.contains(word.bare()) && !isInitial(word))) {
                break;
            }
            boolean abbreviation = word.text().startsWith(".", part.end())
                    && !endsSentence(new NameWord(start, part.group() + "."), false);
            end = start + part.end() + (abbreviation ? 1 : 0);
            String rest = text.substring(end, cursor.at);
            if (!(rest.isEmpty()
                            || (rest.equals(",")
                                    && PARTY_GOES_ON
                                            .matcher(text)
                                            .region(cursor.at, limit)
                                            .lookingAt()))
                    || (abbreviation
                            && CLOSERS.contains(word.bare())
                            && !cursor.sees("and")
                            && cursor.charAt(cursor.at + 1) != '&')) {
                break;
            }
        }
        return end;
    }
}
