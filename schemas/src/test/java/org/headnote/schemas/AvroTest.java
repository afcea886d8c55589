package org.headnote.schemas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AvroTest {
    private static final Origin ORIGIN = new Origin("in", "file", 3);

    @Test
    void aStoredOriginalKeepsItsBytes() {
        Original original = Avro.ORIGINAL.read(
                HexFormat.of().parseHex("c3014f6ff31104e9d71e0e706c61696e3a610e084f414c4304696e0866696c6506040102"));
        assertThat(original)
                .usingRecursiveComparison()
                .isEqualTo(new Original("plain:a", 7, Format.OALC, ORIGIN, new byte[] {1, 2}));
    }

    @Test
    void anyFailureComesBackWhole() {
        var random = new Random(1);
        for (int i = 0; i < 200; i++) {
            var content = new byte[random.nextInt(5000)];
            random.nextBytes(content);
            Failure failure = random.nextBoolean()
                    ? Failure.inSource(ORIGIN, "é" + i, content)
                    : Failure.of(
                                    new Failure.Stamp("k" + i, random.nextLong(), Format.PLAIN_RECORD),
                                    ORIGIN,
                                    Failure.Stage.INDEX,
                                    "cause")
                            .withContent(content);
            assertThat(Avro.FAILURE.read(Avro.FAILURE.write(failure)))
                    .usingRecursiveComparison()
                    .isEqualTo(failure);
        }
    }

    @Test
    void anotherSchemaIsRefused() {
        byte[] message = Avro.REFERRAL.write(new Referral(1, ORIGIN, null));
        assertThatIllegalArgumentException().isThrownBy(() -> Avro.ORIGINAL.read(message));
    }
}
