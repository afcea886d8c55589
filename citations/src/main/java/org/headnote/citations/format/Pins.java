package org.headnote.citations.format;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.headnote.citations.Citation;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.jspecify.annotations.Nullable;

/** Writes pinpoints. The styles differ in how many digits a range keeps, and in the names of units. */
final class Pins {
    private Pins() {}

    /** "421–5" with one digit kept, "421–25" with two. The teens always keep two. */
    static String pages(List<Pinpoint.Range> pages, int kept) {
        return pages.stream()
                .map(range -> range(range.first(), range.last(), kept))
                .collect(joining(", "));
    }

    private static String range(int first, int last, int kept) {
        String from = String.valueOf(first);
        String to = String.valueOf(last);
        int least = last % 100 / 10 == 1 ? Math.max(2, kept) : kept;
        int shared = 0;
        while (from.length() == to.length()
                && shared < to.length() - least
                && from.charAt(shared) == to.charAt(shared)) {
            shared++;
        }
        return first == last ? from : from + "–" + to.substring(shared);
    }

    static String paragraphs(List<Pinpoint.Range> paragraphs, String open, String close) {
        return paragraphs.stream()
                .map(range -> open
                        + range.first()
                        + close
                        + (range.last() == range.first() ? "" : "–" + open + range.last() + close))
                .collect(joining(", "));
    }

    static boolean several(List<Pinpoint.Range> ranges) {
        return ranges.size() > 1 || ranges.getFirst().last() > ranges.getFirst().first();
    }

    /** "42 [31]", as Australia and New Zealand write it. */
    static String commonwealth(Pinpoint pinpoint, int kept) {
        return joined(
                " ",
                pages(pinpoint.pages(), kept),
                paragraphs(pinpoint.paragraphs(), "[", "]"),
                pinpoint.detail().replace('-', '–'));
    }

    static String joined(String separator, @Nullable String... parts) {
        return Arrays.stream(parts)
                .filter(part -> part != null && !part.isEmpty())
                .collect(joining(separator));
    }

    static String unlessEmpty(String before, String text, String after) {
        return text.isEmpty() ? "" : before + text + after;
    }

    static String clauses(Citable.Decision decision) {
        return decision.clauses().stream().map(clause -> " (" + clause + ")").collect(joining());
    }

    /** "pt 3 div 2" or "ss 21–4, 30". {@code unit} names a unit, for one provision or several. */
    static String provisions(
            List<Citable.Statute.Pin> pins, BiFunction<Unit, Boolean, String> unit, String between, int kept) {
        var text = new StringBuilder();
        for (int i = 0; i < pins.size(); i++) {
            Citable.Statute.Pin pin = pins.get(i);
            List<Provision.Level> levels = pin.levels();
            String number = levels.getLast().number();
            if (i == 0 || !isSibling(pins.get(i - 1), pin)) {
                text.append(i == 0 ? "" : ", ");
                for (Provision.Level outer : levels.subList(0, levels.size() - 1)) {
                    text.append(joined(" ", unit.apply(outer.unit(), false), outer.number()))
                            .append(between);
                }
                text.append(joined(
                        " ",
                        unit.apply(levels.getLast().unit(), i + 1 < pins.size() && isSibling(pin, pins.get(i + 1))),
                        number + pin.subsections()));
            } else if (!pin.ranged()) {
                text.append(", ").append(number).append(pin.subsections());
            } else if (i + 1 == pins.size() || !pins.get(i + 1).ranged()) {
                int first = i;
                while (first > 0 && pins.get(first).ranged()) {
                    first--;
                }
                text.append(rangeEnd(pins.get(first).levels().getLast().number(), pin, kept));
            }
        }
        return text.toString();
    }

    private static boolean isSibling(Citable.Statute.Pin one, Citable.Statute.Pin other) {
        int depth = one.levels().size() - 1;
        return other.levels().size() == depth + 1
                && one.levels().subList(0, depth).equals(other.levels().subList(0, depth))
                && one.levels().getLast().unit() == other.levels().getLast().unit();
    }

    private static String rangeEnd(String first, Citable.Statute.Pin last, int kept) {
        String number = last.levels().getLast().number();
        if (number.equals(first) && !last.subsections().isEmpty()) {
            return "–" + last.subsections().substring(last.subsections().lastIndexOf('('));
        }
        return (first + number).matches("\\d{2,9}")
                ? range(Integer.parseInt(first), Integer.parseInt(number), kept).substring(first.length())
                : "–" + number + last.subsections();
    }

    /** The pinpoint without pages that belong to some other report than the one being cited. */
    static Pinpoint in(Citation cited, Citable.Decision decision, Consumer<String> warn) {
        Pinpoint pinpoint = decision.pinpoint();
        Citation pagedIn = decision.pagedIn();
        if (pinpoint.pages().isEmpty()
                || (pagedIn == null
                        ? !cited.series().numbersDecisions()
                        : pagedIn.key().equals(cited.key()))) {
            return pinpoint;
        }
        warn.accept("The page given is not a page of %s, so it is left out.".formatted(cited.text()));
        return new Pinpoint(List.of(), pinpoint.paragraphs(), "");
    }

    static String date(String date, String pattern) {
        return date.length() < 10
                ? date.substring(0, 4)
                : LocalDate.parse(date).format(DateTimeFormatter.ofPattern(pattern, Locale.US));
    }
}
