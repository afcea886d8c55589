package org.headnote.research.bibliography;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.research.Referee;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Where one bibliography is stored: a record for each entry, and a small register that hands out the keys. A key is taken
 * before its entry is written, so a write that is cut short leaves at worst a key with no entry, which the next try fills.
 */
final class Cards {
    static final int MOST = 20_000;

    private static final int FORMAT = 1;
    private static final String KIND = "bibliography";

    /** A key, with short hashes of what identifies its authority. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Slot(String key, String neutral, String reported, String url, String full) {
        static Slot of(String key, Entry entry) {
            Referee.Claim claim = entry.claim();
            return new Slot(
                    key,
                    mark(claim.neutral() == null ? null : Referee.key(claim.neutral())),
                    mark(claim.reported() == null ? null : Referee.key(claim.reported())),
                    // An Act's sections share its address.
                    mark(
                            entry.provision()
                                            .filter(cited -> !cited.levels().isEmpty())
                                            .isPresent()
                                    ? null
                                    : claim.url()),
                    mark(entry.aglc4Full()));
        }

        private static String mark(@Nullable String text) {
            return text == null
                    ? ""
                    : Long.toUnsignedString(
                            Hashing.sha256().hashString(text, UTF_8).asLong() >>> 8, 36);
        }

        /** Two neutral citations are two decisions, whatever address was given for them. */
        boolean isSameAs(Slot other) {
            if (!neutral.isEmpty() && !other.neutral.isEmpty()) {
                return neutral.equals(other.neutral);
            }
            if (!reported.isEmpty() && !other.reported.isEmpty()) {
                return reported.equals(other.reported);
            }
            return full.equals(other.full) || (!url.isEmpty() && url.equals(other.url));
        }

        Slot named(String name) {
            return new Slot(name, neutral, reported, url, full);
        }
    }

    private record Register(int format, List<Slot> slots) {
        Register {
            requireKnown(format);
        }
    }

    private record Card(int format, Entry entry) {
        Card {
            requireKnown(format);
        }
    }

    private final Records records;
    private final String name;

    Cards(Records records, String user, String project) {
        this.records = records;
        name = hash(Json.MAPPER.writeValueAsString(List.of(user, project)));
    }

    private static void requireKnown(int format) {
        if (format != FORMAT) {
            throw new Unavailable(
                    "the bibliography is in format %d, from a newer Headnote: upgrade to use it".formatted(format));
        }
    }

    private static <T> T read(Records.Stored stored, Class<T> type) {
        try {
            return Json.MAPPER.readValue(stored.json(), type);
        } catch (JacksonException e) {
            throw e.getCause() instanceof Unavailable newer
                    ? newer
                    : new Unavailable("the stored bibliography cannot be read");
        }
    }

    private static String hash(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }

    private String address(String key) {
        return name + "/" + hash(key).substring(0, 32);
    }

    private Optional<Records.Stored> register() {
        return Optional.ofNullable(records.get(KIND, List.of(name)).get(name));
    }

    boolean exists() {
        return register().isPresent();
    }

    /** In the order in which they were added. */
    List<String> keys() {
        return register().stream()
                .flatMap(stored -> read(stored, Register.class).slots().stream())
                .map(Slot::key)
                .toList();
    }

    Optional<Entry> find(String key) {
        return load(List.of(key)).findFirst();
    }

    Stream<Entry> load(List<String> keys) {
        return Lists.partition(keys, 200).stream().flatMap(batch -> {
            List<String> addresses = batch.stream().map(this::address).toList();
            Map<String, Records.Stored> found = records.get(KIND, addresses);
            return addresses.stream()
                    .filter(found::containsKey)
                    .map(address ->
                            read(requireNonNull(found.get(address)), Card.class).entry());
        });
    }

    /** Changes the slots, by key, and starts again if another process gets in first. */
    <T> T rearrange(Function<Map<String, Slot>, T> change) {
        while (true) {
            Optional<Records.Stored> stored = register();
            List<Slot> before =
                    stored.map(held -> read(held, Register.class).slots()).orElse(List.of());
            var slots = new LinkedHashMap<String, Slot>();
            before.forEach(slot -> slots.put(slot.key(), slot));
            T result = change.apply(slots);
            List<Slot> after = List.copyOf(slots.values());
            if (after.size() > MOST) {
                throw new IllegalArgumentException(
                        "a bibliography holds up to %,d entries: remove some first".formatted(MOST));
            }
            if (after.equals(before)
                    || records.compareAndSet(
                                    KIND,
                                    List.of(new Records.Update(
                                            name,
                                            Json.MAPPER.writeValueAsString(new Register(FORMAT, after)),
                                            stored.map(Records.Stored::revision).orElse(0L))))
                            .isEmpty()) {
                return result;
            }
        }
    }

    Entry change(String key, Function<Optional<Entry>, Entry> change) {
        return requireNonNull(
                change(List.of(key), (_, held) -> change.apply(held)).get(key));
    }

    Map<String, Entry> change(List<String> keys, BiFunction<String, Optional<Entry>, Entry> change) {
        var written = new HashMap<String, Entry>();
        for (List<String> batch : Lists.partition(keys, 200)) {
            for (List<String> left = batch; !left.isEmpty(); ) {
                Map<String, Records.Stored> found =
                        records.get(KIND, left.stream().map(this::address).toList());
                var updates = new ArrayList<Records.Update>();
                for (String key : left) {
                    Optional<Records.Stored> held = Optional.ofNullable(found.get(address(key)));
                    Entry entry = change.apply(
                            key, held.map(stored -> read(stored, Card.class).entry()));
                    entry.requireFits();
                    String json = Json.MAPPER.writeValueAsString(new Card(FORMAT, entry));
                    written.put(key, entry);
                    updates.add(new Records.Update(
                            address(key),
                            json,
                            held.map(Records.Stored::revision).orElse(0L)));
                }
                Set<String> refused = records.compareAndSet(KIND, updates);
                left = left.stream()
                        .filter(key -> refused.contains(address(key)))
                        .toList();
            }
        }
        return written;
    }

    void remove(String key) {
        records.delete(KIND, List.of(address(key)));
        rearrange(slots -> Optional.ofNullable(slots.remove(key)));
    }

    /** Runs {@code work} unless it has been finished for this stamp. */
    void once(String stamp, Runnable work) {
        String address = name + "/imported";
        String mark = '"' + hash(stamp) + '"';
        if (records.get(KIND, List.of(address)).values().stream()
                .noneMatch(stored -> stored.json().equals(mark))) {
            work.run();
            records.put(KIND, address, mark);
        }
    }
}
