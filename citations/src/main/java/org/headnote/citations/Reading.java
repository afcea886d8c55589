package org.headnote.citations;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every citation in a text, in order, and the distinct authorities to which they point. */
public record Reading(List<Mention> mentions, List<Cited> authorities) {
    /** {@code home} is the writer's country, which settles shared abbreviations. The time taken is linear in the text. */
    public static Reading of(String text, @Nullable Country home) {
        return of(text, home, null);
    }

    /** For a judgment, whose {@code title} names its own parties: they are not the cases that share their names. */
    public static Reading of(String text, @Nullable Country home, @Nullable String title) {
        var starts = new Starts(text, false);
        List<FullCitation> full = CitationFinder.mentions(text, starts, home, false);
        List<Found> laws = Legislation.find(text, starts, home, full);
        var found = new ArrayList<>(
                ShortForms.resolve(text, starts, title, NamedCases.add(text, starts, full, title), laws));
        found.sort(Comparator.comparingInt(Found::start));

        var indexes = new LinkedHashMap<Cited, Integer>();
        var mentions = new ArrayList<Mention>(found.size());
        for (Found one : found) {
            Cited cited = one.cited();
            mentions.add(new Mention(
                    one.start(),
                    one.end(),
                    one.kind(),
                    one.form(),
                    cited == null ? Mention.UNRESOLVED : indexes.computeIfAbsent(cited, _ -> indexes.size()),
                    one.pinpoint(),
                    one.full()));
        }
        return new Reading(mentions, List.copyOf(indexes.keySet()));
    }
}
