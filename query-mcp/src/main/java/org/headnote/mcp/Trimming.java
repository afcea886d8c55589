package org.headnote.mcp;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Ways to make a result smaller that keep it true to its schema. */
final class Trimming {
    private static final int SHORT_SNIPPET = 160;

    private Trimming() {}

    static ObjectNode noting(ObjectNode result, String note) {
        result.withArrayProperty("notes").add(note);
        return result;
    }

    /** Its results or authorities, or else its longest list. */
    static ArrayNode mainList(ObjectNode result) {
        return result.get(result.has("authorities") ? "authorities" : "results") instanceof ArrayNode results
                ? results
                : result.propertyStream()
                        .filter(field ->
                                field.getValue().isArray() && !field.getKey().equals("notes"))
                        .map(field -> (ArrayNode) field.getValue())
                        .max(Comparator.comparingInt(Budget::length))
                        .orElseGet(Json.MAPPER::createArrayNode);
    }

    /** A copy that keeps every result, by shortening snippets from the last upwards; empty if that is not enough. */
    static Optional<ObjectNode> withShorterSnippets(ObjectNode whole, int room) {
        ObjectNode result = whole.deepCopy();
        int excess = Budget.length(result) - room;
        for (int length : new int[] {SHORT_SNIPPET, 0}) {
            for (JsonNode holder : result.findParents("snippet").reversed()) {
                String snippet = holder.path("snippet").asString("");
                if (excess > 0 && snippet.length() > length + 2) {
                    String shorter =
                            (snippet.substring(0, Math.max(0, snippet.lastIndexOf(' ', length))) + " …").strip();
                    ((ObjectNode) holder).put("snippet", shorter);
                    excess -= snippet.length() - shorter.length();
                }
            }
        }
        return excess > 0
                ? Optional.empty()
                : Optional.of(
                        noting(result, "The later snippets are shortened to fit. A smaller limit gives them whole."));
    }

    /** The last resort, for a result that cannot be paged: its bulkiest list or text loses its end. */
    static ObjectNode forced(ObjectNode result, int room) {
        var cut = new TreeSet<String>();
        for (int excess = Budget.length(result) - room; excess > 0; excess = Budget.length(result) - room) {
            cut.add(shrink(result, excess));
        }
        return cut.isEmpty()
                ? result
                : noting(
                        result,
                        "INCOMPLETE: the end of %s is left out to fit. A narrower request, or `headnote call`, gives it all."
                                .formatted(String.join(" and ", cut)));
    }

    /** Returns the name of the field that was cut. */
    private static String shrink(ObjectNode holder, int excess) {
        Map.Entry<String, JsonNode> largest = holder.propertyStream()
                .max(Comparator.comparingInt(field -> Budget.length(field.getValue())))
                .orElseThrow();
        switch (largest.getValue()) {
            case ObjectNode inner -> {
                return shrink(inner, excess);
            }
            case ArrayNode list
            when list.size() == 1 && list.get(0) instanceof ObjectNode only -> {
                return shrink(only, excess);
            }
            case ArrayNode list -> {
                int saved = 0;
                do {
                    saved += Budget.length(list.remove(list.size() - 1));
                } while (saved < excess && list.size() > 1);
            }
            case JsonNode other -> {
                String text = other.asString();
                int end = Math.max(text.length() / 2, text.length() - excess);
                int paragraph = text.lastIndexOf('\n', end - 1);
                holder.put(largest.getKey(), text.substring(0, paragraph > end / 2 ? paragraph : end));
            }
        }
        return largest.getKey();
    }
}
