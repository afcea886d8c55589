package org.headnote.schemas;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.dataformat.avro.AvroFactory;
import tools.jackson.dataformat.avro.AvroMapper;
import tools.jackson.dataformat.avro.AvroSchema;

/** Avro's single-object encoding. Each message opens with its schema's fingerprint, which is its format version. */
public final class Avro<T> {
    private static final AvroMapper MAPPER = new AvroMapper(
            AvroFactory.builder().streamReadConstraints(Json.LIMITS).build());
    private static final int HEADER = 10;

    public static final Avro<Original> ORIGINAL = stored(Original.class);
    public static final Avro<Failure> FAILURE = stored(Failure.class);
    public static final Avro<Referral> REFERRAL = stored(Referral.class);

    private final byte[] header;
    private final ObjectWriter writer;
    private final ObjectReader reader;

    private Avro(Class<T> type, AvroSchema schema) {
        header = ByteBuffer.allocate(HEADER)
                .put((byte) 0xC3)
                .put((byte) 1)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(SchemaNormalization.parsingFingerprint64(schema.getAvroSchema()))
                .array();
        writer = MAPPER.writer(schema);
        reader = MAPPER.readerFor(type).with(schema);
    }

    /** What topics keep for good has a written schema, so that a change to a record cannot change it unnoticed. */
    private static <T> Avro<T> stored(Class<T> type) {
        try (InputStream in = requireNonNull(Avro.class.getResourceAsStream("stored-v1.avsc"))) {
            Schema all = new Schema.Parser().parse(in);
            return new Avro<>(type, new AvroSchema(all.getTypes().get(all.getIndexNamed(type.getName()))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a record that only passes between workers, and can be made again from its original. */
    public static <T> Avro<T> passing(Class<T> type) {
        return new Avro<>(type, MAPPER.schemaFor(type));
    }

    public byte[] write(T value) {
        var out = new ByteArrayOutputStream();
        out.writeBytes(header);
        writer.writeValue(out, value);
        return out.toByteArray();
    }

    public boolean wrote(byte[] message) {
        return message.length >= HEADER && Arrays.equals(header, 0, HEADER, message, 0, HEADER);
    }

    public T read(byte[] message) {
        if (!wrote(message)) {
            throw new IllegalArgumentException(
                    "the message is not Avro in a schema that this version of Headnote knows");
        }
        return reader.readValue(message, HEADER, message.length - HEADER);
    }
}
