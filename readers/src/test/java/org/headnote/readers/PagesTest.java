package org.headnote.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.headnote.readers.html.Refusals;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagesTest {
    private static Document page(String html) {
        return Readers.read(Format.HTML, html.getBytes(UTF_8), "alaska/1/html/0005-01.html", Transcriber.BLANK);
    }

    private static String austlii(String title, String path, String body) {
        return """
            <html><head><title>%1$s</title></head><body><header id="page-header">Databases</header>
            <div id="page-main"><article class="the-document"><h1>%1$s</h1>%3$s<!--sino noindex--></article></div>
            <div id="page-side"><ol><li>Print</li></ol></div><footer><small>http://www.austlii.edu.au/%2$s</small></footer>
            <script src="/cdn-cgi/challenge-platform/main.js"></script></body></html>""".formatted(title, path, body);
    }

    @Test
    void anAustliiJudgmentKeepsItsCoverSheetAndNumbersButNoMenu() {
        Document read = page(austlii(
                "Harlow v Quill [2011] FCA 40; (2011) 190 FCR 9 (4 March 2011)", "au/cases/cth/FCA/2011/40.html", """
            <p>Last Updated: 9 May 2011</p>
            <table><tr><td>File number:</td><td>NSD 7 of 2010</td></tr><tr><td>Judges:</td><td>Marsh CJ, Tern and Wren JJ</td></tr></table>
            <ol><li value="7">The fence fell.</li></ol></div><p>It was old.</p>"""));
        assertThat(read.text())
                .isEqualTo(
                        "File number: NSD 7 of 2010\n\nJudges: Marsh CJ, Tern and Wren JJ\n\n7. The fence fell.\n\nIt was old.");
        assertThat(read.particulars())
                .extracting(
                        Particulars::id, Particulars::title, Particulars::court, Particulars::date, Particulars::url)
                .containsExactly(
                        "austlii:FCA/2011/40",
                        "Harlow v Quill",
                        "FCA",
                        "2011-03-04",
                        "https://www.austlii.edu.au/au/cases/cth/FCA/2011/40.html");
        assertThat(Cite.texts(read.particulars().citations())).containsExactly("[2011] FCA 40", "(2011) 190 FCR 9");
        assertThat(read.details())
                .isEqualTo(new Details(List.of("Marsh CJ", "Tern J", "Wren J"), "NSD 7 of 2010", List.of(), null));
    }

    @Test
    void aClassicPageThatStopsEarlySaysSo() {
        Document read = page("""
            <html><title>Harlow v Quill [2013] NZCA 114 (2 May 2013)</title><body><!--sino noindex-->You are here<!--sino index-->
            <h2>Harlow v Quill [2013] NZCA 114 (2 May 2013)</h2><p>[1] The fence""");
        assertThat(read.text()).isEqualTo("[1] The fence");
        assertThat(read.particulars().id()).isEqualTo("nzlii:NZCA/2013/114");
        assertThat(read.details().warnings()).singleElement().asString().contains("cut short");
    }

    @Test
    void aPageWithNextToNoTextIsFlagged() {
        assertThat(page(austlii("Harlow v Quill [2011] FCA 40", "", "<p>Download</p>"))
                        .details()
                        .warnings())
                .singleElement()
                .asString()
                .contains("suspiciously small");
    }

    @Test
    void aSectionOfAnActIsLegislation() {
        assertThat(page(austlii(
                                "FENCES ACT 1968 - SECT 4",
                                "au/legis/vic/consol_act/fa196867/s4.html",
                                "<p>Owners share the cost.</p>"))
                        .particulars())
                .extracting(Particulars::id, Particulars::type, Particulars::jurisdiction)
                .containsExactly("austlii:au/legis/vic/consol_act/fa196867/s4", DocumentType.LEGISLATION, "vic");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <dl><dt>Medium Neutral Citation:<dd>Harlow v Quill [2011] NSWCA 40<dt>Decision date:<dd>4 March 2011</dl><ol class=num1 start=3><li><p>It fell.</ol>
        <table><tr><td><td>CITATION :<td>Harlow v Quill [2011] NSWCA 40<tr><td><td>JUDGMENT DATE :<td>4 March 2011</table><br>3. It fell.
        """)
    void bothTemplatesOfNswCaselawAreRead(String judgment) {
        Document read = page(
                "<title>Harlow v Quill - NSW Caselaw</title><a href='/decision/%s/export.docx'>DOCX</a><div class=judgment>%s<p class=disclaimer>Beware</div>"
                        .formatted("ab".repeat(12), judgment));
        assertThat(read.text()).endsWith("\n\n3. It fell.").doesNotContain("DOCX");
        assertThat(read.particulars())
                .extracting(Particulars::id, Particulars::title, Particulars::court, Particulars::date)
                .containsExactly("nsw-caselaw:" + "ab".repeat(12), "Harlow v Quill", "NSWCA", "2011-03-04");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        div | 1947 | JANUARY 28, 2014 | 2014-01-28
        h3  | 1947 | New Delhi        |
        h3  | 2014 | New Delhi        | 2014-01-28
        """)
    void anIndiaKanoonPageIsDatedOnlyWhenTheDateCanBeRight(String tag, int year, String signed, @Nullable String date) {
        Document read = page("""
            <form action="/doc/77/"></form><div CLASS="judgments"><div class="ad_doc">Try Premium</div>
            <%1$s class="docsource_main">Calcutta High Court (Appellete Side)</%1$s><%1$s class="doc_title">Harlow vs Quill on 28 January, %2$d</%1$s>
            <%1$s class="doc_bench">Bench: Marsh, Y.V., A.K. Tern</%1$s><pre>CIVIL APPEAL NO. 9 OF 2011</pre>
            <p>1. The fence <span class="hidden_text">2</span>fell.
            2. It was old.</p><p>%3$s</p></div>""".formatted(tag, year, signed));
        assertThat(read.text())
                .isEqualTo("CIVIL APPEAL NO. 9 OF 2011\n\n1. The fence fell.\n\n2. It was old.\n\n" + signed);
        assertThat(read.particulars())
                .extracting(Particulars::id, Particulars::title, Particulars::court, Particulars::date)
                .containsExactly("indiankanoon:77", "Harlow vs Quill", "CHC", date);
        assertThat(read.details().judges()).containsExactly("Marsh, Y.V.", "A.K. Tern");
        assertThat(read.details().warnings()).hasSize(date == null ? 1 : 0);
    }

    @Test
    void aCapPageHasItsPagesOpinionsAndNotes() {
        Document read = page("""
            <section class="casebody" data-case-id="9_2" data-firstpage="5"><section class="head-matter"><h4 class="parties">HARLOW v. QUILL</h4></section>
            <article class="opinion" data-type="dissent"><p class="author">TERN, J.</p>
            <p>It <a class="page-label" data-citation-index="1" href="#p6" id="p6">*6</a>fell.<a class="footnotemark" href="#n1" id="r1">1</a></p><p>I dissent.</p>
            <aside class="footnote" data-label="1" id="n1"><a href="#r1">1</a><p>It was old.</p></aside></article></section>""");
        assertThat(read.text()).isEqualTo("HARLOW v. QUILL\n\nTERN, J.\n\nIt fell.[fn 1]\n\nIt was old.\n\nI dissent.");
        assertThat(read.layout().pages()).extracting(PageBreak::page).containsExactly(6);
        assertThat(read.layout().opinions())
                .extracting(start -> start.opinion().kind())
                .containsExactly(Opinion.Kind.HEADNOTE, Opinion.Kind.DISSENTING);
        assertThat(Cite.texts(read.particulars().citations())).containsExactly("1 Alaska 5");
    }

    @Test
    void anyOtherPageIsReadLessItsFurniture() {
        assertThat(
                        page("<title>Error v Quill</title><nav>Home</nav><form><p>Just a moment passed.</p></form><footer>Contact</footer>")
                                .text())
                .isEqualTo("Just a moment passed.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <title>Just a moment...</title><p>Wait                                | bot challenge
        <script>window._cf_chl_opt = {}</script>                              | bot challenge
        <title>404 Not Found</title><p>No such file                           | error page
        <h1>Access Denied</h1>                                                | error page
        <title>AustLII: 12 documents found</title><!--sino index--><p>Harlow  | search or a listing
        <form action=/search/><input name=formInput></form><p>Harlow vs Quill | search or a listing
        <title>Decision restricted - NSW Caselaw</title><div class=judgment>x | does not publish
        <div id=app></div>                                                    | no text
        """)
    void whatIsNoDocumentIsRefusedWithItsCause(String html, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> page(html)).withMessageContaining(cause);
        assertThat(Refusals.challenge(html).isPresent()).isEqualTo(cause.equals("bot challenge"));
    }

    @Test
    void aListOfLinksIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> page("<li><a href=1.html>Harlow v Quill</a> 2011".repeat(20)))
                .withMessageContaining("listing");
    }
}
