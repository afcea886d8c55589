package org.headnote.crawler.au;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.headnote.schemas.Lines;
import org.junit.jupiter.api.Test;

class LineFeedTest {
    @Test
    void everyOffsetResumesWithTheNextLine() throws IOException {
        var random = new Random(7);
        List<String> written = IntStream.range(0, 40)
                .mapToObj(i -> i + "é".repeat(random.nextInt(i % 4 == 0 ? 70_000 : 50)))
                .toList();
        byte[] file = written.stream()
                .map(line -> line + List.of("\n", "\r\n", "\n\n").get(random.nextInt(3)))
                .collect(joining())
                .getBytes(UTF_8);
        int offset = 0;
        for (String line : written) {
            var feed = new LineFeed(new ByteArrayInputStream(file, offset, file.length), offset);
            assertThat(new String(
                            requireNonNull(new Lines(feed, 1 << 20).next()).content(), UTF_8))
                    .isEqualTo(line);
            offset = (int) feed.offset();
        }
    }
}
