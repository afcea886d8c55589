package org.headnote.research;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Section;

/**
 * How far a pinpoint such as "(1)(a)" leads into a held section.
 *
 * @param reached the subsection named or, if there are problems or notes, the nearest thing above it
 */
record Subsections(HeldProvision reached, List<Problem> problems, List<String> notes) {
    private static final Pattern LABEL = Pattern.compile("\\(([^()]+)\\)");
    private static final int MOST_LISTED = 20;
    /** Among provisions that share a number, the one that has the pinpoint, and then the one that stands. */
    static final Comparator<Subsections> BEST = Comparator.comparingInt(
                    (Subsections one) -> 2 * one.problems.size() + one.notes.size())
            .thenComparing(one -> one.reached.node().repealed());

    static Subsections of(HeldProvision section, String pinpoint, Corpus corpus) {
        Matcher first = LABEL.matcher(pinpoint);
        if (!first.find()) {
            return new Subsections(section, List.of(), List.of());
        }
        String label = first.group(1);
        // "(A)" and "(a)" are different levels, but "(1a)" can only be "(1A)". A legislature can enact two of one
        // number.
        return section.children().stream()
                .filter(node -> Character.isDigit(label.charAt(0))
                        ? node.number().equalsIgnoreCase(label)
                        : node.number().equals(label))
                .map(node -> of(section.at(node), pinpoint.substring(first.end()), corpus))
                .min(BEST)
                .orElseGet(() -> missing(section, label, corpus));
    }

    /** The tree may have missed what the text has, so the text has the last word. */
    private static Subsections missing(HeldProvision parent, String label, Corpus corpus) {
        List<Section.Node> children = parent.children();
        int leadIn =
                children.isEmpty() ? Integer.MAX_VALUE : children.getFirst().first();
        Pattern opens = Pattern.compile("(?:\\(\\w{1,6}\\)\\s?){0,4}[\\[(]{0,2}" + Pattern.quote(label) + "[.)]");
        boolean doubtful = !parent.head().details().warnings().isEmpty()
                || parent.section().descentTo(parent.node()).stream().anyMatch(Section.Node::repealed)
                || parent.load(parent.section().words(parent.node()), corpus).stream()
                        .anyMatch(passage -> passage.paragraph().ocrConfidence() != null
                                || opens.matcher(passage.text()).lookingAt()
                                || (passage.position() < leadIn
                                        && passage.text().contains("(" + label + ")")));
        if (doubtful) {
            return new Subsections(
                    parent,
                    List.of(),
                    List.of("(%s) could not be picked out in %s, so that pinpoint was not checked."
                            .formatted(label, parent.citation())));
        }
        String has = children.isEmpty()
                ? "It is not subdivided."
                : "It has "
                        + children.stream()
                                .limit(MOST_LISTED)
                                .map(Section.Node::label)
                                .collect(joining(", ")) + (children.size() > MOST_LISTED ? " and more." : ".");
        return new Subsections(
                parent,
                List.of(new Problem(
                        Problem.Kind.WRONG_PINPOINT,
                        "%s has no (%s) in %s, though another version may. %s"
                                .formatted(parent.citation(), label, Versions.describe(parent.head()), has),
                        null)),
                List.of());
    }
}
