package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.mcp.Budget;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.Contents;
import org.headnote.research.Identification;
import org.headnote.research.Provenance;
import org.jspecify.annotations.Nullable;

/** {@code get_act_structure}. */
public final class ActStructure {
    private static final int DEEPEST = 12;
    private static final int ROOM_FOR_NOTE = 600;
    private static final String ROOT = "0";

    public record Request(
            @JsonPropertyDescription("An enactment's title or id")
            String act,

            @JsonPropertyDescription("From 1 to 12; 12 by default") @Nullable
            Integer depth,

            @JsonPropertyDescription("The nextCursor of the page before, at the same depth") @Nullable
            String cursor,

            @JsonPropertyDescription(Provided.MODULE) @Nullable
            String module,

            @JsonPropertyDescription(Provided.FORMAT) @Nullable
            Format format) {}

    /** The children are nodes too, but not every client reads a schema that refers to itself. */
    public record Node(
            @JsonProperty("node_id") String id,
            @JsonProperty("parent_id") @Nullable String parent,
            String label,
            int depth,

            @JsonInclude(JsonInclude.Include.NON_NULL) @JsonPropertyDescription("As get_provision takes it") @Nullable
            String provision,

            @JsonPropertyDescription("Nodes, in the enactment's order")
            List<Object> children) {}

    public record Answer(
            @JsonPropertyDescription("If false, the verdict and notes say why")
            boolean found,

            @JsonUnwrapped Identification identification,
            @Nullable Node root,
            @Nullable Provided metadata,
            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
            "get_act_structure",
            "Get an Act's structure",
            "Returns an enactment's Parts, schedules and sections as a tree, in order. A long tree is cut, with a cursor to go on.",
            Request.class,
            Answer.class,
            Tool.Effect.READS_LIVE,
            ActStructure::answer);

    private ActStructure() {}

    private static Answer answer(Desk desk, Request asked) {
        int depth = Defaults.within("depth", requireNonNullElse(asked.depth(), DEEPEST), 1, DEEPEST);
        Contents.Answer contents = desk.research().contents(asked.act());
        Provenance provenance = Provided.unpinned(contents.provenance(), asked.module());
        Authority act = contents.identification().authority();
        List<Contents.Entry> entries = contents.entries();
        if (act == null || entries.isEmpty()) {
            return new Answer(false, contents.identification(), null, null, null, provenance);
        }
        Integer from = Ints.tryParse(requireNonNullElse(asked.cursor(), "0"));
        if (from == null || from < 0 || from >= entries.size()) {
            throw new IllegalArgumentException("that cursor is not for this enactment: leave it out to start again");
        }
        var root = new Node(ROOT, null, act.title(), 0, null, new ArrayList<>());
        Provided metadata = Provided.of(act, desk);
        String next = grow(
                root,
                entries,
                from,
                depth,
                Budget.USUAL
                        - ROOM_FOR_NOTE
                        - Budget.length(List.of(contents.identification(), provenance, metadata, root)));
        return new Answer(
                true,
                contents.identification(),
                root,
                metadata,
                next,
                Prose.noting(
                        provenance,
                        Stream.ofNullable(next)
                                .map(
                                        _ ->
                                                "The tree is cut short; give nextCursor as cursor to continue it, or a smaller depth.")));
    }

    /** Returns the cursor for what did not fit. A later page repeats the nodes that its first is inside. */
    private static @Nullable String grow(Node root, List<Contents.Entry> entries, int from, int depth, int room) {
        int left = room;
        var open = new ArrayList<>(List.of(root));
        for (int i = 0; i < entries.size(); i++) {
            Contents.Entry entry = entries.get(i);
            if (entry.depth() > depth) {
                continue;
            }
            open.subList(entry.depth(), open.size()).clear();
            open.add(new Node(
                    String.valueOf(i + 1),
                    open.getLast().id(),
                    entry.label(),
                    entry.depth(),
                    entry.provision(),
                    new ArrayList<>()));
            if (i < from) {
                continue;
            }
            for (int level = root.children().isEmpty() ? 1 : entry.depth(); level <= entry.depth(); level++) {
                left -= Budget.length(open.get(level)) + 1;
                if (left < 0 && i > from) {
                    return String.valueOf(i);
                }
                open.get(level - 1).children().add(open.get(level));
            }
        }
        return null;
    }
}
