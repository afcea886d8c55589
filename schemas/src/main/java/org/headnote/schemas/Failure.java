package org.headnote.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that could not be ingested, kept so that it can be tried again.
 *
 * @param original which original it is, if it got far enough to be stored
 * @param content the record as it was met; empty if the fault is in the file as a whole, or came after reading
 */
@SuppressWarnings("ArrayRecordComponent") // Contents are large, and are never compared.
public record Failure(
        String id,
        Stage stage,
        Origin origin,
        String cause,
        long failedAt,
        @Nullable Stamp original,
        byte[] content) {
    public record Stamp(String key, long version, Format format) {}

    public enum Stage {
        SOURCE,
        READ,
        INDEX
    }

    public static Failure inSource(Origin origin, String cause, byte[] content) {
        return new Failure(idOf(origin.text()), Stage.SOURCE, origin, cause, System.currentTimeMillis(), null, content);
    }

    public static Failure of(Stamp original, Origin origin, Stage stage, String cause) {
        return new Failure(
                idOf(original.key()), stage, origin, cause, System.currentTimeMillis(), original, new byte[0]);
    }

    /** Stable, so that failing again replaces the earlier failure. */
    public static String idOf(String keyOrPlace) {
        return UUID.nameUUIDFromBytes(keyOrPlace.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(16);
    }

    public Failure withContent(byte[] bytes) {
        return new Failure(id, stage, origin, cause, failedAt, original, bytes);
    }

    public Failure withoutContent() {
        return withContent(new byte[0]);
    }

    public Optional<Original> asOriginal() {
        return Optional.ofNullable(original)
                .filter(_ -> content.length > 0)
                .map(stamp -> new Original(stamp.key(), stamp.version(), stamp.format(), origin, content));
    }
}
