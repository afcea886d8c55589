package org.headnote.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import org.headnote.schemas.Removal;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Removals as they travel from one data folder or cluster to another. */
record RemovalsFile(List<Removal> removals) {
    static String write(List<Removal> removals) {
        return Json.MAPPER.writeValueAsString(new RemovalsFile(removals));
    }

    /** The whole file is checked first, since a removal cannot be undone. */
    static List<Removal> read(Path file) throws IOException {
        String refusal = file + " is not a file from `headnote remove --export`";
        try (InputStream in = Files.newInputStream(file)) {
            JsonNode tree = Json.MAPPER.readTree(in);
            if (!tree.path("removals").isArray()
                    || !tree.path("removals").valueStream().allMatch(RemovalsFile::isWhole)) {
                throw new IllegalArgumentException(refusal);
            }
            return Json.MAPPER.treeToValue(tree, RemovalsFile.class).removals();
        } catch (JacksonException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    private static boolean isWhole(JsonNode removal) {
        return isText(removal.path("date"))
                && Stream.of("originals", "urls", "spared")
                        .allMatch(name -> isListOf(removal.path(name), RemovalsFile::isText))
                && isListOf(removal.path("citations"), cite -> isText(cite.path("key")) && isText(cite.path("text")));
    }

    private static boolean isListOf(JsonNode list, Predicate<JsonNode> test) {
        return list.isArray() && list.valueStream().allMatch(test);
    }

    private static boolean isText(JsonNode value) {
        return value.isString() && !value.asString().isBlank();
    }
}
