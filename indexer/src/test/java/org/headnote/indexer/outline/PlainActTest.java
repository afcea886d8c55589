package org.headnote.indexer.outline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.headnote.indexer.enrich.Enricher;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Division;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.junit.jupiter.api.Test;

class PlainActTest {
    private static final String ACT = """
      Contents
      1 Short title ........ 1
      2 Commencement ........ 1
      3 Dues ........ 2
      An Act about harbours
      Part 1—Preliminary
      1 Short title
      This Act may be cited as the Harbour Dues Act 1988.
      2 Commencement
      1. Sections 1 and 2
      2. The rest
      3 March 1988
      Part 2—Dues
      3 Dues
      (1) A master who—
      (a) berths a ship; or
      (b) sails one,
      must pay.
      (2) In this Act—
      ship includes a tug.
      Schedule 1—Rates
      1 Tugs
      Ten dollars.
      Endnotes
      4 Amendment history
      None.""";

    private static EnrichedDocument enrich(String title, String text) {
        var particulars =
                new Particulars("a", title, DocumentType.LEGISLATION, List.of(), "nsw", null, null, null, "plain");
        return Enricher.enrich("a", 1, new Document(particulars, text, Layout.UNMARKED));
    }

    private static String tree(String title, String text) {
        return enrich(title, text).divisions().stream()
                .map(node -> ".".repeat(node.depth()) + (node.role() == Division.Role.NOTE ? "note" : node.number()))
                .collect(joining(" "));
    }

    @Test
    void skipsContentsTablesAndEndnotes() {
        assertThat(tree("Harbour Dues Act 1988", ACT)).isEqualTo("1 .1 .2 2 .3 ..1 ...a ...b ..2 ...ship 1 .1 note");
        assertThat(enrich("Harbour Dues Act 1988 (NSW)", ACT).details().statute())
                .isEqualTo(new Statute(
                        new CitedAuthority.Law("Harbour Dues Act", 1988, "nsw"),
                        Statute.Kind.ACT,
                        Statute.Force.UNKNOWN));
    }

    @Test
    void warnsOfAListedSectionThatItCannotFind() {
        assertThat(enrich("Harbour Dues Act 1988", ACT.replace("2 Commencement\n", "Commencement\n"))
                        .details()
                        .warnings())
                .singleElement()
                .asString()
                .endsWith(": 2.");
    }

    @Test
    void readsAnOldActWithHeadingsAboveItsNumbers() {
        String act =
                "Short title.\n1. This Act may be cited as the Loan Act 1976.\nBorrowing.\n2.(1) The Treasurer may borrow.\n(2) He may repay.";
        assertThat(tree("Loan Act 1976", act)).isEqualTo("1 2 .1 .2");
        assertThat(enrich("Loan Act 1976", act).divisions())
                .map(Division::heading)
                .startsWith("Short title", "Borrowing");
    }

    @Test
    void takesInsertedSectionsForText() {
        assertThat(
                        tree(
                                "Harbour Amendment Act 2001",
                                "1 Short title\nThis Act is short.\n2 New section\nInsert:\n40A Tugs\n(1) A tug pays.\n(2) So does a barge."))
                .isEqualTo("1 2");
    }

    @Test
    void readsATextWithNoLineBreaksAndSaysSo() {
        String act =
                "An Act about ships 1 Short title This Act is short. 2 Dues (1) A master must— (a) pay under section 3 Harbour Act; and (b) wait. (2) Tugs are free.";
        assertThat(tree("Harbour Act 1988", act)).isEqualTo("1 2 .1 ..a ..b .2");
        assertThat(enrich("Harbour Act 1988", act).details().warnings())
                .singleElement()
                .asString()
                .contains("no line breaks");
    }

    @Test
    void divisionsNestAndLineUpWithParagraphsHoweverTheLinesFall() {
        for (int seed = 0; seed < 200; seed++) {
            var lines = new ArrayList<>(ACT.lines().toList());
            Collections.shuffle(lines, new Random(seed));
            EnrichedDocument act = enrich("Harbour Act 1988", String.join(seed % 4 == 0 ? " " : "\n", lines));
            var path = new ArrayList<Division>();
            for (Division node : act.divisions()) {
                path.subList(node.depth(), path.size()).clear();
                assertThat(path)
                        .as("seed %d", seed)
                        .allMatch(above -> above.start() <= node.start() && node.end() <= above.end());
                assertThat(act.paragraphs())
                        .as("seed %d", seed)
                        .anyMatch(one -> one.start() == node.start())
                        .anyMatch(one -> one.end() == node.end());
                path.add(node);
            }
        }
    }
}
