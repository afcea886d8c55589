package org.headnote.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.headnote.readers.cap.CapReader;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.readers.kanoon.KanoonReader;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Paragraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiObjectsTest {
    private static Fields json(String json) {
        return Fields.parse(json.replace('\'', '"').getBytes(UTF_8));
    }

    @Test
    void eachRunOfAStructureTagIsAKeyPassage() {
        Fields reply = json("""
            {'tid': 77, 'title': 'Harlow vs Quill on 4 March, 2011', 'publishdate': '2011-03-04', 'docsource': 'Supreme Court of India',
             'doc': '<h3 class=doc_citations>Equivalent citations: AIR 2011 SC 9, (2011) 3 SCC 1</h3><p data-structure=Facts>A<p data-structure=Issue>B<p data-structure=Issue>C<p data-structure=Conclusion>D'}""");
        Document read = KanoonReader.read(reply);
        assertThat(KanoonReader.recognises(reply)).isTrue();
        assertThat(read.layout().parts())
                .containsExactly(
                        new Layout.PartStart(3, Paragraph.Part.ISSUE), new Layout.PartStart(9, Paragraph.Part.ORDERS));
        assertThat(Cite.texts(read.particulars().citations()))
                .containsExactlyInAnyOrder("AIR 2011 SC 9", "(2011) 3 SCC 1");
    }

    @Test
    void aSectionIsLegislationAndAnErrorIsRefused() {
        assertThat(KanoonReader.read(
                                json(
                                        "{'tid': 8, 'title': 'Section 4 in The Fences Act, 1968', 'docsource': 'Union of India - Section', 'doc': 'Owners share.'}"))
                        .particulars()
                        .type())
                .isEqualTo(DocumentType.LEGISLATION);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KanoonReader.read(json("{'errmsg': 'No balance'}")))
                .withMessageContaining("No balance");
    }

    @Test
    void aCapCaseKeepsItsHeadMatterApart() {
        Document read = CapReader.read(json("""
            {'id': 5, 'name_abbreviation': 'Harlow v. Quill', 'decision_date': '1888-08', 'citations': [{'cite': '1 Alaska 5'}],
             'casebody': {'head_matter': 'Fences.', 'opinions': [{'type': 'majority', 'author': 'TERN, Judge.', 'text': 'It fell.\\nAffirmed.'}]}}"""));
        assertThat(read.text()).isEqualTo("Fences.\n\nIt fell.\n\nAffirmed.");
        assertThat(read.particulars().id()).isEqualTo("cap:5");
        assertThat(read.layout().opinions())
                .extracting(start -> start.opinion().caption())
                .containsExactly("headnote", "majority: TERN, Judge");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'cluster': {'id': 7, 'case_name': 'H', 'docket': 'url', 'sub_opinions': ['url']}, 'opinions': [OPINION], 'docket': {'court_id': 'ca9'}}",
                "{'id': 7, 'case_name': 'H', 'sub_opinions': [OPINION], 'docket': {'id': 3, 'court': {'id': 'ca9'}}}"
            })
    void aClusterHasOneIdHoweverItsObjectsAreArranged(String arrangement) {
        Fields record = json(
                arrangement.replace(
                        "OPINION",
                        "{'html_with_citations': '<pre class=inline>See </pre><span>1 U.S. 1</span><pre class=inline>.</pre>'}"));
        Document read = ClusterReader.read(record);
        assertThat(ClusterReader.recognises(record)).isTrue();
        assertThat(List.of(read.particulars().id(), read.particulars().court(), read.text()))
                .containsExactly("courtlistener:7", "ca9", "See 1 U.S. 1.");
    }

    @Test
    void anOpinionAloneNeverTakesItsClustersId() {
        assertThat(ClusterReader.read(json("{'id': 7, 'cluster_id': 7, 'cluster': 'url', 'plain_text': 'I dissent.'}"))
                        .particulars()
                        .id())
                .isEqualTo("courtlistener:opinion:7");
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "t, 1", "f, 0"})
    void theApiAndTheExportBothSayWhatWasReadByOcr(String flag, int warnings) {
        Details details = ClusterReader.read(
                        json("{'id': 7, 'opinions': [{'plain_text': 'Affirmed.', 'extracted_by_ocr': '%s'}]}"
                                .formatted(flag)))
                .details();

        assertThat(details.warnings()).hasSize(warnings);
        assertThat(details.mayBeIncomplete()).isFalse();
    }
}
