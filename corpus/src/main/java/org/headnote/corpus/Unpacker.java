package org.headnote.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.store.ByteArrayDataInput;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link Packer} wrote. */
final class Unpacker {
    private final byte[] bytes;
    private final ByteArrayDataInput in;

    Unpacker(byte[] bytes) {
        this.bytes = bytes;
        in = new ByteArrayDataInput(bytes);
    }

    long longNumber() {
        try {
            return in.readZLong();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int number() {
        return (int) longNumber();
    }

    boolean flag() {
        return longNumber() != 0;
    }

    String text() {
        int length = number();
        in.skipBytes(length);
        return new String(bytes, in.getPosition() - length, length, UTF_8);
    }

    @Nullable
    String optionalText() {
        return flag() ? text() : null;
    }

    <E extends Enum<E>> E constant(E[] constants) {
        return constants[number()];
    }

    <T> List<T> list(Function<Unpacker, T> reader) {
        int size = number();
        if (size < 2) {
            return size == 0 ? List.of() : List.of(reader.apply(this));
        }
        var values = new ArrayList<T>(size);
        while (values.size() < size) {
            values.add(reader.apply(this));
        }
        return values;
    }
}
