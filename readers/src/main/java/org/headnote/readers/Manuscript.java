package org.headnote.readers;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.headnote.schemas.Division;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.jspecify.annotations.Nullable;

/** Builds a document's text and its layout together. White space is collapsed, and a blank line parts the blocks. */
public final class Manuscript {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final int MOST_NOTES_LOST = 3;

    private record Mark(String label, int offset) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Layout.Block> blocks = new ArrayList<>();
    private final List<PageBreak> pages = new ArrayList<>();
    private final List<Layout.OpinionStart> opinions = new ArrayList<>();
    private final List<Layout.PartStart> parts = new ArrayList<>();
    private final List<Layout.Scanned> scanned = new ArrayList<>();
    private final Deque<Mark> marks = new ArrayDeque<>();
    private int blockStart;
    private boolean spaced;
    private int quotations;
    private @Nullable String footnote;
    private int anchor;

    public void write(String words) {
        // New Zealand's legislation has an invisible U+FEFF inside "106(1)(a)".
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (c <= ' ' || c == '\u00a0') {
                spaced = true;
            } else if (c != '\uFEFF') {
                if (spaced && text.length() > blockStart) {
                    text.append(' ');
                }
                spaced = false;
                // Old pages' dashes and quotation marks are Windows-1252 bytes, taken for control characters.
                text.append(
                        c >= 0x80 && c < 0xA0
                                ? WINDOWS_1252
                                        .decode(ByteBuffer.wrap(new byte[] {(byte) c}))
                                        .get()
                                : c);
            }
        }
    }

    public void space() {
        spaced = true;
    }

    /** Does nothing if the block is empty. */
    public void endBlock() {
        if (text.length() > blockStart) {
            blocks.add(new Layout.Block(
                    blockStart, text.length(), quotations > 0, footnote, footnote == null ? blockStart : anchor));
            text.append("\n\n");
            blockStart = text.length();
        }
    }

    /** Where the next word will go. */
    public int offset() {
        return text.length();
    }

    /** Where the last finished block ends. */
    public int blockEnd() {
        return blocks.isEmpty() ? 0 : blocks.getLast().end();
    }

    public void startQuotation() {
        endBlock();
        quotations++;
    }

    public void endQuotation() {
        endBlock();
        quotations--;
    }

    public void startOpinion(Opinion opinion) {
        opinions.add(new Layout.OpinionStart(text.length(), opinion));
    }

    /** Tags the open block as a key passage. */
    public void part(Paragraph.Part part) {
        parts.add(new Layout.PartStart(blockStart, part));
    }

    /** A page starts here. Inside a footnote it is ignored, since a note is cited by the page of its mark. */
    public void page(int number) {
        if (footnote == null) {
            pages.add(new PageBreak(text.length(), number));
        }
    }

    /** What has been written since this offset was read by OCR. */
    public void scannedSince(int start, int confidence) {
        scanned.add(new Layout.Scanned(start, text.length(), confidence));
    }

    /** Writes a footnote's mark. */
    public void mark(String label) {
        if (footnote == null) {
            marks.add(new Mark(label, Math.max(blockStart, text.length() - 1)));
        }
        // "[3]" after a citation would read as a pinpoint to paragraph 3.
        write("[fn " + label + "]");
    }

    /** Blocks from here on are this note's. Notes come in the order of their marks, and labels may repeat. */
    public void startFootnote(String label) {
        endBlock();
        footnote = label.isEmpty() ? "*" : label;
        anchor = -1;
        int skipped = 0;
        for (Mark mark : marks) {
            if (mark.label().equals(label)) {
                anchor = mark.offset();
                break;
            }
            if (++skipped > MOST_NOTES_LOST) {
                break;
            }
        }
        for (int i = 0; anchor >= 0 && i <= skipped; i++) {
            marks.removeFirst();
        }
    }

    public void endFootnote() {
        endBlock();
        footnote = null;
    }

    /** No later note belongs to a mark written so far, as when the next opinion numbers its own from 1. */
    public void forgetMarks() {
        marks.clear();
    }

    public String text() {
        endBlock();
        return text.substring(0, blockEnd());
    }

    public Layout layout() {
        return layout(List.of());
    }

    public Layout layout(List<Division> divisions) {
        endBlock();
        return new Layout(blocks, pages, opinions, parts, divisions, scanned);
    }
}
