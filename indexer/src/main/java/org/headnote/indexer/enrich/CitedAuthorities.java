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
import org.headnote.citations.FullCitation;
import org.headnote.citations.History;
import org.headnote.citations.Mention;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.citations.Series;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;

/** A document's mentions and authorities as they are stored, without its references to itself. */
record CitedAuthorities(
        List<EnrichedDocument.Reference> references, List<CitedAuthority> authorities, List<Ruling> history) {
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
        return new CitedAuthorities(references, authorities, history(reading, indexes));
    }

    /** "Harlow, rev'd, Quill" reports what the second did to the first; "rev'g" reports the opposite. */
    private static List<Ruling> history(Reading reading, Map<Integer, Integer> indexes) {
        var rulings = new ArrayList<Ruling>();
        Mention earlier = null;
        for (Mention mention : reading.mentions()) {
            FullCitation full = mention.full();
            History history = full == null ? null : full.trimmings().history();
            Treatment treatment = history == null
                    ? null
                    : switch (history.step()) {
                        case AFFIRMED -> Treatment.AFFIRMED;
                        case REVERSED -> Treatment.REVERSED;
                        case VACATED -> Treatment.VACATED;
                        case OVERRULED -> Treatment.OVERRULED;
                        case ABROGATED -> Treatment.ABROGATED;
                        case MODIFIED, REVIEW -> null;
                    };
            if (history != null && treatment != null && earlier != null) {
                int first = indexes.getOrDefault(earlier.authority(), -1);
                int second = indexes.getOrDefault(mention.authority(), -1);
                if (first >= 0 && second >= 0 && first != second) {
                    rulings.add(new Ruling(
                            history.prior() ? second : first,
                            treatment,
                            history.partial(),
                            Ruling.Basis.REPORT,
                            history.prior() ? first : second,
                            earlier.start(),
                            mention.end()));
                }
            }
            // Each step of a history is about the first decision in it, and a citation in a parenthetical is no part of
            // it.
            if (full != null
                    && history == null
                    && (earlier == null
                            || mention.start()
                                    >= requireNonNull(earlier.full())
                                            .trimmings()
                                            .reach())) {
                earlier = mention;
            }
        }
        return rulings;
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
