package org.headnote.readers.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers every page, from the numbers that some have printed on them. */
final class Folios {
    private Folios() {}

    /** A cover sheet keeps its 0. If no page has a number, they are counted from 1. */
    static List<Integer> of(List<Integer> printed) {
        if (printed.stream().allMatch(number -> number == 0)) {
            return IntStream.rangeClosed(1, printed.size()).boxed().toList();
        }
        var numbers = new ArrayList<>(printed);
        for (int i = numbers.size() - 2; i >= 0; i--) {
            if (numbers.get(i) == 0) {
                numbers.set(i, Math.max(0, numbers.get(i + 1) - 1));
            }
        }
        return numbers;
    }

    /** A report's pages run on from those of the case before; a court counts from 1, and may start again for each judge. */
    static boolean areOwn(List<Integer> numbers) {
        return numbers.contains(1);
    }
}
