package org.headnote.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalStoreTest {
    @TempDir
    Path folder;

    private static Original original(long version, String content) {
        return new Original(
                "plain:a", version, Format.PLAIN_RECORD, new Origin("in", "in", 1), content.getBytes(UTF_8));
    }

    @Test
    void anOlderOriginalNeverReplacesANewer() throws IOException {
        try (LocalStore store = LocalStore.open(folder)) {
            store.originals().append(List.of(original(1, "first"), original(3, "third"), original(2, "second")));
        }
        try (LocalStore store = LocalStore.open(folder)) {
            assertThat(store.originals().countAfter(0)).isOne();
            assertThat(store.originals().next(0).orElseThrow().original().content())
                    .asString(UTF_8)
                    .isEqualTo("third");
        }
    }

    @Test
    void dataFromANewerReleaseIsRefused() throws IOException {
        try (Database database = Database.durable(LocalStore.file(folder))) {
            database.write(sql -> sql.sql("PRAGMA user_version = 99").update());
        }
        assertThatIOException().isThrownBy(() -> LocalStore.open(folder)).withMessageContaining("upgrade Headnote");
    }
}
