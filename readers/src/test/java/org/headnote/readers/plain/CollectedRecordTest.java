package org.headnote.readers.plain;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.headnote.readers.Fields;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectedRecordTest {
    @Test
    void takesFieldsByTheirOtherNames() {
        Document read = read(Map.of(
                "_id",
                "7",
                "_type",
                "case_law",
                "_source",
                "NZ/Courts",
                "jurisdiction",
                "Nelson registry",
                "title",
                "Harlow versus Quill",
                "citation",
                "Harlow v Quill [2020] NZCA 9",
                "body",
                "Marsh &amp; Tern"));
        assertThat(read.particulars())
                .extracting(Particulars::id, Particulars::title, Particulars::court)
                .containsExactly("7", "Harlow v Quill", "NZCA");
        assertThat(read.text()).isEqualTo("Marsh & Tern");
    }

    @Test
    void fillsGapsFromTheCaption() {
        String title = "Harlow vs Quill on 4 March, 2011";
        Particulars read = read(Map.of(
                        "doc_id",
                        "8",
                        "title",
                        title,
                        "body",
                        title
                                + " 2011:KER:5 IN THE HIGH COURT OF KERALA AT ERNAKULAM JUDGMENT This appeal follows 2010:KER:1"))
                .particulars();
        assertThat(read)
                .extracting(Particulars::title, Particulars::court, Particulars::date)
                .containsExactly("Harlow vs Quill", "KER", "2011-03-04");
        assertThat(read.citations()).extracting(Cite::text).containsExactly("2011:KER:5");
    }

    @Test
    void keepsTwoStatesActsOfOneNumberApart() {
        Document act = read(Map.of(
                "_id",
                "act-1990-012",
                "doc_type",
                "act",
                "title",
                "Harbours Act 1990",
                "url",
                "https://www.legislation.tas.gov.au/a",
                "text",
                "1 Short title"));
        assertThat(act.particulars().id()).isEqualTo("tas/act-1990-012");
        assertThat(act.details().statute())
                .isEqualTo(new Statute(
                        new CitedAuthority.Law("Harbours Act", 1990, "tas"), Statute.Kind.ACT, Statute.Force.UNKNOWN));
    }

    @Test
    void namesAProvisionWithItsAct() {
        assertThat(read(Map.of(
                                "doc_id",
                                "9",
                                "title",
                                "Section 4",
                                "body",
                                "Section 4 in The Harbours Act, 1963 4. Dues"))
                        .particulars())
                .extracting(Particulars::title, Particulars::type)
                .containsExactly("Section 4 in The Harbours Act, 1963", DocumentType.LEGISLATION);
    }

    @Test
    void infersNothingForAPlainRecord() {
        assertThat(read(Map.of("id", "1", "title", "Harlow v Quill [2020] FCA 9", "text", "&amp;", "doc_type", "act"))
                        .particulars())
                .extracting(Particulars::type, Particulars::citations)
                .containsExactly(DocumentType.CASE, List.of());
    }

    private static Document read(Map<String, String> record) {
        return PlainRecordReader.read(Fields.parse(Json.MAPPER.writeValueAsBytes(record)));
    }

    @ParameterizedTest
    @CsvSource({"1903, 1903-01-01", "2013,"})
    void anActIsNotAsAtADateBeforeTheActsThatItNames(int named, @Nullable String asAt) {
        Document act = read(Map.of(
                "_id",
                "9",
                "_type",
                "legislation",
                "title",
                "Hedges Act 1903",
                "date",
                "1903-01-01",
                "text",
                "1. The Fences Act %d applies.".formatted(named)));
        assertThat(act.particulars().date()).isEqualTo(asAt);
    }
}
