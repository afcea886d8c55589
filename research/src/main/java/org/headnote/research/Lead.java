package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;
import org.headnote.research.live.Haul;
import org.headnote.schemas.Cite;
import org.jspecify.annotations.Nullable;

/** A document that a source offers, and that is not otherwise in the answer. */
public record Lead(
        String title,
        List<String> citations,
        @Nullable String court,
        @Nullable String date,
        @Nullable String url,
        @Nullable String snippet,
        String source,

        @JsonPropertyDescription("False if only the source's word is known of it")
        boolean held) {
    private static final int MOST = 50;

    /** Each once, by its citations and its address, and none that has been removed or is among those {@code shown}. */
    static List<Lead> of(Haul haul, List<Authority> shown, Corpus corpus) {
        var seen = new HashSet<String>();
        shown.forEach(authority -> {
            seen.addAll(keys(authority.citations()));
            authority
                    .sources()
                    .forEach(copy -> Stream.of(copy.ref(), copy.url())
                            .filter(Objects::nonNull)
                            .forEach(seen::add));
        });
        Stream<Lead> fetched = haul.documents().stream()
                .filter(one -> !seen.contains(one.filing().original())
                        && !corpus.withHandle(one.filing().original()).isEmpty())
                .map(one -> new Lead(
                        one.particulars().title(),
                        Cite.texts(one.particulars().citations()),
                        one.particulars().court(),
                        one.particulars().date(),
                        one.particulars().url(),
                        null,
                        one.source(),
                        true));
        Stream<Lead> listed = haul.leads().stream()
                .map(one -> new Lead(
                        one.lead().title(),
                        one.lead().citations(),
                        one.lead().court(),
                        one.lead().date(),
                        one.lead().url(),
                        one.lead().snippet(),
                        one.source(),
                        false));
        var leads = new ArrayList<Lead>();
        for (Lead lead : Stream.concat(fetched, listed).toList()) {
            List<String> names = Stream.concat(keys(lead.citations).stream(), Stream.ofNullable(lead.url))
                    .toList();
            if (leads.size() < MOST && Collections.disjoint(seen, names) && !Misses.isTakenDown(names, corpus)) {
                leads.add(new Lead(
                        lead.title,
                        lead.citations,
                        lead.court,
                        lead.date,
                        lead.url,
                        lead.snippet,
                        lead.source,
                        lead.held || lead.isIn(corpus)));
            }
            seen.addAll(names);
        }
        return leads;
    }

    private boolean isIn(Corpus corpus) {
        return !corpus.citedAs(keys(citations), Scope.EVERYTHING).isEmpty()
                || (url != null && !corpus.withHandle(url).isEmpty());
    }

    static List<Citation> parsed(List<String> citations) {
        return citations.stream()
                .flatMap(text -> CitationFinder.parse(text, null).stream())
                .flatMap(full -> full.citations().stream())
                .toList();
    }

    private static List<String> keys(List<String> citations) {
        return parsed(citations).stream().map(Citation::key).toList();
    }
}
