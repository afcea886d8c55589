package org.headnote.readers.legislation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.headnote.citations.Country;
import org.headnote.readers.word.WordParagraph;
import org.headnote.schemas.Document;
import org.headnote.schemas.Statute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FederalRegisterTest {
    private static final List<WordParagraph> ACT = """
      ShortT|Harbour Dues Act 1988
      Normal|Compilation date: 4 March 2024
      TOC 5|6AA Dues 1
      ActHead 2|Part II—Dues
      ActHead 5|6AA Dues
      subsection|(1) A master who:
      paragraph|(a) berths:
      paragraph(sub)|(i) a tug;
      subsection2|must pay.
      note(text)|Note: See Schedule 1.
      subsection|(2) In this Act:
      Definition|tug means a small ship.
      ActHead 6|Schedule 1—Amendments
      ItemHead|1 After section 4
      ActHead 5|4A Inserted
      ENotesHeading 1|Endnotes
      ActHead 5|9 Not in force""".lines()
            .map(line -> line.split("\\|", 2))
            .map(line -> WordParagraph.of(line[0], line[1]))
            .toList();
    private static final String TREE = "II .6AA ..1 ...a ....i ...note ..2 ...tug 1 .1 note";

    @Test
    void readsAnActByItsStyles() {
        Document act = FederalRegister.read(ACT, "act.docx").orElseThrow();
        assertThat(LawXmlTest.tree(act)).isEqualTo(TREE);
        assertThat(LawXmlTest.words(act, "a")).isEqualTo("(a) berths:\n\n(i) a tug;");
        assertThat(act.particulars().date()).isEqualTo("2024-03-04");
        assertThat(act.text()).doesNotContain("Dues 1");
        LawXmlTest.assertCitedAs(act, "Harbour Dues Act 1988 (Cth)", Country.AU);
    }

    @Test
    void aMisprintedDateCostsOnlyTheDate() {
        var misprinted = new ArrayList<>(ACT);
        misprinted.set(1, WordParagraph.of("Normal", "Dated 31 June 1988"));
        Document act = FederalRegister.read(misprinted, "act.docx").orElseThrow();
        assertThat(act.particulars().date()).isNull();
        assertThat(LawXmlTest.tree(act)).isEqualTo(TREE);
    }

    @Test
    void leavesOtherFilesAlone() {
        assertThat(FederalRegister.read(
                        List.of(
                                WordParagraph.of("", "Advice on the Harbour Dues Act 1988"),
                                WordParagraph.of("heading 5", "1 Dues")),
                        "advice.docx"))
                .isEmpty();
    }

    @Test
    void readsAnEpubAndRefusesHalfOfOne() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("OEBPS/document.opf"));
            zip.write(
                    "<package><manifest><item id='a' href='document_1/document_1.html'/></manifest><spine><itemref idref='a'/></spine></package>"
                            .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("OEBPS/document_1/document_1.html"));
            for (WordParagraph paragraph : ACT) {
                zip.write("<p class='%s'>%s</p>"
                        .formatted(
                                paragraph.style().replaceAll("\\W", ""),
                                paragraph.text().replace(" ", "&#xa0;"))
                        .getBytes(UTF_8));
            }
        }
        assertThat(LawXmlTest.tree(EpubReader.read(bytes.toByteArray(), "act.epub")))
                .isEqualTo(TREE);
        assertThatThrownBy(() -> EpubReader.read(Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2), "act.epub"))
                .hasMessageContaining("truncated");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Bills of Lading Act 1909 | ACT",
                "Harbour Amendment Act (No. 2) 2009 | AMENDING_ACT",
                "Civil Law (Tugs) Regulations 2001 | REGULATION",
                "Proclamation under the Harbour Act 1990 | REGULATION",
                "Harbour Bill 2020 | BILL"
            })
    void tellsTheKindFromTheTitle(String title, Statute.Kind kind) {
        assertThat(Titles.statute(title, "cth", null, Statute.Force.UNKNOWN).kind())
                .isEqualTo(kind);
    }
}
