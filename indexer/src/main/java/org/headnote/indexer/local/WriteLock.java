package org.headnote.indexer.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.headnote.indexer.Progress;

/** Lets one process at a time write to a data folder. The system frees it however its holder ends. */
final class WriteLock implements Closeable {
    /** Past the holder's note, since on Windows a locked region cannot be read. */
    private static final long REGION = 1 << 20;

    private final FileChannel channel;

    WriteLock(Path dataFolder, Progress progress) throws IOException {
        channel = FileChannel.open(
                Files.createDirectories(dataFolder).resolve("write.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
        if (channel.tryLock(REGION, 1, false) == null) {
            var note = ByteBuffer.allocate(200);
            channel.read(note, 0);
            progress.say("Waiting for %s, which is writing to %s"
                    .formatted(note.position() == 0 ? "another process" : UTF_8.decode(note.flip()), dataFolder));
            channel.lock(REGION, 1, false);
        }
        channel.truncate(0)
                .write(
                        UTF_8.encode("process %d (since %s)"
                                .formatted(
                                        ProcessHandle.current().pid(),
                                        Instant.now().truncatedTo(ChronoUnit.SECONDS))),
                        0);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
