package org.headnote.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.headnote.citations.Country;

/** Counts over the whole index, which load no document. */
public final class Census {

    private static final int GROUPS = 10_000;
    private final Engine.View view;
    private final Query heads;

    Census(Engine.View view, Query heads) {
        this.view = view;
        this.heads = heads;
    }

    /** How many documents were read wholly or partly by OCR. */
    public int scanned() {
        return view.count(List.of(Query.allOf(heads, Query.is(Field.SCOPE, Keywords.SCANNED))))
                .getFirst();
    }

    /** The keys of the case citations that judgments give most, roughly in that order. */
    public List<String> mostCited() {
        List<String> anywhere = Arrays.stream(Country.values())
                .map(country -> Keywords.jurisdiction(country.code()))
                .toList();
        var links = new TreeMap<String, Integer>();
        view.commonest(new Query.AnyOf(Field.CITES, anywhere), Field.WEIGHT, GROUPS)
                .forEach((group, count) ->
                        Stream.of(group.split(" ")).skip(1).forEach(key -> links.merge(key, count, Integer::sum)));
        return links.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(GROUPS)
                .map(Map.Entry::getKey)
                .toList();
    }
}
