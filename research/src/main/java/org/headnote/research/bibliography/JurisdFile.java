package org.headnote.research.bibliography;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.headnote.schemas.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads jurisd's {@code citations.json} into a bibliography. The file is never written. */
final class JurisdFile {
    private static final long LARGEST = 100_000_000;
    private static final Pattern KEY = Pattern.compile("[^\\s,{}%\\\\#\"]{1,200}");

    private JurisdFile() {}

    /** It is all read before anything is stored, so a bad file changes nothing. */
    static List<Entry> read(Path file) {
        JsonNode root;
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > LARGEST) {
                throw refusal(file, "it must be a file of up to 100 MB");
            }
            root = Json.MAPPER.readTree(file);
        } catch (IOException | JacksonException e) {
            throw refusal(
                    file,
                    e instanceof JacksonException bad && bad.getLocation() != null
                            ? "it is not JSON at line " + bad.getLocation().getLineNr()
                            : "it cannot be read");
        }
        if (!root.path("entries").isArray() || root.path("version").asInt(1) != 1) {
            throw refusal(file, "it needs version 1 and a list of entries");
        }
        var entries = new LinkedHashMap<String, Entry>();
        for (JsonNode node : root.path("entries")) {
            String which = "entry " + (entries.size() + 1);
            Entry entry;
            try {
                entry = Json.MAPPER.treeToValue(node, Entry.class);
            } catch (JacksonException e) {
                throw refusal(
                        file,
                        which + " has a bad "
                                + (e.getPath().isEmpty()
                                        ? "value"
                                        : e.getPath().getFirst().getPropertyName()));
            }
            if (!node.hasNonNull("citeKey")
                    || !node.hasNonNull("title")
                    || entry.title().isBlank()
                    || !KEY.matcher(entry.citeKey()).matches()) {
                throw refusal(file, which + " needs a title, and a citeKey that BibLaTeX can take");
            }
            entry.requireFits();
            if (entries.putIfAbsent(entry.citeKey(), entry) != null) {
                throw refusal(file, which + " repeats the key " + entry.citeKey());
            }
        }
        return List.copyOf(entries.values());
    }

    private static IllegalArgumentException refusal(Path file, String why) {
        return new IllegalArgumentException("%s was not imported: %s".formatted(file, why));
    }

    /** Returns the new key of each entry whose own key belongs to another authority. What is already stored prevails. */
    static Map<String, String> store(List<Entry> entries, Cards cards) {
        Set<String> reserved = entries.stream().map(Entry::citeKey).collect(toSet());
        List<Cards.Slot> wanted = entries.stream()
                .map(entry -> Cards.Slot.of(entry.citeKey(), entry))
                .toList();
        Map<String, Entry> placed = cards.rearrange(slots -> {
            var keys = new LinkedHashMap<String, Entry>();
            for (int i = 0; i < wanted.size(); i++) {
                Cards.Slot slot = wanted.get(i);
                String key = CiteKeys.from(slot.key())
                        .filter(next -> next.equals(slot.key()) || !(reserved.contains(next) || keys.containsKey(next)))
                        .filter(next -> slots.getOrDefault(next, slot).isSameAs(slot))
                        .findFirst()
                        .orElseThrow();
                slots.putIfAbsent(key, slot.named(key));
                keys.put(key, entries.get(i));
            }
            return keys;
        });
        cards.change(List.copyOf(placed.keySet()), (key, held) -> {
            Entry imported = requireNonNull(placed.get(key)).with(fields -> fields.put("citeKey", key));
            return held.map(ours -> ours.over(imported)).orElse(imported);
        });
        var renamed = new LinkedHashMap<String, String>();
        placed.forEach((key, entry) -> {
            if (!key.equals(entry.citeKey())) {
                renamed.put(entry.citeKey(), key);
            }
        });
        return renamed;
    }
}
