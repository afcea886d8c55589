package org.headnote.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.headnote.schemas.Cite;
import org.headnote.schemas.EnrichedDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrowthTest {
    @Test
    void aCopyHasItsOwnCitationsAndKeepsSomeLinksToTheFirst(@TempDir Path folder) throws IOException {
        Path given = Files.write(
                folder.resolve("given.jsonl"),
                IntStream.rangeClosed(1, 30)
                        .mapToObj(number ->
                                "{\"id\":\"n%d\",\"title\":\"Tern v Marsh\",\"citations\":[\"[2015] NSWCA %d\"],\"text\":\"1 See Harlow v Quill [2011] NSWCA 80; (2011) 80 NSWLR 9 at [9].\"}"
                                        .formatted(number, number))
                        .toList());
        List<Path> copies = new Growth(Sample.of(List.of(given))).write(folder, 2);
        List<EnrichedDocument> second = Sample.of(copies.subList(1, 2)).documents();
        assertThat(Cite.texts(second.getFirst().particulars().citations())).containsExactly("[2015] NSWCA 3001");
        assertThat(second.stream()
                        .map(document ->
                                Cite.texts(document.authorities().getFirst().citations()))
                        .distinct())
                .containsExactlyInAnyOrder(
                        List.of("[2011] NSWCA 80", "(2011) 80 NSWLR 9"),
                        List.of("[2011] NSWCA 3080", "(2011) 80 NSWLR 3009"));
    }
}
