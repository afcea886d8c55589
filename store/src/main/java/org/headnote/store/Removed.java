package org.headnote.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Removal;

/** What has been taken down, as of one moment. */
public final class Removed {
    public static final Removed NOTHING = new Removed(List.of(), Set.of(), Map.of());

    private final List<Removal> list;
    private final Set<String> withdrawn;
    private final Map<String, Set<String>> restricted;
    private final Map<String, String> restrictorByMark = new HashMap<>();
    private final Set<String> originals = new HashSet<>();
    private final ListMultimap<String, Removal> byCitationOrUrl = ArrayListMultimap.create();

    Removed(List<Removal> list, Set<String> withdrawn, Map<String, Set<String>> restricted) {
        this.withdrawn = withdrawn;
        this.restricted = restricted;
        restricted.forEach((original, marks) ->
                marks.forEach(mark -> restrictorByMark.put(mark, original.substring(0, original.indexOf(':') + 1))));
        this.list = list;
        for (Removal removal : list) {
            originals.addAll(removal.originals());
            removal.citations().forEach(cite -> byCitationOrUrl.put(cite.key(), removal));
            removal.urls().forEach(url -> byCitationOrUrl.put(url, removal));
        }
    }

    public List<Removal> list() {
        return list;
    }

    /** Originals that are hidden from questions, but still stored and indexed. */
    public Set<String> withdrawn() {
        return withdrawn;
    }

    /** Originals that their court has restricted, with the citation keys and addresses by which other copies are known. */
    public Map<String, Set<String>> restricted() {
        return restricted;
    }

    /** Whether this copy is withdrawn, or is another source's copy of a restricted decision. */
    public boolean withholds(String original, Particulars particulars) {
        return withdrawn.contains(original)
                || (!restricted.isEmpty()
                        && marks(particulars)
                                .map(restrictorByMark::get)
                                .anyMatch(source -> source != null && !original.startsWith(source)));
    }

    private static Stream<String> marks(Particulars particulars) {
        return Stream.concat(Cite.keys(particulars.citations()).stream(), Stream.ofNullable(particulars.url()));
    }

    public boolean covers(String original) {
        return originals.contains(original);
    }

    /** Another source's copy is known by its citation or its address. */
    public boolean covers(String original, Particulars particulars) {
        return !list.isEmpty()
                && (covers(original)
                        || marks(particulars)
                                .flatMap(key -> byCitationOrUrl.get(key).stream())
                                .anyMatch(removal -> !removal.spared().contains(original)));
    }

    public boolean coversCitation(String key) {
        return byCitationOrUrl.containsKey(key);
    }

    /** A record that could not be read may be a removed judgment, so its bytes are not kept if they mention one. */
    public Failure screen(Failure failure) {
        if (list.isEmpty()) {
            return failure;
        }
        String content = new String(failure.content(), UTF_8);
        boolean mentions = list.stream()
                .flatMap(removal -> Stream.concat(Cite.texts(removal.citations()).stream(), removal.urls().stream()))
                .anyMatch(content::contains);
        return mentions ? failure.withoutContent() : failure;
    }
}
