package org.headnote.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void linesKeepTheirNumbersUnderAnyLineEnd() throws IOException {
        var random = new Random(2);
        for (String end : List.of("\n", "\r\n", "\r")) {
            List<String> written = random.ints(300, 0, 3000)
                    .mapToObj(length -> "é".repeat(length % 4 == 0 ? 0 : length))
                    .toList();
            byte[] file = String.join(end, written).getBytes(UTF_8);
            var lines = new Lines(new ByteArrayInputStream(file), 5000);
            int offset = -end.length();
            for (int i = 0; i < written.size(); i++) {
                offset += end.length() + written.get(i).getBytes(UTF_8).length;
                if (!written.get(i).isEmpty()) {
                    Lines.Line line = lines.next();
                    assertThat(lines.offset()).isEqualTo(offset);
                    assertThat(line.number()).isEqualTo(i + 1);
                    assertThat(line.tooLong()).isEqualTo(written.get(i).length() > 2500);
                    assertThat(new String(line.content(), UTF_8)).isEqualTo(line.tooLong() ? "" : written.get(i));
                }
            }
            assertThat(lines.next()).isNull();
            assertThat(lines.offset()).isEqualTo(file.length);
        }
    }
}
