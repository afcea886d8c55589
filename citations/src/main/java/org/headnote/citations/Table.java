package org.headnote.citations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** A tab-separated table that ships inside a jar. */
public final class Table {
    private Table() {}

    public record Row(List<String> cells) {
        public String get(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        public List<String> list(int column) {
            return get(column).isEmpty() ? List.of() : List.of(get(column).split(";"));
        }

        <E extends Enum<E>> E get(int column, Class<E> type) {
            return Enum.valueOf(type, get(column).toUpperCase(Locale.ROOT));
        }
    }

    static List<Row> rows(String name) {
        return rows(Table.class, name);
    }

    public static List<Row> rows(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> new Row(List.of(line.split("\t"))))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A spelling without its case, spaces and punctuation, so that "F. 2d" and "F.2d" meet. */
    static String slug(String spelling) {
        var slug = new StringBuilder(spelling.length());
        for (int i = 0; i < spelling.length(); i++) {
            char c = spelling.charAt(i);
            if (Character.isLetterOrDigit(c) || c == '&') {
                slug.append(Character.toLowerCase(c));
            }
        }
        return slug.toString();
    }
}
