package org.headnote.crawler.us;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.readers.legislation.LawXml;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;

/** A code's position: what is held of each chapter or part, title by title. Only a piece that has changed gets a new version. */
record Editions(Map<String, Title> titles) {
    /** The {@code release} is that of the last complete pass over the title, and is empty during the first. */
    record Title(String release, Map<String, Held> pieces) {}

    /** The {@code names} are those of every version held, and the {@code date} is the latest one's. */
    record Held(String digest, String date, List<String> names) {}

    static Editions of(Visit visit) {
        Selection selection = visit.selection();
        if (selection.fromYear() != null || selection.toYear() != null) {
            throw new Selection.Unknown("a code is fetched as it now stands: choose with --title, and not --year");
        }
        return new Editions(new TreeMap<>(
                visit.position(Editions.class).map(Editions::titles).orElse(Map.of())));
    }

    /** The chosen titles among those on offer. "05A" is title 5a. */
    static List<String> chosen(Selection selection, Collection<String> offered) {
        List<String> chosen =
                selection.parts().stream().map(Editions::plain).distinct().toList();
        for (String title : chosen) {
            if (!offered.contains(title)) {
                throw new Selection.Unknown(
                        "there is no title \"%s\": choose from %s".formatted(title, String.join(", ", offered)));
            }
        }
        return chosen.isEmpty() ? List.copyOf(offered) : chosen;
    }

    static String plain(String title) {
        return CharMatcher.is('0').trimLeadingFrom(title.strip()).toLowerCase(Locale.ROOT);
    }

    Title title(String number) {
        return titles.computeIfAbsent(number, _ -> new Title("", new TreeMap<>()));
    }

    void hold(String title, String piece, String digest, String date, String name) {
        Held before = title(title).pieces().get(piece);
        List<String> names = Stream.concat(before == null ? Stream.empty() : before.names().stream(), Stream.of(name))
                .distinct()
                .toList();
        title(title).pieces().put(piece, new Held(digest, date, names));
    }

    /** A piece that the whole title no longer has must not go on answering as the law in force. */
    void complete(String number, String release, Set<String> present, Visit visit) {
        Map<String, Held> pieces = title(number).pieces();
        Maps.filterKeys(pieces, piece -> !present.contains(piece))
                .values()
                .forEach(gone -> gone.names().forEach(visit::withdrawn));
        pieces.keySet().retainAll(present);
        titles.put(number, new Title(release, pieces));
        visit.advance(this);
    }

    static Found found(LawXml.Piece piece, String url) {
        return new Found(
                Found.name(piece.source(), piece.id()),
                Format.LAW_XML,
                Origin.remote(piece.source(), url, 0),
                piece.content(),
                0,
                System.currentTimeMillis(),
                null);
    }
}
