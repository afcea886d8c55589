package org.headnote.research;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Removal;

/** Works out exactly what a request to take a judgment down covers. A removal is permanent, so it never guesses. */
final class Suppression {
    private Suppression() {}

    static Removal of(String citation, Corpus corpus) {
        Reference reference = Reference.of(citation);
        String today = LocalDate.now(ZoneOffset.UTC).toString();
        if (reference.mentions().isEmpty()
                && corpus.withHandle(reference.text()).isEmpty()) {
            throw new IllegalArgumentException(
                    "nothing held has that id or URL, and it is not a citation; a name alone is not enough to remove a judgment");
        }
        // A rare parallel citation must go too.
        corpus.graph().readDeeply();
        var resolver = new Resolver(corpus);
        Resolution resolution = resolver.resolve(reference);
        boolean insideAnother = resolution instanceof Resolution.Held around
                && !reference.mentions().isEmpty()
                && Collections.disjoint(resolver.linked(around).keys(), reference.keys());
        if (resolution instanceof Resolution.Ambiguous
                || insideAnother
                || !resolution.problems().isEmpty()) {
            throw new IllegalArgumentException("nothing was removed. "
                    + (resolution.problems().isEmpty()
                            ? resolution.notes().getFirst()
                            : resolution.problems().getFirst().evidence()));
        }
        if (!(resolution instanceof Resolution.Held found)) {
            return new Removal(
                    List.of(),
                    Stream.concat(
                                    reference.citations().stream().map(Cite::of),
                                    resolver.linked(resolution).citations().stream())
                            .distinct()
                            .toList(),
                    List.of(),
                    List.of(),
                    today);
        }
        HeldCase held = found.held();
        List<String> originals = held.heads().stream().map(Head::original).toList();
        List<String> urls = held.heads().stream()
                .map(head -> head.particulars().url())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<String> spared = Stream.concat(
                        corpus.citedAs(held.keys(), Scope.EVERYTHING).stream(),
                        urls.stream().flatMap(url -> corpus.withHandle(url).stream()))
                .map(Head::original)
                .filter(original -> !originals.contains(original))
                .distinct()
                .toList();
        // An address that other documents share is a site's, not this judgment's.
        List<String> own = urls.stream()
                .filter(url -> corpus.withHandle(url).stream().allMatch(head -> originals.contains(head.original())))
                .toList();
        return new Removal(
                originals,
                held.particulars().type() == DocumentType.CASE
                        ? resolver.linked(found).citations()
                        : held.citations(),
                own,
                spared,
                today);
    }
}
