package org.headnote.readers.pdf;

import com.google.common.base.CharMatcher;
import java.util.BitSet;
import java.util.List;

/** Tells an indented quotation from the court's own paragraphs and lists. */
final class Insets {
    private Insets() {}

    static BitSet among(List<List<Row>> blocks, Measures measures) {
        var quoted = new BitSet();
        // The court's text can hang to the right of its numbers.
        float own = 0;
        for (int i = 1; i < blocks.size(); i++) {
            List<Row> block = blocks.get(i);
            Row first = block.getFirst();
            Row before = blocks.get(i - 1).getLast();
            float indent =
                    (float) block.stream().mapToDouble(measures::indent).min().orElseThrow();
            if (indent < 0.7 * first.size()) {
                own = block.size() > 1 ? measures.indent(block.getLast()) : own;
                continue;
            }
            boolean small = first.isSmallerThan(measures.size());
            boolean opensQuote = "“\"‘'".indexOf(first.text().charAt(0)) >= 0;
            boolean inset = block.size() > 1 && indent > own + 0.7 * first.size();
            boolean introduced = before.ending() == ':'
                    || before.text().endsWith(":-")
                    || before.text().endsWith(":—");
            if (quoted.get(i - 1)) {
                // One line, with the indent of any first line, is the court again once the quotation has closed.
                boolean resumes = block.size() == 1
                        && (CharMatcher.anyOf("”\"")
                                        .matchesAnyOf(before.words().getLast().text())
                                || first.size() > 1.04 * before.size()
                                || (first.isLabelled()
                                        && first.left() < before.left() - 2
                                        && !small
                                        && !first.text().startsWith("(")));
                quoted.set(i, opensQuote || (!resumes && (small || block.size() == 1 || inset)));
            } else {
                quoted.set(
                        i,
                        (opensQuote && (introduced || inset || !before.endsSentence()))
                                || (introduced && (small ? first.page() > 0 || inset : inset && !first.isLabelled())));
            }
        }
        return quoted;
    }
}
