package org.headnote.indexer.enrich;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.headnote.readers.Particularise;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Particulars;
import org.junit.jupiter.api.Test;

class PaginationTest {
    private static final Particulars HARLOW = Particularise.of(
            new Particularise.Stated(
                    "harlow", "Harlow v. Quill", DocumentType.CASE, List.of("600 U.S. 1"), null, null, null, null),
            "files");

    @Test
    void aFilesOwnPagesAreKeptButAreNotTheReports() {
        Pagination own =
                Pagination.of(HARLOW, List.of(new PageBreak(0, 0), new PageBreak(0, 1), new PageBreak(900, 2)));
        assertThat(own.report()).isNull();
        assertThat(own.breaks()).extracting(PageBreak::page).containsExactly(1, 2);
        assertThat(own.pageAt(1000)).isZero();
    }

    @Test
    void starPagesAreTheReports() {
        assertThat(Pagination.of(HARLOW, List.of(new PageBreak(0, 1), new PageBreak(900, 2)))
                        .pageAt(1000))
                .isEqualTo(2);
    }
}
