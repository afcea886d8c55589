package org.headnote.store.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.headnote.schemas.Avro;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Referral;
import org.headnote.schemas.Topic;
import org.headnote.store.Packing;
import org.headnote.store.Unavailable;

/** Messages too large for a topic, kept in a folder that every worker shares. */
public final class Parcels {
    private static final int LARGEST_MESSAGE = 1 << 20;

    private final ClusterSettings settings;

    Parcels(ClusterSettings settings) {
        this.settings = settings;
    }

    /** The message itself if it is small; otherwise the referral, once the message is safely on disk. */
    public byte[] wrap(Topic topic, String key, byte[] message, Referral referral) {
        if (message.length <= LARGEST_MESSAGE) {
            return message;
        }
        keep(topic, key, referral.version(), message);
        return Avro.REFERRAL.write(referral);
    }

    public void keep(Topic topic, String key, long version, byte[] message) {
        try {
            Path folder = Files.createDirectories(folder(topic, key));
            Path partial = folder.resolve(version + "." + UUID.randomUUID());
            Files.write(partial, Packing.pack(message), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Files.move(partial, folder.resolve(String.valueOf(version)), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new Unavailable("the shared folder cannot be written: " + Causes.of(e), e);
        }
    }

    public byte[] unwrap(Topic topic, String key, byte[] message) {
        return Avro.REFERRAL.wrote(message)
                ? kept(topic, key, Avro.REFERRAL.read(message).version())
                : message;
    }

    public byte[] kept(Topic topic, String key, long version) {
        try {
            return Packing.unpack(Files.readAllBytes(folder(topic, key).resolve(String.valueOf(version))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Deletes a key's parcels up to and including a version. */
    public void discard(Topic topic, String key, long through) {
        Path folder = folder(topic, key);
        try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.toList()) {
                if (Long.parseLong(PathUtils.getBaseName(file)) <= through) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new Unavailable("the shared folder cannot be cleared: " + Causes.of(e), e);
        }
    }

    /** The path comes from a hash, so no message can name a file elsewhere. */
    private Path folder(Topic topic, String key) {
        String hash = Hashing.sha256().hashString(key, UTF_8).toString();
        return settings.sharedFolder()
                .resolve(topic.under(settings.prefix()), hash.substring(0, 2), hash.substring(2, 32));
    }
}
