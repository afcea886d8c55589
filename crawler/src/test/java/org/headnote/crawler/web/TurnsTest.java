package org.headnote.crawler.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.headnote.store.LocalStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurnsTest {
    @Test
    void noStretchOfTimeHoldsMoreThanItsLimit(@TempDir Path folder) throws IOException {
        var random = new Random(7);
        var now = new AtomicLong(1_800_000_000_000L);
        try (LocalStore store = LocalStore.open(folder)) {
            for (int round = 0; round < 4; round++) {
                List<Limit> limits = Limit.parse("%d/%ds, %d / m"
                        .formatted(1 + random.nextInt(4), 1 + random.nextInt(9), 5 + random.nextInt(10)));
                List<Turns.Gauge> gauges = limits.stream()
                        .map(limit -> new Turns.Gauge(limit.window().toString(), limit, 1, "full"))
                        .toList();
                var taken = new ArrayList<Long>();
                while (taken.size() < 40) {
                    try {
                        taken.add(new Turns(store.records(), "site" + round, () -> Instant.ofEpochMilli(now.get()))
                                .take(gauges));
                        now.addAndGet(random.nextInt(1500));
                    } catch (Trouble full) {
                        assertThat(full.until().toEpochMilli()).isBetween(now.get() + 1, now.get() + 61_200);
                        now.set(full.until().toEpochMilli());
                    }
                }
                for (Limit limit : limits) {
                    int most = (int) limit.most();
                    assertThat(IntStream.range(most, taken.size()))
                            .as("%s", limits)
                            .allMatch(i -> taken.get(i) - taken.get(i - most)
                                    >= limit.window().toMillis());
                }
            }
        }
    }
}
