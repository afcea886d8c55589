package org.headnote.mcp;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.headnote.schemas.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Reads a tool's arguments. An unknown one is refused, since a filter silently ignored would give a wrong answer. */
final class Arguments {
    private static final JsonMapper STRICT = Json.MAPPER
            .rebuild()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private Arguments() {}

    static <Q> Q read(JsonNode arguments, Class<Q> type) {
        if (!arguments.isObject()) {
            throw new IllegalArgumentException("the arguments must be a JSON object");
        }
        for (RecordComponent argument : type.getRecordComponents()) {
            if (!arguments.hasNonNull(argument.getName()) && !Schemas.isNullable(argument.getAnnotatedType())) {
                throw new IllegalArgumentException("the argument \"%s\" is required".formatted(argument.getName()));
            }
            if (arguments.get(argument.getName()) instanceof ArrayNode list
                    && list.valueStream().anyMatch(JsonNode::isNull)) {
                throw new IllegalArgumentException("the list \"%s\" must not hold null".formatted(argument.getName()));
            }
        }
        try {
            return STRICT.treeToValue(arguments, type);
        } catch (UnrecognizedPropertyException e) {
            throw new IllegalArgumentException(
                    "there is no argument \"%s\": use %s"
                            .formatted(
                                    Ascii.truncate(e.getPropertyName(), 60, "..."),
                                    Arrays.stream(type.getRecordComponents())
                                            .map(argument -> argument.getName())
                                            .collect(joining(", "))),
                    e);
        } catch (JacksonException e) {
            String name = e.getPath().isEmpty() ? "" : e.getPath().getFirst().getPropertyName();
            JsonNode schema = Schemas.ofRequest(type).path("properties").path(name);
            throw new IllegalArgumentException(
                    "the argument \"%s\" must be %s"
                            .formatted(
                                    name,
                                    schema.has("enum")
                                            ? "one of " + schema.get("enum")
                                            : "of type " + schema.path("type").asString()),
                    e);
        }
    }
}
