package org.headnote.research;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.headnote.research.DraftCheck.Answer;
import org.headnote.research.DraftCheck.Checked;

/** Gathers the findings on a draft into one answer. */
final class DraftSummary {
    private DraftSummary() {}

    static Answer of(List<Checked> entries, boolean complete, Provenance provenance) {
        List<Checked> checked = merged(entries);
        List<Footprint.Count> verdicts =
                checked.stream().collect(groupingBy(Checked::verdict, TreeMap::new, counting())).entrySet().stream()
                        .map(count -> new Footprint.Count(
                                count.getKey().code(), count.getValue().intValue()))
                        .toList();
        String summary = (complete ? "" : "INCOMPLETE. ")
                + (checked.isEmpty()
                        ? "No citation was found in the draft."
                        : verdicts.stream()
                                        .map(count -> count.cases() + " " + count.of())
                                        .collect(joining(", "))
                                + "; %d with problems."
                                        .formatted(checked.stream()
                                                .filter(one -> !one.problems().isEmpty())
                                                .count()));
        return new Answer(summary, complete, verdicts, checked, provenance);
    }

    /** One case that the draft cites by two citations, never together, is still one authority. */
    private static List<Checked> merged(List<Checked> checked) {
        var byIdentity = new LinkedHashMap<Object, Checked>();
        for (Checked one : checked) {
            byIdentity.merge(
                    identity(one),
                    one,
                    (first, other) -> new Checked(
                            first.cited(),
                            first.line(),
                            first.verdict(),
                            first.id(),
                            first.title(),
                            first.citations(),
                            first.url(),
                            Stream.concat(first.problems().stream(), other.problems().stream())
                                    .distinct()
                                    .toList(),
                            Stream.concat(first.notes().stream(), other.notes().stream())
                                    .distinct()
                                    .toList(),
                            first.links()));
        }
        return List.copyOf(byIdentity.values());
    }

    static Object identity(Checked one) {
        return one.id() == null ? one : List.of(one.id(), one.citations());
    }
}
