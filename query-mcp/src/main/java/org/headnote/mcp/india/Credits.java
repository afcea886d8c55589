package org.headnote.mcp.india;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.headnote.research.Authority;
import org.headnote.research.Provenance;

/** The attribution that the sources of an answer ask for. */
final class Credits {
    private static final String KANOON = "Powered by IKanoon";

    private Credits() {}

    static List<String> of(Stream<Authority> documents, Provenance provenance) {
        return Stream.concat(
                        documents
                                .flatMap(document -> document.sources().stream())
                                .map(Authority.Copy::attribution)
                                .filter(Objects::nonNull),
                        provenance.leads().stream()
                                .filter(lead -> lead.source().equals("indiankanoon"))
                                .map(_ -> KANOON))
                .distinct()
                .toList();
    }
}
