package org.headnote.citations;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spellings by their letters and digits alone, so that stops, spaces and case do not matter. */
final class Trie<T> {
    private char[] labels = new char[0];
    private final List<Trie<T>> children = new ArrayList<>(1);
    private List<T> values = List.of();

    List<T> values() {
        return values;
    }

    @Nullable
    Trie<T> child(char c) {
        for (int i = 0; i < labels.length; i++) {
            if (labels[i] == c) {
                return children.get(i);
            }
        }
        return null;
    }

    /** Where the trie stands after a spelling. */
    Trie<T> after(String spelling) {
        Trie<T> node = this;
        for (char c : Table.slug(spelling).toCharArray()) {
            Trie<T> next = node.child(c);
            if (next == null) {
                next = new Trie<>();
                node.labels = Arrays.copyOf(node.labels, node.labels.length + 1);
                node.labels[node.labels.length - 1] = c;
                node.children.add(next);
            }
            node = next;
        }
        return node;
    }

    void add(String spelling, T value) {
        Trie<T> node = after(spelling);
        node.values = Stream.concat(node.values.stream(), Stream.of(value)).toList();
    }

    /** Takes the longest spelling that ends with a word, and returns what was added under it. */
    List<T> take(Cursor cursor) {
        List<T> found = List.of();
        Trie<T> node = this;
        int end = cursor.at;
        for (int at = end; (node = node.child(Character.toLowerCase(cursor.charAt(at)))) != null; ) {
            at++;
            if (!node.values.isEmpty() && !Character.isLetter(cursor.charAt(at))) {
                found = node.values;
                end = at;
            }
            for (int passed = 0;
                    passed < 12 && (Cursor.isSpace(cursor.charAt(at)) || ".()-".indexOf(cursor.charAt(at)) >= 0);
                    passed++) {
                at++;
            }
        }
        cursor.at = end;
        return found;
    }
}
