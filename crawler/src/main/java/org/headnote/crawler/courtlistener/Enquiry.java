package org.headnote.crawler.courtlistener;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.sources.Asked.Lead;
import org.headnote.crawler.sources.Asked.Offer;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.Fields;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Json;
import org.headnote.schemas.Particulars;
import tools.jackson.databind.JsonNode;

/** Live questions to CourtListener. None takes more than four calls. */
record Enquiry(Api api) {
    /** One decision is often held twice. Different decisions on one page are only named, since choosing would be a guess. */
    Offer at(Citation citation) throws Trouble {
        List<JsonNode> clusters = api.lookUp(citation);
        // The service also answers with a case that merely runs over the page.
        List<JsonNode> exact =
                clusters.stream().filter(cluster -> isAt(cluster, citation)).toList();
        return decisions(exact) == 1
                ? whole(Collections.max(
                        exact,
                        Comparator.comparingInt(
                                cluster -> cluster.path("citation_count").asInt(0))))
                : new Offer(List.of(), clusters.stream().map(Enquiry::ofCluster).toList());
    }

    Offer byId(String id) throws Trouble {
        return switch (api.cluster(id)) {
            case Api.Fate.Held held -> whole(held.cluster());
            case Api.Fate.Removed _ ->
                throw Trouble.failed("CourtListener has removed this decision, as it does when a court seals one");
            case Api.Fate.Unknown _ -> Offer.NOTHING;
        };
    }

    Offer named(String name) throws Trouble {
        String words = words(name);
        List<JsonNode> hits =
                hits(includingUnpublished("caseName:(" + words + ")").query("order_by", "citeCount desc"));
        List<JsonNode> same = hits.stream()
                .filter(hit -> words(hit.path("caseName").asString()).equals(words))
                .toList();
        return same.size() == 1 ? byId(same.getFirst().path("cluster_id").asString()) : leads(hits);
    }

    /** The citation graph joins opinions, whose ids are not their clusters'. */
    Offer citing(Citation citation) throws Trouble {
        List<JsonNode> cited = api.lookUp(citation).stream()
                .filter(cluster -> isAt(cluster, citation))
                .toList();
        if (decisions(cited) > 1) {
            throw Trouble.failed("CourtListener has several decisions at " + citation.text());
        }
        var ids = new ArrayList<String>();
        for (JsonNode cluster : cited) {
            for (JsonNode opinion : cluster.path("sub_opinions")) {
                ids.add(Api.idIn(opinion.asString()));
            }
        }
        return leads(hits(includingUnpublished(
                        ids.isEmpty() ? '"' + citation.text() + '"' : "cites:(" + String.join(" OR ", ids) + ")")
                .query("order_by", "dateFiled desc")));
    }

    Offer search(Wanted.Search search) throws Trouble {
        Request request = query(search.words());
        String courts = courts(search);
        request = courts.isEmpty() ? request : request.query("court", courts);
        request = search.from() == null ? request : request.query("filed_after", search.from());
        request = search.to() == null ? request : request.query("filed_before", search.to());
        return leads(hits(request).stream().limit(search.limit()).toList());
    }

    private static String courts(Wanted.Search search) {
        Jurisdiction place = search.jurisdiction();
        return search.court() != null
                ? search.court().code()
                : place == null || place.codes().size() == 1
                        ? ""
                        : Court.in(Country.US).stream()
                                .filter(court -> court.jurisdiction().equals(place))
                                .map(Court::code)
                                .sorted()
                                .collect(joining(" "));
    }

    /** In lower case no word is an operator. */
    static String words(String name) {
        return Splitter.onPattern("[^\\p{L}\\p{N}']+")
                .omitEmptyStrings()
                .splitToStream(name.toLowerCase(Locale.ROOT).replace('’', '\''))
                .filter(word -> !word.matches("vs?"))
                .collect(joining(" "));
    }

    private static Request query(String words) {
        return Api.get("search/").query("type", "o").query("q", words);
    }

    private static Request includingUnpublished(String words) {
        return query(words).query("stat_Published", "on").query("stat_Unpublished", "on");
    }

    private List<JsonNode> hits(Request request) throws Trouble {
        List<JsonNode> hits = api.page(request).results();
        if (!hits.stream()
                .allMatch(hit ->
                        Stream.of("caseName", "cluster_id", "absolute_url").allMatch(hit::hasNonNull))) {
            throw Trouble.changed("a search result lacks its usual fields");
        }
        return hits;
    }

    private Offer whole(JsonNode cluster) throws Trouble {
        return Offer.of(Optional.of(api.decision(cluster, api.opinions(cluster))));
    }

    private static long decisions(List<JsonNode> clusters) {
        return clusters.stream()
                .map(cluster -> words(cluster.path("case_name").asString()) + cluster.path("date_filed"))
                .distinct()
                .count();
    }

    private static boolean isAt(JsonNode cluster, Citation citation) {
        return particulars(cluster).citations().stream()
                .anyMatch(own -> own.key().equals(citation.key()));
    }

    private static Particulars particulars(JsonNode cluster) {
        return ClusterReader.particulars(Fields.parse(Json.MAPPER.writeValueAsBytes(cluster)));
    }

    private static Lead ofCluster(JsonNode cluster) {
        Particulars own = particulars(cluster);
        return new Lead(own.title(), Cite.texts(own.citations()), own.court(), own.date(), Api.url(cluster), null);
    }

    private static Offer leads(List<JsonNode> hits) {
        return new Offer(
                List.of(),
                hits.stream()
                        .map(hit -> new Lead(
                                hit.path("caseName").asString(),
                                hit.path("citation")
                                        .valueStream()
                                        .map(JsonNode::asString)
                                        .toList(),
                                hit.path("court_id").stringValue(null),
                                hit.path("dateFiled").stringValue(null),
                                Api.HOME + hit.path("absolute_url").asString(),
                                hit.at("/opinions/0/snippet")
                                        .stringValueOpt()
                                        .map(text -> CharMatcher.whitespace().trimAndCollapseFrom(text, ' '))
                                        .orElse(null)))
                        .toList());
    }
}
