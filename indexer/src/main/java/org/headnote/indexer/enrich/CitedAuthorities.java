package org.headnote.indexer.enrich;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Mention;
import org.headnote.citations.Series;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/** Gathers a document's mentions into one authority for each case that it cites. */
record CitedAuthorities(
        List<EnrichedDocument.Reference> references, List<EnrichedDocument.CitedAuthority> authorities) {
    private static final int LONGEST_RANGE = 100;
    private static final int MOST_CITATIONS = 16;
    private static final int NEARBY = 300;
    private static final List<String> DISOWNING = List.of(
            "fictitious",
            "non-existent",
            "nonexistent",
            "not exist",
            "hallucinat",
            "no such case",
            "fake",
            "bogus",
            "fabricated");

    private static final class Gathered {
        final Map<String, Citation> citations = new LinkedHashMap<>();

        @Nullable
        String name;

        @Nullable
        Gathered mergedInto;

        int year;
        boolean disowned;
        int index = -1;

        Gathered root() {
            return mergedInto == null ? this : mergedInto.root();
        }

        /** One slip in a parallel citation must not make two cases one. */
        boolean accepts(Collection<Citation> others, @Nullable String otherName) {
            if (citations
                    .keySet()
                    .containsAll(others.stream().map(Citation::key).toList())) {
                return true;
            }
            return citations.size() < MOST_CITATIONS
                    && others.stream()
                            .allMatch(other -> citations.values().stream()
                                    .allMatch(held -> CitationFinder.canBeOneCase(held, other)))
                    && (name == null || otherName == null || CaseName.of(name).agreesWith(CaseName.of(otherName)));
        }

        void add(Collection<Citation> others, @Nullable String otherName) {
            others.forEach(other -> citations.merge(
                    other.key(), other, (held, fresh) -> held.year() == 0 && fresh.year() != 0 ? fresh : held));
            if (otherName != null && (name == null || (!CaseName.isFormal(name) && CaseName.isFormal(otherName)))) {
                name = otherName;
            }
        }
    }

    static CitedAuthorities of(String text, List<Mention> mentions, Particulars own) {
        Set<String> ownKeys = Set.copyOf(Cite.keys(own.citations()));
        List<Mention> others = mentions.stream()
                .filter(mention -> mention.citations().stream().noneMatch(citation -> ownKeys.contains(citation.key())))
                .toList();
        var byKey = new HashMap<String, Gathered>();
        List<Gathered> gathered =
                others.stream().map(mention -> gather(mention, byKey)).toList();
        for (int i = 0; i < others.size(); i++) {
            Gathered authority = gathered.get(i).root();
            authority.disowned |= isDisowned(text, others.get(i));
            authority.year = authority.year == 0 ? others.get(i).decided() : authority.year;
        }

        var authorities = new ArrayList<EnrichedDocument.CitedAuthority>();
        var references = new ArrayList<EnrichedDocument.Reference>();
        for (int i = 0; i < others.size(); i++) {
            Gathered authority = gathered.get(i).root();
            if (authority.index < 0) {
                authority.index = authorities.size();
                authorities.add(new EnrichedDocument.CitedAuthority(
                        authority.name,
                        authority.citations.values().stream().map(Cite::of).toList(),
                        authority.year,
                        authority.disowned));
            }
            Mention mention = others.get(i);
            // A report that has no paragraph numbers is pinpointed by page.
            boolean paged = mention.citations().getFirst().series().form() == Series.Form.AMERICAN
                    && mention.pinpoint().paragraphs().isEmpty();
            List<Integer> paragraphs = (paged
                            ? mention.pinpoint().pages()
                            : mention.pinpoint().paragraphs())
                    .stream()
                            .flatMap(range -> IntStream.rangeClosed(
                                            range.first(), Math.min(range.last(), range.first() + LONGEST_RANGE))
                                    .boxed())
                            .distinct()
                            .toList();
            references.add(new EnrichedDocument.Reference(
                    mention.start(),
                    mention.end(),
                    authority.index,
                    mention.pinpoint().text(),
                    paragraphs));
        }
        return new CitedAuthorities(references, authorities);
    }

    private static Gathered gather(Mention mention, Map<String, Gathered> byKey) {
        Gathered home = null;
        for (Citation citation : mention.citations()) {
            Gathered known = byKey.get(citation.key());
            Gathered held = known == null ? null : known.root();
            if (held == null || held.equals(home)) {
                continue;
            }
            if (home == null && held.accepts(mention.citations(), mention.name())) {
                home = held;
            } else if (home != null && home.accepts(held.citations.values(), held.name)) {
                home.add(held.citations.values(), held.name);
                held.mergedInto = home;
            }
        }
        Gathered authority = home == null ? new Gathered() : home;
        authority.add(mention.citations(), mention.name());
        mention.citations().forEach(citation -> byKey.putIfAbsent(citation.key(), authority));
        return authority;
    }

    /** Sanctions orders quote invented citations in order to say that they are invented. */
    private static boolean isDisowned(String text, Mention mention) {
        String around = text.substring(
                        Math.max(0, mention.start() - NEARBY), Math.min(text.length(), mention.end() + NEARBY))
                .toLowerCase(Locale.ROOT);
        return DISOWNING.stream().anyMatch(around::contains);
    }
}
