package org.headnote.research;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Graph;
import org.headnote.schemas.Cite;

/** The links to citations of cases that one question has read. A link that gives several citations is read once. */
final class Sightings {
    private record Identity(String original, int number) {}

    private final Graph graph;
    private final Set<Identity> read = new HashSet<>();
    private final ListMultimap<String, Citer> byKey = ArrayListMultimap.create();
    private final Set<String> asked = new HashSet<>();

    Sightings(Graph graph) {
        this.graph = graph;
    }

    /** In reading order. If the key's links are abridged, any that were read for another key are among them. */
    List<Citer> of(String key) {
        read(List.of(key));
        return byKey.get(key);
    }

    /** Reads several keys' links in one query. */
    void read(List<String> keys) {
        List<String> fresh = keys.stream().filter(key -> !asked.contains(key)).toList();
        if (fresh.isEmpty()) {
            return;
        }
        var done = new HashSet<String>();
        for (String key : fresh) {
            for (Citer citer : byKey.get(key)) {
                citer.authority().citations().forEach(cite -> done.add(cite.key()));
            }
        }
        done.removeIf(key -> !asked.contains(key) || graph.isAbridged(key));
        // Abridged together, a rare citation would lose its links to a famous one.
        graph.everyCiter(fresh, done)
                .ifPresentOrElse(this::file, () -> fresh.forEach(key -> file(graph.citers(List.of(key)))));
        asked.addAll(fresh);
        fresh.forEach(key -> byKey.get(key).sort(Citer.READING_ORDER));
    }

    private void file(List<Citer> citers) {
        for (Citer citer : citers) {
            if (read.add(new Identity(citer.link().original(), citer.link().number()))) {
                Cite.keys(citer.authority().citations()).forEach(key -> byKey.put(key, citer));
            }
        }
    }
}
