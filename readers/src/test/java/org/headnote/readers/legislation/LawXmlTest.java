package org.headnote.readers.legislation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.headnote.citations.Country;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Division;
import org.headnote.schemas.Document;
import org.headnote.schemas.Statute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawXmlTest {
    private static final String USLM = """
      <uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:dcterms="http://purl.org/dc/terms/">
      <meta><docNumber>17</docNumber><docPublicationName>Online@117-80</docPublicationName><dcterms:created>2021-04-29T11:22:12</dcterms:created></meta>
      <main><title><num value="17">Title 17—</num><heading>HARBOURS</heading><toc>Chapter list</toc>
      <chapter identifier="/us/usc/t17/ch1"><num value="1">CHAPTER 1—</num><heading>BERTHS</heading>
      <section><num value="10a–2">§ 10a–2.</num><heading>Dues</heading>
      <subsection><num value="a">(a)</num><chapeau>A master who—</chapeau>
      <paragraph><num value="1">(1)</num><content>berths<ref class="footnoteRef">1</ref><note type="footnote">1 So in original.</note> a ship,</content></paragraph>
      <continuation>shall pay.</continuation></subsection>
      <notes><note><quotedContent><section><num value="9">Sec. 9.</num><content>Quoted.</content></section></quotedContent></note></notes></section></chapter>
      <chapter identifier="/us/usc/t17/ch2"><num value="2">CHAPTER 2—</num><heading>PILOTS</heading>
      <section status="repealed"><num value="20">[§ 20.</num><heading>Pilots]</heading></section></chapter>
      </title></main></uscDoc>""";

    private static List<Document> read(String xml) throws IOException {
        byte[] bytes = xml.getBytes(UTF_8);
        assertThat(LawXml.recognises(Arrays.copyOf(bytes, Math.min(400, bytes.length))))
                .isTrue();
        var documents = new ArrayList<Document>();
        LawXml.split(new ByteArrayInputStream(bytes), piece -> {
            documents.add(LawXml.read(piece.content()));
            assertThat(documents.getLast().particulars().id()).isEqualTo(piece.id());
        });
        return documents;
    }

    /** A dot for each level of depth, and "!" for what is repealed. */
    static String tree(Document document) {
        return document.layout().divisions().stream()
                .map(node -> ".".repeat(node.depth())
                        + (node.role() == Division.Role.NOTE ? "note" : node.number())
                        + (node.repealed() ? "!" : ""))
                .collect(joining(" "));
    }

    static String words(Document document, String number) {
        Division node = document.layout().divisions().stream()
                .filter(one -> one.number().equals(number))
                .toList()
                .getLast();
        return document.text().substring(node.start(), node.end());
    }

    static void assertCitedAs(Document document, String citation, Country home) {
        var cited = (Provision) Reading.of(citation, home).authorities().getFirst();
        assertThat(requireNonNull(document.details().statute()).law())
                .isEqualTo(CitedAuthority.Law.of(cited.enactment()));
    }

    @Test
    void splitsATitleOfTheUsCodeByChapter() throws IOException {
        List<Document> chapters = read(USLM);
        assertThat(chapters)
                .map(LawXmlTest::tree)
                .containsExactly("17 .1 ..10a-2 ...a ....1 ...note ...note", "17 .2 ..20!");
        Document first = chapters.getFirst();
        assertThat(words(first, "a")).isEqualTo("(a) A master who—\n\n(1) berths[fn 1] a ship,\n\nshall pay.");
        assertThat(words(first, "1")).doesNotContain("shall pay");
        assertThat(first.text()).contains("Sec. 9. Quoted.", "So in original").doesNotContain("Chapter list");
        assertThat(first.particulars().date()).isEqualTo("2021-04-29");
        assertCitedAs(first, "17 U.S.C. § 107", Country.US);
    }

    @Test
    void keepsVersionsAndChaptersThatShareANumberApart() throws IOException {
        var all = new ArrayList<>(read(USLM.replace("ch2", "ch1")));
        all.addAll(read(USLM.replace("2021-04", "2022-04")));
        assertThat(all).map(document -> document.particulars().id()).hasSize(4).doesNotHaveDuplicates();
    }

    @Test
    void readsTheEcfrInBulkAndFromTheApi() throws IOException {
        String part = """
        <DIV5 N="51" TYPE="PART" %s><HEAD>PART 51—DUES</HEAD>
        <DIV8 N="§ 51.1" TYPE="SECTION"><HEAD>§ 51.1 Terms.</HEAD><P>(a) <I>Fees.</I> (1) Pay.</P><P>(2) Wait.</P>
        <EXTRACT><P>(3) A form.</P></EXTRACT><P>(b) In this part:</P><P><I>Berth</I> is a place.</P><CITA>[1 FR 1]</CITA></DIV8>
        <DIV8 N="§ 51.2" TYPE="SECTION"><HEAD>§ 51.2 [Reserved]</HEAD></DIV8></DIV5>""";
        Document api = read(part.formatted("hierarchy_metadata='/on/_SUBSTITUTE_DATE_/title-40/part-51'"))
                .getFirst();
        assertThat(tree(api)).isEqualTo("51 .51.1 ..a ...1 ...2 ..b ...Berth ..note .51.2!");
        assertThat(api.particulars().date()).isNull();
        Document bulk =
                read("<DLPSTEXTCLASS><TEXT><BODY><ECFRBRWS><AMDDATE>Sept. 9, 2022(fm)</AMDDATE><DIV1 N='2' TYPE='TITLE'><HEAD>Title 40—Ports--Volume 2</HEAD>"
                                + part.formatted("") + "</DIV1></ECFRBRWS></BODY></TEXT></DLPSTEXTCLASS>")
                        .getFirst();
        assertThat(bulk.particulars().date()).isEqualTo("2022-09-09");
        assertCitedAs(api, "40 C.F.R. § 51.1", Country.US);
        assertCitedAs(bulk, "40 C.F.R. § 51.1", Country.US);
    }

    @Test
    void readsANewZealandAct() throws IOException {
        Document act = read("""
        <!DOCTYPE act SYSTEM "absent.dtd"><act act.no="5" act.type="public" year="1993" date.as.at="2015-07-01" date.terminated="nulldate">
        <cover><title>Harbour Dues Act 1993</title></cover><body>
        <prov><label>1</label><heading>Dues</heading><prov.body><subprov><label>1</label><para><text>Insert:</text>
        <amend><prov><label>40A</label><heading>New</heading></prov></amend></para></subprov>
        <subprov deletion-status="repealed"><label>2</label></subprov></prov.body></prov></body>
        <schedule><label>2</label><heading>Rates</heading><prov><label>1</label><heading>Tugs</heading></prov></schedule></act>""").getFirst();
        assertThat(tree(act)).isEqualTo("1 .1 .2! 2 .1");
        assertThat(act.text()).contains("(1) Insert:\n\n40A New");
        assertThat(requireNonNull(act.details().statute()).force()).isEqualTo(Statute.Force.IN_FORCE);
        assertCitedAs(act, "Harbour Dues Act 1993 (NZ)", Country.NZ);
    }

    private static String akomaNtoso(String title, String made, String rest) {
        return """
        <akomaNtoso><act><meta><FRBRWork><FRBRalias value="%s"/><FRBRdate date="%s"/><FRBRcountry value="in"/></FRBRWork>
        <FRBRExpression><FRBRdate date="1980-01-01"/></FRBRExpression></meta><body>
        <section><num>21.</num><heading>Dues</heading><blockList><listIntroduction>Illustrations</listIntroduction><item><num>(a)</num><p>A pays.</p></item></blockList></section>
        <section><num>22.</num><content><p>***</p></content></section></body>%s</act></akomaNtoso>""".formatted(title, made, rest);
    }

    @Test
    void readsAkomaNtosoWithoutAMadeUpDate() throws IOException {
        String order =
                "<attachments><attachment><heading>Order XXXIX - Injunctions</heading><doc><mainBody><section><num>1.</num><content><p>Stop.</p></content></section></mainBody></doc></attachment></attachments>";
        Document code =
                read(akomaNtoso("The Code Of Civil Procedure, 1908", "", order)).getFirst();
        assertThat(tree(code)).isEqualTo("21 22! XXXIX .1");
        assertThat(code.layout().divisions())
                .map(Division::unit)
                .containsExactly("section", "section", "order", "rule");
        assertThat(code.particulars().date()).isNull();
        assertCitedAs(code, "Order XXXIX Rule 1 of the Code of Civil Procedure, 1908", Country.IN);
        Document constitution =
                read(akomaNtoso("Constitution of India", "1949-11-26", "")).getFirst();
        assertThat(constitution.particulars().date()).isEqualTo("1980-01-01");
        assertCitedAs(constitution, "Article 21 of the Constitution of India", Country.IN);
        assertCitedAs(read(akomaNtoso("The Indian Penal Code, 1860", "", "")).getFirst(), "s. 302 IPC", Country.IN);
    }

    @Test
    void refusesEntitiesAndAbsurdNesting() {
        for (String entity : List.of("SYSTEM 'absent.txt'", "'&f;&f;&f;'")) {
            assertThatThrownBy(() -> read("<!DOCTYPE uscDoc [<!ENTITY f 'ha'><!ENTITY e " + entity + ">]>"
                            + USLM.replace("Dues", "&e;")))
                    .hasMessageContaining("uses an entity");
        }
        assertThatThrownBy(() -> read("<akomaNtoso>" + "<p>".repeat(5000))).hasMessageContaining("nested too deeply");
        assertThat(LawXml.recognises("<feed><act/></feed>".getBytes(UTF_8))).isFalse();
    }

    @Test
    void refusesAFileThatIsCutAnywhere() {
        new Random(6)
                .ints(100, 150, USLM.length())
                .forEach(length -> assertThatThrownBy(() -> read(USLM.substring(0, length)))
                        .as("cut at %d", length)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining("truncated"));
    }

    @ParameterizedTest
    @CsvSource({"2005-03-31, REPEALED", "2012-04-10, UNKNOWN"})
    void whatIsReprintedAfterItsRevocationMayBePartlyInForce(String reprinted, Statute.Force force) throws IOException {
        Document rules = read("""
 <regulation sr.no="5" year="1992" date.as.at="2004-04-12" date.terminated="2005-03-31">
 <cover><reprint-date>%s</reprint-date><title>Wharf Regulations 1992</title></cover>
 <body><prov><label>1</label><heading>Piles</heading></prov></body></regulation>""".formatted(reprinted)).getFirst();
        assertThat(requireNonNull(rules.details().statute()).force()).isEqualTo(force);
    }
}
