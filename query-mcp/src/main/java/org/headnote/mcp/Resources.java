package org.headnote.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Documents by address, for hosts that let a person attach one. Each is read through the tool that gives the same text. */
final class Resources {
    private static final String DOCUMENT = "headnote://document/";
    private static final String COVERAGE = "headnote://coverage";
    private static final String CURSOR = "?cursor=";

    static final List<Map<String, String>> LISTED = List.of(ImmutableMap.of(
            "uri", COVERAGE, "name", "coverage", "title", "What the index holds", "mimeType", "application/json"));
    static final List<Map<String, String>> TEMPLATES = List.of(ImmutableMap.of(
            "uriTemplate",
            DOCUMENT + "{citation}{?cursor}",
            "name",
            "document",
            "title",
            "A judgment or provision",
            "description",
            "The text at a citation, case name or id. A long text comes in parts, each ending with the address of the next.",
            "mimeType",
            "text/plain"));

    /** The revisions give this different codes. */
    static final class Missing extends McpException {
        private static final long serialVersionUID = 1;

        Missing(String uri, String why) {
            super(ErrorCodes.INVALID_PARAMS, why, Map.of("uri", uri));
        }
    }

    private Resources() {}

    static Map<String, String> read(String uri, Desk desk) {
        ObjectNode arguments = Json.MAPPER.createObjectNode();
        if (uri.equals(COVERAGE)) {
            return Map.of(
                    "uri",
                    uri,
                    "mimeType",
                    "application/json",
                    "text",
                    ask(ResearchTools.CORPUS_COVERAGE, arguments, desk).text());
        }
        if (!uri.startsWith(DOCUMENT)) {
            throw new Missing(uri, "There is no such resource. A document's address starts " + DOCUMENT);
        }
        List<String> parts = Splitter.on(CURSOR).limit(2).splitToList(uri);
        arguments.put("citation", decoded(parts.getFirst().substring(DOCUMENT.length())));
        if (parts.size() > 1) {
            arguments.put("cursor", parts.getLast());
        }
        JsonNode read = ask(ResearchTools.CITATION_READ, arguments, desk).result();
        if (read.path("text").asString().isEmpty()) {
            throw new Missing(
                    uri,
                    "No text is held, and the verdict is %s. %s"
                            .formatted(read.path("verdict").asString(), String.join(" ", cautions(read)))
                            .strip());
        }
        return Map.of("uri", uri, "mimeType", "text/plain", "text", page(read, parts.getFirst()));
    }

    private static String decoded(String escaped) {
        try {
            return URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException _) {
            throw McpException.invalidParams("The address has a % that starts no escape");
        }
    }

    private static Tool.Answered ask(Tool<?, ?> tool, ObjectNode arguments, Desk desk) {
        return switch (Budget.call(tool, desk, arguments)) {
            case Tool.Answered answered -> answered;
            case Tool.Refused(String message) -> throw McpException.invalidParams(message);
            case Tool.Unchecked unchecked ->
                throw new McpException(
                        ErrorCodes.INTERNAL_ERROR,
                        unchecked.result().path("error").asString());
        };
    }

    private static String page(JsonNode read, String address) {
        var page = new StringJoiner("\n").add(read.at("/authority/citation").asString());
        for (JsonNode copy : read.at("/authority/sources")) {
            page.add("Source: %s, retrieved %s"
                    .formatted(
                            copy.path("url")
                                    .stringValueOpt()
                                    .orElse(copy.path("source").asString()),
                            copy.path("retrieved").asString()));
            Stream.of("warning", "attribution")
                    .flatMap(field -> copy.path(field).stringValueOpt().stream())
                    .forEach(page::add);
        }
        cautions(read).forEach(page::add);
        page.add("").add(read.path("text").asString());
        read.path("nextCursor")
                .stringValueOpt()
                .ifPresent(next -> page.add("").add("Continued at " + address + CURSOR + next));
        return page.toString();
    }

    private static List<String> cautions(JsonNode read) {
        return Stream.concat(
                        read.path("problems").findValuesAsString("evidence").stream(),
                        read.path("notes").valueStream().map(JsonNode::asString))
                .toList();
    }
}
