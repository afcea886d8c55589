package org.headnote.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.lucene.store.ByteArrayDataOutput;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/** Writes a payload's values. {@link Unpacker} reads them back in the same order. */
final class Packer {
    private byte[] bytes = new byte[256];
    private final ByteArrayDataOutput out = new ByteArrayDataOutput(bytes);

    private ByteArrayDataOutput room(int more) {
        int position = out.getPosition();
        bytes = ArrayUtil.grow(bytes, position + more);
        out.reset(bytes, position, bytes.length - position);
        return out;
    }

    void number(long value) {
        try {
            room(Long.BYTES + 2).writeZLong(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void flag(boolean value) {
        number(value ? 1 : 0);
    }

    void text(String value) {
        byte[] encoded = value.getBytes(UTF_8);
        number(encoded.length);
        room(encoded.length).writeBytes(encoded, 0, encoded.length);
    }

    void optionalText(@Nullable String value) {
        optional(value, Packer::text);
    }

    @SuppressWarnings("EnumOrdinal") // A test holds the order still for as long as the index's format is.
    void constant(Enum<?> value) {
        number(value.ordinal());
    }

    <T> void optional(@Nullable T value, BiConsumer<Packer, T> writer) {
        flag(value != null);
        if (value != null) {
            writer.accept(this, value);
        }
    }

    <T> void list(List<T> values, BiConsumer<Packer, T> writer) {
        number(values.size());
        for (T value : values) {
            writer.accept(this, value);
        }
    }

    byte[] bytes() {
        return Arrays.copyOf(bytes, out.getPosition());
    }
}
