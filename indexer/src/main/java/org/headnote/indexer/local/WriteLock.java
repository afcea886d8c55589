package org.headnote.indexer.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.headnote.indexer.Progress;

/** Lets one process at a time write to a data folder. The system frees it however its holder ends. */
final class WriteLock implements Closeable {
    /** Past the holder's note, since on Windows a locked region cannot be read. */
    private static final long REGION = 1 << 20;

    private final FileChannel channel;

    private WriteLock(FileChannel channel) throws IOException {
        this.channel = channel;
        channel.truncate(0)
                .write(
                        UTF_8.encode("process %d (since %s)"
                                .formatted(
                                        ProcessHandle.current().pid(),
                                        Instant.now().truncatedTo(ChronoUnit.SECONDS))),
                        0);
    }

    private static FileChannel open(Path dataFolder) throws IOException {
        return FileChannel.open(
                Files.createDirectories(dataFolder).resolve("write.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
    }

    static Optional<WriteLock> ifFree(Path dataFolder) throws IOException {
        FileChannel channel = open(dataFolder);
        boolean taken;
        try {
            taken = channel.tryLock(REGION, 1, false) != null;
        } catch (OverlappingFileLockException e) {
            taken = false;
        }
        if (!taken) {
            channel.close();
        }
        return taken ? Optional.of(new WriteLock(channel)) : Optional.empty();
    }

    static WriteLock await(Path dataFolder, Progress progress) throws IOException {
        FileChannel channel = open(dataFolder);
        if (channel.tryLock(REGION, 1, false) == null) {
            var note = ByteBuffer.allocate(200);
            channel.read(note, 0);
            progress.say("Waiting for %s, which is writing to %s"
                    .formatted(note.position() == 0 ? "another process" : UTF_8.decode(note.flip()), dataFolder));
            channel.lock(REGION, 1, false);
        }
        return new WriteLock(channel);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
