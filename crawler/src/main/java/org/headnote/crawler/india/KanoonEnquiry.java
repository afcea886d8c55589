package org.headnote.crawler.india;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Provision;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.Fields;
import org.headnote.readers.kanoon.KanoonReader;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Dates;

/** Answers one live question from IndiaKanoon, in a few paid calls. */
record KanoonEnquiry(KanoonApi api) {
    private static final int MOST_OPENED = 3;
    private static final int MOST_PAGES = 3;
    private static final Pattern PROVISION = Pattern.compile("(?:Section|Article) (\\S+) in (.+)");

    Asked.Offer answer(Wanted wanted) throws Trouble {
        return switch (wanted) {
            case Wanted.Address(var url) ->
                Asked.Offer.of(
                        Optional.of(api.document(KanoonApi.id(url.toString()).orElseThrow())));
            case Wanted.Case(var citation) -> Asked.Offer.of(reportedAt(citation));
            case Wanted.Named named -> named(named.name());
            case Wanted.Law law ->
                provision(law.provision(), KanoonQueries.of(law).orElseThrow());
            case Wanted.Citing(var citation) ->
                leads(hits(
                        reportedAt(citation)
                                .flatMap(found -> KanoonApi.id(found.name()))
                                .map(id -> "citedby:" + id)
                                .orElse(KanoonQueries.phrase(citation)),
                        2 * KanoonApi.HITS_TO_A_PAGE));
            case Wanted.Search search -> leads(hits(KanoonQueries.of(search).orElseThrow(), search.limit()));
        };
    }

    /** A search for a citation is crowded by the judgments that cite it, so only a document's own citations settle it. */
    private Optional<Found> reportedAt(Citation citation) throws Trouble {
        // IndiaKanoon lists reports as equivalent citations; a neutral citation is only in the text.
        List<String> queries = citation.court().isPresent()
                ? List.of(KanoonQueries.phrase(citation) + " sortby:leastrecent")
                : List.of(KanoonQueries.reportedAt(citation), KanoonQueries.phrase(citation) + " sortby:leastrecent");
        var opened = new HashSet<Long>();
        for (String query : queries) {
            List<KanoonApi.Hit> likely = api.search(query, 0).hits().stream()
                    .filter(hit ->
                            !opened.contains(hit.id()) && (states(hit, citation) || couldBeOf(hit, citation.year())))
                    .sorted(Comparator.comparing(hit -> !states(hit, citation)))
                    .limit(MOST_OPENED)
                    .toList();
            for (KanoonApi.Hit hit : likely) {
                opened.add(hit.id());
                Found found = api.document(hit.id());
                if (Cites.include(
                        Cite.texts(KanoonReader.read(Fields.parse(found.content()))
                                .particulars()
                                .citations()),
                        citation)) {
                    return Optional.of(found);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean states(KanoonApi.Hit hit, Citation citation) {
        return hit.citation() != null && Cites.include(List.of(hit.citation()), citation);
    }

    /** A judgment of a later year only cites the report. */
    private static boolean couldBeOf(KanoonApi.Hit hit, int year) {
        return hit.date() == null || year == 0 || Dates.firstDay(hit.date()) / 10_000 <= year + 1;
    }

    /** Every decision that fits is fetched or named, since one dispute has many. */
    private Asked.Offer named(String name) throws Trouble {
        CaseName wanted = CaseName.of(name);
        for (String field : List.of("title:", "")) {
            List<KanoonApi.Hit> hits = api.search(field + KanoonQueries.parties(name), 0).hits().stream()
                    .filter(hit -> wanted.abbreviates(CaseName.of(hit.name()))
                            || wanted.closelyAgreesWith(CaseName.of(hit.name())))
                    .toList();
            if (!hits.isEmpty()) {
                return opened(hits);
            }
        }
        return Asked.Offer.NOTHING;
    }

    private Asked.Offer provision(Provision provision, String query) throws Trouble {
        return opened(api.search(query, 0).hits().stream()
                .filter(hit -> isOf(hit.title(), provision))
                .toList());
    }

    private static boolean isOf(String title, Provision provision) {
        Matcher part = PROVISION.matcher(title);
        if (!part.matches()) {
            return provision.levels().isEmpty() && provision.enactment().couldBe(Cites.enactment(title, null));
        }
        return provision.levels().size() == 1
                && provision.enactment().couldBe(Cites.enactment(part.group(2), null))
                && provision
                        .levels()
                        .getFirst()
                        .key()
                        .equals(new Provision.Level(
                                        provision.levels().getFirst().unit(), part.group(1))
                                .key());
    }

    private Asked.Offer opened(List<KanoonApi.Hit> hits) throws Trouble {
        var documents = new ArrayList<Found>();
        for (KanoonApi.Hit hit : hits.stream().limit(MOST_OPENED).toList()) {
            documents.add(api.document(hit.id()));
        }
        return new Asked.Offer(
                documents, leads(hits.subList(documents.size(), hits.size())).leads());
    }

    private List<KanoonApi.Hit> hits(String query, int limit) throws Trouble {
        var hits = new ArrayList<KanoonApi.Hit>();
        for (int page = 0;
                page < MOST_PAGES && hits.size() < limit && hits.size() == page * KanoonApi.HITS_TO_A_PAGE;
                page++) {
            hits.addAll(api.search(query, page).hits());
        }
        return hits.stream().limit(limit).toList();
    }

    private static Asked.Offer leads(List<KanoonApi.Hit> hits) {
        return new Asked.Offer(
                List.of(),
                hits.stream()
                        .map(hit -> new Asked.Lead(
                                hit.name(),
                                hit.citation() == null ? List.of() : List.of(hit.citation()),
                                hit.court(),
                                hit.date(),
                                hit.url(),
                                Strings.emptyToNull(hit.snippet())))
                        .toList());
    }
}
