package org.headnote.indexer.enrich;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.headnote.citations.Cited;
import org.headnote.citations.Mention;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.citations.Series;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Particulars;

/** A document's mentions and authorities as they are stored, without its references to itself. */
record CitedAuthorities(List<EnrichedDocument.Reference> references, List<CitedAuthority> authorities) {
    private static final int LONGEST_RANGE = 100;

    static CitedAuthorities of(String text, Particulars own) {
        Reading reading = Reading.of(text, own.country(), own.title());
        Set<String> ownKeys = Set.copyOf(Cite.keys(own.citations()));
        Map<Integer, List<Mention>> mentions = reading.mentions().stream().collect(groupingBy(Mention::authority));
        var witnesses = new Witnesses(text, own.title());

        var authorities = new ArrayList<CitedAuthority>();
        var indexes = new HashMap<>(Map.of(Mention.UNRESOLVED, Mention.UNRESOLVED));
        for (int i = 0; i < reading.authorities().size(); i++) {
            CitedAuthority authority = stored(reading.authorities().get(i), requireNonNull(mentions.get(i)), witnesses);
            if (authority.citations().stream().noneMatch(cite -> ownKeys.contains(cite.key()))) {
                indexes.put(i, authorities.size());
                authorities.add(authority);
            }
        }
        List<EnrichedDocument.Reference> references = reading.mentions().stream()
                .filter(mention -> indexes.containsKey(mention.authority()))
                .map(mention -> new EnrichedDocument.Reference(
                        mention.start(),
                        mention.end(),
                        mention.kind(),
                        requireNonNull(indexes.get(mention.authority())),
                        mention.pinpoint().text(),
                        places(mention, reading)))
                .toList();
        return new CitedAuthorities(references, authorities);
    }

    private static CitedAuthority stored(Cited cited, List<Mention> mentions, Witnesses witnesses) {
        return switch (cited) {
            case Cited.Case known ->
                new CitedAuthority(
                        known.name(),
                        mentions.stream()
                                .map(Mention::full)
                                .filter(Objects::nonNull)
                                .map(full -> full.trimmings().shortTitle())
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(null),
                        known.citations().stream().map(Cite::of).toList(),
                        known.year(),
                        null,
                        witnesses.of(mentions));
            case Provision provision ->
                new CitedAuthority(
                        provision.enactment().name() + provision.enactment().bracket(),
                        null,
                        List.of(new Cite(provision.text(), provision.key(), false)),
                        0,
                        CitedAuthority.Law.of(provision.enactment()),
                        witnesses.of(List.of()));
        };
    }

    private static List<String> places(Mention mention, Reading reading) {
        Pinpoint pinpoint = mention.pinpoint();
        if (pinpoint.isEmpty() || mention.authority() == Mention.UNRESOLVED) {
            return List.of();
        }
        if (!(reading.authorities().get(mention.authority()) instanceof Cited.Case cited)) {
            return List.of(pinpoint.detail());
        }
        // A report that has no paragraph numbers is pinpointed by page.
        boolean paged = pinpoint.paragraphs().isEmpty()
                && cited.citations().stream()
                        .anyMatch(citation -> citation.series().form() == Series.Form.AMERICAN);
        return (paged ? pinpoint.pages() : pinpoint.paragraphs())
                .stream()
                        .flatMap(range -> IntStream.rangeClosed(
                                        range.first(), Math.min(range.last(), range.first() + LONGEST_RANGE))
                                .mapToObj(String::valueOf))
                        .distinct()
                        .toList();
    }
}
