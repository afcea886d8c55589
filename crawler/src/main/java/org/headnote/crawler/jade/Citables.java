package org.headnote.crawler.jade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ways of citing cases that a reply holds. Each case has a master, which is its main citation; its names and other citations point to that. */
final class Citables {
    // Where a record's fields stand, counted from its CitableValidityType.
    private static final int ARTICLE = -26;
    private static final int FIRST_SET = -25;
    private static final int NAME_TYPE = -23;
    private static final int CITED_BY = -17;
    private static final int PARENT = -8;
    private static final int TEXT = -3;
    private static final int ID = 4;
    private static final int LONGEST_CHAIN = 8;

    /**
     * One name or citation.
     *
     * @param official whether it is the name that the court gave the case, and not one that it goes by
     */
    record Citable(int object, long id, String text, int parent, boolean official, int citedBy) {}

    private final Map<Integer, Citable> byObject = new LinkedHashMap<>();
    private final Map<Long, Citable> byId = new HashMap<>();
    private final Map<Citable, List<Citable>> families;

    Citables(Payload reply) {
        reply.places()
                .filter(at -> reply.object(at, "CitableValidityType") != 0 && reply.id(at + ID) != 0)
                .forEach(at -> {
                    // Objects are numbered as they are met, so the first that a record holds follows its own number.
                    int article = reply.object(at + ARTICLE, "Article");
                    int object =
                            (reply.isA(article - 1, "Citable") ? article : reply.object(at + FIRST_SET, "LiSet")) - 1;
                    int parent = reply.object(at + PARENT, "Citable");
                    if (!reply.isA(object, "Citable") || (parent == 0 && !reply.isNull(at + PARENT))) {
                        throw changed();
                    }
                    var citable = new Citable(
                            object,
                            reply.id(at + ID),
                            reply.string(at + TEXT).orElseThrow(Citables::changed),
                            parent,
                            reply.object(at + NAME_TYPE, "CitableNameType") != 0,
                            reply.number(at + CITED_BY));
                    byObject.put(object, citable);
                    byId.put(citable.id(), citable);
                });
        if (byObject.size() != Collections.frequency(reply.classes(), "Citable")) {
            throw changed();
        }
        families = byObject.values().stream().collect(groupingBy(this::master, LinkedHashMap::new, toList()));
    }

    private static IllegalArgumentException changed() {
        return new IllegalArgumentException("the reply's records of citations have a new layout");
    }

    private Citable master(Citable member) {
        Citable citable = member;
        for (int step = 0; citable.parent() != 0; step++) {
            citable = byObject.get(citable.parent());
            if (citable == null || step == LONGEST_CHAIN) {
                throw changed();
            }
        }
        return citable;
    }

    Citable masterOf(long id) {
        return master(Optional.ofNullable(byId.get(id)).orElseThrow(Citables::changed));
    }

    Set<Citable> masters() {
        return families.keySet();
    }

    List<Citable> family(Citable master) {
        return families.getOrDefault(master, List.of());
    }

    Optional<String> name(Citable master) {
        return family(master).stream()
                .filter(Citable::official)
                .map(Citable::text)
                .findFirst();
    }
}
