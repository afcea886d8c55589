package org.headnote.schemas;

import org.jspecify.annotations.Nullable;

/**
 * One node of an enactment's tree. Nodes are listed in reading order, a parent before its children, and each starts a
 * block and ends one. A node's words before its first child are the lead-in to its children.
 *
 * @param unit the publisher's word in lower case, such as "part", "schedule", "section", "article" or "paragraph"
 * @param number without brackets, as "107", "6AA", "IV", "2.1" or "a"; the term for a definition; empty if it has none
 * @param depth 0 for a node with no parent
 * @param repealed whether the source marks this node as repealed, omitted or reserved
 */
public record Division(
        Role role,
        String unit,
        String number,
        @Nullable String heading,
        int depth,
        int start,
        int end,
        boolean repealed) {
    public enum Role implements Coded {
        /** A title, chapter, part, division or cross-heading, which a section's citation leaves out. */
        GROUP,
        /** A schedule, an Order or the like, which numbers its provisions afresh and so is part of their citation. */
        SCHEDULE,
        /** What is cited: a section, article, regulation, rule, clause or item. */
        SECTION,
        /** Anything numbered inside a section, at any depth. */
        SUBSECTION,
        DEFINITION,
        /** Editorial or historical matter, which is not the law's words. */
        NOTE
    }
}
