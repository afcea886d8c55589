package org.headnote.mcp;

import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import java.util.Optional;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A JSON-RPC message from a client, read far enough to choose its revision.
 *
 * @param id null for a notification, or a reply to something never asked
 */
record Message(@Nullable JsonNode id, String method, JsonNode params) {
    static final int LARGEST = 1 << 20;
    static final String TOO_LARGE = "The message is larger than 1 MB";

    static Message read(byte[] content) {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(content);
        } catch (JacksonException _) {
            throw new McpException(ErrorCodes.PARSE_ERROR, "The message is not JSON");
        }
        JsonNode id = json.get("id");
        if (json.has("result") || json.has("error")) {
            return new Message(null, "", json.path("params"));
        }
        if (!json.path("jsonrpc").asString("").equals("2.0")
                || !json.path("method").isString()
                || (id != null && !id.isString() && !id.isIntegralNumber())) {
            throw new McpException(
                    ErrorCodes.INVALID_REQUEST, "The message is not one JSON-RPC 2.0 request or notification");
        }
        return new Message(id, json.path("method").asString(), json.path("params"));
    }

    /** Whether it is of 2026-07-28 or later, where each request names its revision. */
    boolean isModern() {
        return method.equals("server/discover") || params.path("_meta").has(MetaKeys.PROTOCOL_VERSION);
    }

    /** The id of the request that this gives up on. */
    Optional<JsonNode> cancels() {
        return method.equals("notifications/cancelled") ? params.optional("requestId") : Optional.empty();
    }

    Optional<JsonNode> progressToken() {
        return params.path("_meta")
                .optional(MetaKeys.PROGRESS_TOKEN)
                .filter(token -> token.isString() || token.isNumber());
    }

    static ObjectNode envelope() {
        return Json.MAPPER.createObjectNode().put("jsonrpc", "2.0");
    }

    static ObjectNode failure(@Nullable JsonNode id, int code, String why) {
        ObjectNode reply = envelope().set("id", id);
        reply.putObject("error").put("code", code).put("message", why);
        return reply;
    }

    static ObjectNode failure(@Nullable JsonNode id, McpException refusal) {
        return envelope().set("id", id).set("error", Json.MAPPER.valueToTree(refusal.error()));
    }
}
