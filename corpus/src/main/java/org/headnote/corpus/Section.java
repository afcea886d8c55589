package org.headnote.corpus;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.Provision;
import org.headnote.schemas.Division;
import org.jspecify.annotations.Nullable;

/**
 * A section, schedule or part of one version of an enactment. It says which passages to load, so reading one costs one.
 *
 * @param place its place among the provisions of its document
 * @param path the numbered divisions that hold it, the outermost first, and then itself
 * @param breadcrumb the same with their headings, and with those that have no number
 * @param nodes itself and then, for a section, everything inside it, in reading order
 */
public record Section(
        String original,
        long version,
        int place,
        List<Provision.Level> path,
        List<String> breadcrumb,
        List<Node> nodes) {
    /** A division, by the positions of its first and last passages. */
    public record Node(
            Division.Role role,
            String number,
            @Nullable String heading,
            int depth,
            int first,
            int last,
            boolean repealed) {
        public IntStream positions() {
            return IntStream.rangeClosed(first, last);
        }

        /** What it adds to a citation. */
        public String label() {
            return number.isEmpty()
                    ? ""
                    : switch (role) {
                        case SUBSECTION -> "(" + number + ")";
                        case DEFINITION -> " “" + number + "”";
                        case GROUP, SCHEDULE, SECTION, NOTE -> "";
                    };
        }
    }

    public Node root() {
        return nodes.getFirst();
    }

    public String number() {
        return path.getLast().number();
    }

    /** As it is cited: a section's number needs its schedule, but not its Part. */
    public List<Provision.Level> levels() {
        return root().role() == Division.Role.SECTION
                ? Stream.concat(path.stream().filter(level -> level.unit().numbersAfresh()), Stream.of(path.getLast()))
                        .toList()
                : path;
    }

    /** Everything inside a node, at any depth. */
    public List<Node> inside(Node node) {
        return nodes.stream()
                .skip(nodes.indexOf(node) + 1L)
                .takeWhile(other -> other.depth() > node.depth())
                .toList();
    }

    /** The nodes from the section down to this one. */
    public List<Node> descentTo(Node node) {
        var descent = new ArrayList<Node>();
        for (Node earlier : nodes.subList(0, nodes.indexOf(node) + 1).reversed()) {
            if (descent.isEmpty() || earlier.depth() < descent.getFirst().depth()) {
                descent.addFirst(earlier);
            }
        }
        return descent;
    }

    /** The positions of the law's own words in a node, which leaves out editorial notes. */
    public List<Integer> words(Node node) {
        var positions = new BitSet();
        positions.set(node.first(), node.last() + 1);
        inside(node).stream()
                .filter(inner -> inner.role() == Division.Role.NOTE && inner.first() > node.first())
                .forEach(note -> positions.clear(note.first(), note.last() + 1));
        return positions.stream().boxed().toList();
    }
}
