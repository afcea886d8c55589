package org.headnote.crawler.jade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The objects in a reply, whose array is {@code [tokens, [each object's class], [strings], flags, version]}.
 *
 * <p>Tokens run from last to first: the values of boxed objects in the objects' order, and then every object's fields. A field of -n
 * is object n, a string is its number, and 0 is null. jade does not publish its classes' fields, so a record is known by its shape.
 */
final class Payload {
    static final String OK = "//OK";
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789$_";
    private static final Set<String> BOXED_LONGS = Set.of("Long", "Date", "Timestamp");

    private final List<Object> tokens;
    private final List<String> strings;
    private final List<String> classes = new ArrayList<>();
    private final Map<Integer, Long> boxed = new HashMap<>();

    /** Takes a reply that starts with {@link #OK}. */
    Payload(String reply) {
        List<Object> all = Script.array(reply, OK.length()).reversed();
        if (all.size() < 4
                || !(all.get(2) instanceof List<?> table)
                || !(all.get(3) instanceof List<?> objects)
                || !table.stream().allMatch(String.class::isInstance)) {
            throw new IllegalArgumentException("the reply lacks its tables of objects and strings");
        }
        tokens = all.subList(4, all.size());
        strings = table.stream().map(String.class::cast).toList();
        var names = new HashMap<Integer, String>();
        Iterator<Object> longs =
                tokens.stream().filter(String.class::isInstance).iterator();
        for (Object object : objects) {
            if (!(object instanceof Integer number) || number < 1 || number > strings.size()) {
                throw new IllegalArgumentException("an object in the reply has no class");
            }
            classes.add(names.computeIfAbsent(number, _ -> simpleName(strings.get(number - 1))));
            if (BOXED_LONGS.contains(classes.getLast()) && longs.hasNext()) {
                boxed.put(classes.size(), decode((String) longs.next()));
            }
        }
    }

    private static String simpleName(String signature) {
        String name = signature.substring(Math.max(signature.lastIndexOf('.'), signature.lastIndexOf('$')) + 1);
        return name.contains("/") ? name.substring(0, name.indexOf('/')) : name;
    }

    /** A long as GWT writes it. */
    static String encode(long value) {
        var digits = new StringBuilder();
        long rest = value;
        do {
            digits.append(DIGITS.charAt((int) (rest & 63)));
            rest >>>= 6;
        } while (rest != 0);
        return digits.reverse().toString();
    }

    static long decode(String digits) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = DIGITS.indexOf(digits.charAt(i));
            if (digit < 0) {
                throw new IllegalArgumentException("the reply has a malformed number");
            }
            value = (value << 6) | digit;
        }
        return value;
    }

    List<String> strings() {
        return strings;
    }

    /** Each object's class, without its package. The first is the reply's own. */
    List<String> classes() {
        return classes;
    }

    void require(String root) {
        if (!isA(1, root)) {
            throw new IllegalArgumentException("the reply is not a " + root);
        }
    }

    boolean isA(int object, String name) {
        return object > 0 && object <= classes.size() && classes.get(object - 1).equals(name);
    }

    IntStream places() {
        return IntStream.range(0, tokens.size());
    }

    private @Nullable Object token(int place) {
        return place >= 0 && place < tokens.size() ? tokens.get(place) : null;
    }

    boolean isNull(int place) {
        return token(place) instanceof Integer number && number == 0;
    }

    int number(int place) {
        return token(place) instanceof Integer number ? number : 0;
    }

    /** The object at a place; 0 if there is none of this class. */
    int object(int place, String name) {
        return isA(-number(place), name) ? -number(place) : 0;
    }

    Optional<String> string(int place) {
        int number = number(place);
        return number > 0 && number <= strings.size() ? Optional.of(strings.get(number - 1)) : Optional.empty();
    }

    /** A long, boxed or not; 0 if there is none. */
    long id(int place) {
        return token(place) instanceof String digits ? decode(digits) : boxed.getOrDefault(object(place, "Long"), 0L);
    }
}
