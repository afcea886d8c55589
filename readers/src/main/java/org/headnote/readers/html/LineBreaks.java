package org.headnote.readers.html;

import com.google.common.base.Splitter;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;

/** Decides which line breaks part paragraphs, and which only wrap a sentence. */
final class LineBreaks {
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,3}[.)](?!\\d)|\\[\\d{1,3}]");
    private static final int INDENT = 4;
    private static final int FULL_LINE = 50;

    private final Manuscript text;
    private final StringBuilder number = new StringBuilder();
    private int newlines;
    private boolean broken;
    private int width;
    private int margin;
    private char last = '.';

    LineBreaks(Manuscript text) {
        this.text = text;
    }

    void write(String words, boolean preformatted) {
        if (!preformatted) {
            line(words);
            return;
        }
        boolean first = true;
        for (String line : Splitter.onPattern("\r\n?|\n").split(words)) {
            if (!first) {
                newlines++;
                text.space();
            }
            first = false;
            line(line);
        }
    }

    private void line(String words) {
        String bare = words.replace('\u00a0', ' ').strip();
        if (!bare.isEmpty()) {
            int indent = newlines > 0 ? words.length() - words.stripLeading().length() : margin;
            if (startsBlock(bare, indent >= margin + INDENT)) {
                text.endBlock();
            }
            writeNumber();
            width = (newlines > 0 ? 0 : width) + bare.length();
            last = bare.charAt(bare.length() - 1);
            margin = indent;
            newlines = 0;
            broken = false;
        }
        text.write(words);
    }

    private boolean startsBlock(String words, boolean indented) {
        if ((!broken && newlines == 0) || Character.isLowerCase(words.charAt(0))) {
            return false;
        }
        boolean stopped = ".:?!\"”".indexOf(last) >= 0;
        // Double-spaced typescript has a blank line after every line.
        boolean ended = stopped || width < FULL_LINE;
        return broken
                || words.startsWith("{¶")
                || (stopped && indented)
                || (ended && (newlines > 1 || NUMBERED.matcher(words).lookingAt()));
    }

    void lineBreak() {
        broken = true;
        text.space();
    }

    /** Holds an item's number for its first word, which may be inside a block of its own. */
    void number(String written) {
        number.append(written).append(' ');
    }

    private void writeNumber() {
        if (!number.isEmpty()) {
            text.write(number.toString());
            number.setLength(0);
        }
    }

    boolean introduces() {
        return last == ':';
    }

    void endBlock() {
        text.endBlock();
        newlines = 0;
        broken = false;
    }

    /** Ends the block, with the number of an item that turned out to have no words. */
    void finish() {
        writeNumber();
        endBlock();
    }
}
