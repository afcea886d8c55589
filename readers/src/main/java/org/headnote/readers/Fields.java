package org.headnote.readers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A JSON object's fields, by names in any letter case. Blank and null both mean absent. */
public final class Fields {
    private final Map<String, JsonNode> byName = new HashMap<>();

    private Fields(JsonNode object) {
        object.properties()
                .forEach(field -> byName.put(field.getKey().strip().toLowerCase(Locale.ROOT), field.getValue()));
    }

    public static Fields parse(byte[] json) {
        JsonNode node;
        try {
            node = Json.MAPPER.readTree(json);
        } catch (JacksonException e) {
            String cause = String.valueOf(e.getOriginalMessage());
            throw new IllegalArgumentException(
                    cause.contains("UTF-8")
                            ? "not UTF-8 text: save the file as UTF-8"
                            : "not valid JSON: " + cause.lines().findFirst().orElse(""),
                    e);
        }
        if (!node.isObject()) {
            throw new IllegalArgumentException(
                    "not a JSON object: each line must hold one record, such as {\"id\": ..., \"title\": ..., \"text\": ...}");
        }
        return new Fields(node);
    }

    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** The value, with its own white space. */
    public @Nullable String text(String name) {
        JsonNode value = byName.get(name);
        return value == null ? null : scalar(name, value);
    }

    public @Nullable String optional(String name) {
        String text = text(name);
        return text == null ? null : text.strip();
    }

    public String requiredText(String name) {
        String text = text(name);
        if (text == null) {
            throw new IllegalArgumentException("the record has no \"%s\"".formatted(name));
        }
        return text;
    }

    public String required(String name) {
        return requiredText(name).strip();
    }

    /** A list of strings, or one string alone. */
    public List<String> strings(String name) {
        var strings = new ArrayList<String>();
        for (JsonNode value : values(name)) {
            String text = scalar(name, value);
            if (text != null) {
                strings.add(text.strip());
            }
        }
        return strings;
    }

    public List<Fields> objects(String name) {
        return values(name).stream().map(Fields::new).toList();
    }

    private List<JsonNode> values(String name) {
        JsonNode value = byName.get(name);
        if (value == null) {
            return List.of();
        }
        return value.isArray() ? List.copyOf(value.values()) : List.of(value);
    }

    private static @Nullable String scalar(String name, JsonNode value) {
        if (value.isContainer()) {
            throw new IllegalArgumentException("\"%s\" must be text, not a list or an object".formatted(name));
        }
        return value.isNull() || value.asString().isBlank() ? null : value.asString();
    }
}
