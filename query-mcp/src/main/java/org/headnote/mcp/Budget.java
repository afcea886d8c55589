package org.headnote.mcp;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.research.Verdict;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Keeps a result within what a host will show a model. Whatever is left out is named in {@code notes}, with the way to get it. The
 * command line does not come through here.
 */
public final class Budget {
    public static final int USUAL = 16_000;
    public static final int MOST = 40_000;
    private static final int ROOM_FOR_NOTES = 500;

    /** Their text has a bound of its own, which their users rely on. */
    private static final Set<String> EXEMPT = Set.of("indiankanoon_get_document", "indiacode_get_document");

    /** Tools with no paging of their own, whose list is paged here. */
    private static final Set<String> UNPAGED = Set.of(
            "citation_check", "format_citation", "corpus_coverage", "find_cases", "find_statutes", "grep_opinion");

    private final Tool<?, ?> tool;
    private final Desk desk;
    private final ObjectNode arguments;
    private final int ceiling;

    private Budget(Tool<?, ?> tool, Desk desk, ObjectNode arguments) {
        this.tool = tool;
        this.desk = desk;
        this.arguments = arguments;
        // A limit, a draft or footnotes say how much is wanted.
        ceiling = Stream.of("limit", "text", "footnotes").anyMatch(arguments::hasNonNull) ? MOST : USUAL;
    }

    static boolean lendsOffset(Tool<?, ?> tool) {
        return UNPAGED.contains(tool.name()) && !tool.takes("offset");
    }

    public static Tool.Outcome call(Tool<?, ?> tool, Desk desk, JsonNode arguments) {
        return arguments instanceof ObjectNode given && !EXEMPT.contains(tool.name())
                ? new Budget(tool, desk, given.deepCopy()).call()
                : tool.call(desk, arguments);
    }

    private Tool.Outcome call() {
        int offset = arguments.path("offset").asInt(0);
        if (lendsOffset(tool)) {
            if (arguments.hasNonNull("offset") && (!arguments.path("offset").isInt() || offset < 0)) {
                return new Tool.Refused("the argument \"offset\" must be a whole number, from 0");
            }
            arguments.remove("offset");
        }
        Tool.Outcome outcome = tool.call(desk, arguments);
        if (!(outcome instanceof Tool.Answered answer)
                || (size(answer) < ceiling && !(lendsOffset(tool) && offset > 0))) {
            return outcome;
        }
        if (lendsOffset(tool)) {
            int length = Trimming.mainList(answer.result()).size();
            return offset > 0 && offset >= length
                    ? new Tool.Refused(
                            "offset %d is past the end of this request's list of %d".formatted(offset, length))
                    : bounded(paged(answer.result(), offset, offset));
        }
        if (tool.takes("limit")
                && !tool.effect().writes()
                && (tool.takes("cursor") || answer.prose().isPresent())) {
            return askedForFewer(answer, offset);
        }
        return bounded(Trimming.withShorterSnippets(answer.result(), ceiling - ROOM_FOR_NOTES)
                .filter(_ -> answer.prose().isEmpty())
                .map(Budget::asJson)
                .orElseGet(() -> tool.takes("offset") && answer.result().has("results")
                        ? paged(answer.result(), 0, offset)
                        : answer));
    }

    /** Only the tool can mint its cursor or write its prose, so it is asked again. */
    private Tool.Outcome askedForFewer(Tool.Answered first, int offset) {
        Tool.Answered answer = first;
        int limit = Trimming.mainList(first.result()).size();
        while (limit > 1 && size(answer) >= ceiling - ROOM_FOR_NOTES) {
            limit = Math.clamp((long) limit * (ceiling - 4 * ROOM_FOR_NOTES) / size(answer), 1, limit - 1);
            Tool.Outcome outcome = tool.call(desk, arguments.put("limit", limit));
            if (!(outcome instanceof Tool.Answered fewer)) {
                return outcome;
            }
            answer = fewer;
        }
        if (answer.equals(first)) {
            return bounded(first);
        }
        String note = "The list is cut at %d to fit; %s."
                .formatted(
                        limit,
                        answer.result().hasNonNull("nextCursor")
                                ? "nextCursor continues it"
                                : tool.takes("offset")
                                        ? "offset " + (offset + limit) + " continues it"
                                        : "a narrower request shows others");
        return bounded(new Tool.Answered(
                Trimming.noting(answer.result(), note), answer.prose().map(prose -> prose + "\n\n" + note)));
    }

    /** As many as fit, after passing over {@code skipped}. The first of them is at {@code offset} in the whole list. */
    private Tool.Answered paged(ObjectNode result, int skipped, int offset) {
        ArrayNode list = Trimming.mainList(result);
        boolean draft = result.has("authorities");
        List<JsonNode> rest = list.valueStream()
                .sorted(Comparator.comparingInt(one -> draft ? urgency(one) : 0))
                .skip(skipped)
                .toList();
        list.removeAll();
        int room = ceiling - ROOM_FOR_NOTES - length(result);
        for (JsonNode one : rest) {
            room -= length(one) + 1;
            if (room < 0 && !list.isEmpty()) {
                break;
            }
            list.add(one);
        }
        List<JsonNode> left = rest.subList(list.size(), rest.size());
        if (!left.isEmpty()) {
            int next = offset + list.size();
            Trimming.noting(
                            result,
                            "The list is cut to fit, with %d left out; the same request with offset %d continues it."
                                    .formatted(left.size(), next))
                    .put("nextOffset", next);
        }
        if (draft) {
            Trimming.noting(
                    result,
                    "Authorities that need attention come first. Of those still to come, %d have problems or are unconfirmed. The summary counts the whole draft."
                            .formatted(left.stream()
                                    .filter(one -> urgency(one) < 2)
                                    .count()));
        }
        return asJson(result);
    }

    /** 0 for an authority that is wrong, 1 for one that could not be confirmed, and 2 for one that is sound. */
    private static int urgency(JsonNode checked) {
        String verdict = checked.path("verdict").asString();
        if (!checked.path("problems").isEmpty() || verdict.equals(Verdict.NOT_FOUND.code())) {
            return 0;
        }
        return verdict.equals(Verdict.VERIFIED.code()) || verdict.equals(Verdict.CORROBORATED.code()) ? 2 : 1;
    }

    private static Tool.Answered bounded(Tool.Answered answer) {
        return size(answer) < MOST ? answer : asJson(Trimming.forced(answer.result(), MOST - ROOM_FOR_NOTES));
    }

    private static Tool.Answered asJson(ObjectNode result) {
        return new Tool.Answered(result, Optional.empty());
    }

    /** The characters that it takes in a result. */
    public static int length(Object value) {
        return Json.MAPPER.writeValueAsString(value).length();
    }

    private static int size(Tool.Answered answer) {
        return Math.max(
                length(answer.result()), answer.prose().map(String::length).orElse(0));
    }
}
