package org.headnote.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.headnote.citations.Enactment;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.jspecify.annotations.Nullable;

/** The legislation in the index, by enactment and by provision. */
public final class Statutebook {
    /** A provision, with the version that holds it and how well it matches. */
    public record Found(Head head, Section section, float score) {}

    private final Corpus corpus;
    private final Engine.View view;

    Statutebook(Corpus corpus, Engine.View view) {
        this.corpus = corpus;
        this.view = view;
    }

    /** Every document of every enactment that has one of these titles, whatever its year and place. */
    public List<Head> titled(Collection<Enactment> enactments) {
        return corpus.citedAs(enactments.stream().map(Enactment::key).collect(toSet()), Scope.EVERYTHING).stream()
                .filter(head -> head.details().statute() != null)
                .toList();
    }

    /** The provisions with this number, in any schedule. */
    public List<Found> numbered(Collection<Head> heads, Provision.Level level) {
        return at(heads, List.of(Keywords.provision(level)));
    }

    /** The provisions whose numbers start with any of these, as 6, 6A and 6.1 start with 6. */
    public List<Found> startingWith(Collection<Head> heads, List<Integer> numbers) {
        return at(heads, numbers.stream().map(Keywords::near).toList());
    }

    public List<Found> defining(Collection<Head> heads, String term) {
        return at(heads, List.of(Keywords.definition(term)));
    }

    private List<Found> at(Collection<Head> heads, List<String> places) {
        Map<String, Head> byOriginal = Maps.uniqueIndex(heads, Head::original);
        return corpus.load(Query.allOf(in(heads), new Query.AnyOf(Field.PLACE, places)), Payload::section).stream()
                .map(section -> new Found(requireNonNull(byOriginal.get(section.original())), section, 0))
                .sorted(READING_ORDER)
                .toList();
    }

    private static final Comparator<Found> READING_ORDER = Comparator.comparing(
                    (Found found) -> found.head().original())
            .thenComparingInt(found -> found.section().root().first());

    private static Query in(Collection<Head> heads) {
        return new Query.AnyOf(
                Field.PLACE,
                heads.stream().map(head -> Keywords.from(head.parent())).toList());
    }

    /** The provisions that best match, in one jurisdiction or in any. */
    public List<Found> search(Query words, @Nullable Jurisdiction jurisdiction, int limit) {
        Query provisions = Query.is(Field.SCOPE, Keywords.PROVISION);
        return best(
                jurisdiction == null
                        ? provisions
                        : Query.allOf(provisions, Query.is(Field.SCOPE, Keywords.jurisdiction(jurisdiction.code()))),
                words,
                limit);
    }

    /** The provisions that have none inside them. Their breadcrumbs give the rest. */
    public List<Found> innermost(Collection<Head> heads, int limit) {
        return searchIn(heads, Query.is(Field.SCOPE, Keywords.PROVISION), limit);
    }

    public List<Found> searchIn(Collection<Head> heads, Query words, int limit) {
        return best(in(heads), words, limit);
    }

    private List<Found> best(Query among, Query words, int limit) {
        Map<Section, Float> scores =
                view.first(new Query.Combined(List.of(among), List.of(words), 1), Engine.Order.BEST, limit).stream()
                        .collect(toMap(entry -> Payload.section(entry.payload()), Engine.Loaded::score, Math::max));
        Set<Section> sections = scores.keySet();
        Map<String, Head> heads = Maps.uniqueIndex(
                corpus.heads(new Query.AnyOf(
                        Field.ID, sections.stream().map(Section::original).collect(toSet()))),
                Head::original);
        var found = new ArrayList<Found>();
        for (Section section : sections) {
            Head head = heads.get(section.original());
            if (head != null && head.version() == section.version()) {
                found.add(new Found(head, section, requireNonNull(scores.get(section))));
            }
        }
        found.sort(Comparator.comparingDouble((Found one) -> -one.score()).thenComparing(READING_ORDER));
        return found;
    }
}
