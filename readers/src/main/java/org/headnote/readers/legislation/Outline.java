package org.headnote.readers.legislation;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.headnote.schemas.Division;
import org.jspecify.annotations.Nullable;

/** Builds the list of an enactment's divisions as its blocks go by. */
public final class Outline {
    private record Open(Rubric head, int start, int index) {}

    private final List<@Nullable Division> divisions = new ArrayList<>();
    private final List<Open> open = new ArrayList<>();
    private int end;

    /** Starts a child of the innermost open node. */
    public void open(Rubric head, int start) {
        open.add(new Open(head, start, divisions.size()));
        divisions.add(null);
    }

    /** Every open node takes in the block that ends here. */
    public void reach(int blockEnd) {
        end = blockEnd;
    }

    public int depth() {
        return open.size();
    }

    /** The open nodes, outermost first. */
    public List<Rubric> path() {
        return Lists.transform(open, Open::head);
    }

    public boolean inside(Division.Role role) {
        return open.stream().anyMatch(node -> node.head().role() == role);
    }

    /** Closes nodes until so many are open. One that has no words is dropped. */
    public void closeTo(int depth) {
        while (open.size() > depth) {
            Open node = open.removeLast();
            Rubric head = node.head();
            if (end > node.start()) {
                divisions.set(
                        node.index(),
                        new Division(
                                head.role(),
                                head.unit(),
                                head.number(),
                                head.heading(),
                                open.size(),
                                node.start(),
                                end,
                                head.repealed()));
            }
        }
    }

    /** Starts a node where the source marks no ends: it closes a node of its own unit, and any provision. */
    public void follow(Rubric head, int start) {
        int depth = 0;
        for (Rubric above : path()) {
            if (rank(above) >= rank(head)) {
                break;
            }
            depth++;
        }
        closeTo(depth);
        open(head, start);
    }

    private static int rank(Rubric head) {
        return switch (head.role()) {
            case NOTE, SCHEDULE -> head.unit().equals("order") ? 1 : 0;
            case GROUP -> {
                int known =
                        List.of("chapter", "part", "division", "subdivision").indexOf(head.unit());
                yield known < 0 ? 6 : 2 + known;
            }
            case SECTION -> 7;
            case SUBSECTION, DEFINITION -> 8;
        };
    }

    public List<Division> divisions() {
        closeTo(0);
        return divisions.stream().filter(Objects::nonNull).toList();
    }
}
