package org.headnote.indexer.enrich;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.headnote.readers.Readers;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Paragraph;
import org.junit.jupiter.api.Test;

class PublishedLayoutTest {
    private static List<Paragraph> paragraphs(String html) {
        Document read = Readers.read(Format.HTML, html.getBytes(UTF_8), "page.html", Transcriber.BLANK);
        return Enricher.enrich("key", 1, read).paragraphs();
    }

    private static List<Paragraph> highCourt(String body) {
        return paragraphs("<title>Harlow v Quill [2001] HCA 3</title><article class=the-document>" + body);
    }

    @Test
    void theHighCourtsOrdersAreNotItsFirstParagraphs() {
        assertThat(highCourt(
                        "<p>MARSH J<ol><li>Appeal allowed.<li>Orders set aside.<li>Costs.</ol><p>Notice: This copy of the Court's Reasons is a draft."
                                + "<ol><li>MARSH J. It fell.<li>It was old.<li>It stays down.</ol>"))
                .extracting(Paragraph::label)
                .containsExactly(null, null, null, null, null, "1", "2", "3");
    }

    @Test
    void anOldReportNamesEachJudgeOnALineAlone() {
        assertThat(
                        highCourt(
                                "<p>Marsh and Tern JJ.<p>Wren K.C., for the appellant.<p>Marsh J.<p>I would allow it.<p>Tern J.<p>I would not."))
                .extracting(paragraph -> paragraph.opinion().author())
                .containsExactly(null, null, "Marsh J.", "Marsh J.", "Tern J.", "Tern J.");
    }

    @Test
    void aTaggedParagraphKeepsItsTagAndItsNumber() {
        assertThat(
                        paragraphs(
                                "<div class=judgments><h2 class=doc_title>Harlow vs Quill</h2><p>1) It fell.<p data-structure=Issue>2) Who pays?<p>3) Quill does."))
                .extracting(paragraph -> paragraph.label() + " " + paragraph.heads())
                .containsExactly("1 null", "2 ISSUE", "3 null");
    }
}
