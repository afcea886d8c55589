package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.citations.Mention;

/** A checked draft, with the places at which it cites each authority. The marks are in order, and never overlap. What was {@code identified} is by its id. */
public record MarkedDraft(String text, List<Mark> marks, DraftCheck.Answer answer, Map<String, Authority> identified) {
    /**
     * One citation in the text.
     *
     * @param authorities indexes into the answer's: several for "ss 5 and 7", and none if the draft does not show what is meant
     */
    public record Mark(int start, int end, List<Integer> authorities) {}

    static MarkedDraft of(
            String text,
            Map<Integer, List<Mention>> mentions,
            Map<Integer, DraftCheck.Checked> entries,
            DraftCheck.Answer answer,
            Map<String, Authority> identified) {
        var places = new HashMap<Object, Integer>();
        answer.authorities().forEach(checked -> places.put(DraftSummary.identity(checked), places.size()));
        var marks = new ArrayList<Mark>();
        for (Mention mention : mentions.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Mention::start))
                .toList()) {
            List<Integer> cited = Stream.ofNullable(entries.get(mention.authority()))
                    .map(entry -> requireNonNull(places.get(DraftSummary.identity(entry))))
                    .toList();
            if (marks.isEmpty() || marks.getLast().end() <= mention.start()) {
                marks.add(new Mark(mention.start(), mention.end(), cited));
            } else {
                Mark last = marks.removeLast();
                marks.add(new Mark(
                        last.start(),
                        Math.max(last.end(), mention.end()),
                        Stream.concat(last.authorities().stream(), cited.stream())
                                .distinct()
                                .toList()));
            }
        }
        return new MarkedDraft(text, marks, answer, identified);
    }
}
