package org.headnote.readers.pdf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.pdfbox.util.Matrix;
import org.headnote.readers.Loose;
import org.headnote.readers.Transcriber;
import org.headnote.schemas.Page;
import org.headnote.schemas.PageBreak;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfLayoutTest {
    private static final String[] WORDS =
            "the lessee harbour covenant was never bound to repair a wharf which storms had already taken and so her claim fails"
                    .split(" ", -1);

    private static Loose read(Press press) throws IOException {
        return PdfReader.read(press.bytes(), Transcriber.BLANK);
    }

    private static List<String> blocks(Loose loose) {
        return loose.layout().blocks().stream()
                .map(block -> (block.footnote() != null ? "n" + block.footnote() + ": " : block.quotation() ? "> " : "")
                        + loose.text().substring(block.start(), block.end()))
                .toList();
    }

    @Test
    void joinsAParagraphAcrossPagesAndPutsItsNotesAfterIt() throws IOException {
        Press press = new Press()
                .page()
                .text(72, 40, 9, "Harlow v Quill [2012] NZHC 1")
                .text(
                        72,
                        300,
                        12,
                        "[1]  The lease was made in May, and the rent fell due^1 on",
                        "the first day of each month. Nothing was paid until the")
                .rule(680)
                .text(72, 700, 9, "^1 Marsh v Tern [1999] 2 NZLR 10, where the rent was payable in advance and")
                .text(300, 760, 9, "1")
                .page()
                .text(72, 40, 9, "Harlow v Quill [2012] NZHC 1")
                .text(72, 90, 12, "winter, when the lessor wrote:^2")
                .text(110, 120, 10, "Pay by Friday or the locks will be changed, and your", "goods will be sold.")
                .text(72, 170, 12, "[2]  The appeal fails.")
                .rule(680)
                .text(72, 700, 9, "not in arrears.", "^2 Letter of 3 June.")
                .text(300, 760, 9, "2");
        Loose loose = read(press);
        assertThat(blocks(loose))
                .containsExactly(
                        "Harlow v Quill [2012] NZHC 1",
                        "[1] The lease was made in May, and the rent fell due[fn 1] on the first day of each month. Nothing was paid until the winter, when the lessor wrote:[fn 2]",
                        "> Pay by Friday or the locks will be changed, and your goods will be sold.",
                        "n1: Marsh v Tern [1999] 2 NZLR 10, where the rent was payable in advance and not in arrears.",
                        "n2: Letter of 3 June.",
                        "[2] The appeal fails.");
        assertThat(loose.layout().pages()).extracting(PageBreak::page).containsExactly(0, 1, 2);
        assertThat(loose.text().substring(loose.layout().pages().getLast().offset()))
                .startsWith(" winter");
        assertThat(loose.layout().blocks()).allMatch(block -> block.anchor() >= 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cove- | nant | covenant",
                "cross- | appeal | cross-appeal",
                "120- | 125 | 120-125",
                "120– | 125 | 120–125",
                "CIV- | 2010-404 | CIV-2010-404",
                "pre- | and | pre- and",
                "anti- | Harlow | anti-Harlow"
            })
    void mendsTheEndOfALine(String last, String next, String mended) throws IOException {
        Press press = new Press()
                .page()
                .text(
                        72,
                        100,
                        12,
                        "The covenant and the cross-appeal are dealt with at " + last,
                        next + " and nowhere else in the reasons that were given.");
        assertThat(read(press).text()).contains("at " + mended + " and nowhere");
    }

    @Test
    void dropsLineNumbersAndTheFilingStamp() throws IOException {
        Press press = new Press().page().text(100, 20, 10, "Case 2:23-cv-00118 Document 14 Filed 01/22/25 Page 1 of 1");
        for (int line = 1; line <= 28; line++) {
            press.text(line < 10 ? 47 : 40, 48 + 24 * line, 12, String.valueOf(line));
        }
        press.text(72, 96, 12, "The motion is denied for the reasons given in Harlow, 700")
                .text(72, 120, 12, "F.3d 10.");
        assertThat(blocks(read(press)))
                .containsExactly("The motion is denied for the reasons given in Harlow, 700 F.3d 10.");
    }

    @Test
    void keepsParagraphNumbersInTheMarginAndDropsAReportsLetters() throws IOException {
        var press = new Press();
        for (int page = 0; page < 2; page++) {
            press.page().text(300, 40, 10, String.valueOf(415 + page));
            for (int i = 0; i < 7; i++) {
                press.text(560, 100 + 90 * i, 10, Character.toString('A' + i));
            }
            press.text(40, 280, 8, String.valueOf(page + 1))
                    .text(72, 280, 12, page == 0 ? "The lease was made in May." : "No rent was paid.");
        }
        Loose loose = read(press);
        assertThat(blocks(loose)).containsExactly("1 The lease was made in May.", "2 No rent was paid.");
        assertThat(loose.layout().pages()).extracting(PageBreak::page).containsExactly(415, 416);
    }

    @Test
    void keepsACoverSheetsCellsAndItsFootLine() throws IOException {
        Press press = new Press()
                .page()
                .text(72, 100, 12, "BETWEEN        ANNE HARLOW", "               Appellant")
                .text(72, 300, 12, "[1]  The lease was made in May, and the rent fell due on")
                .text(72, 750, 8, "HARLOW v QUILL [2012] NZHC 1 [3 May 2012]")
                .page()
                .text(72, 90, 12, "the first day of each month.");
        assertThat(blocks(read(press)))
                .containsExactly(
                        "BETWEEN",
                        "ANNE HARLOW",
                        "Appellant",
                        "HARLOW v QUILL [2012] NZHC 1 [3 May 2012]",
                        "[1] The lease was made in May, and the rent fell due on the first day of each month.");
    }

    @Test
    void findsTheOpinionsOfASlipOpinion() throws IOException {
        var press = new Press();
        for (String opening : List.of(
                "Syllabus",
                "JUSTICE MARSH delivered the opinion of the Court.",
                "JUSTICE TERN, with whom JUSTICE QUILL joins, dissenting.")) {
            press.page()
                    .text(150, 250, 14, "SUPREME COURT OF THE UNITED STATES")
                    .text(72, 300, 12, opening);
        }
        assertThat(read(press).layout().opinions())
                .extracting(start -> start.opinion().caption())
                .containsExactly("headnote", "majority: MARSH", "dissenting: TERN");
    }

    @Test
    void readsOneColumnAfterTheOther() throws IOException {
        List<String> lines = wrap(sentence(new Random(1), 150), 34);
        int half = lines.size() / 2;
        Press press = new Press()
                .page()
                .text(72, 100, 10, lines.subList(0, half).toArray(String[]::new))
                .text(310, 100, 10, lines.subList(half, lines.size()).toArray(String[]::new));
        assertThat(read(press).text()).isEqualTo(String.join(" ", lines));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void turnsAPageUpright(int quarters) throws IOException {
        var press = new Press().page();
        press.content().transform(Matrix.getRotateInstance(quarters * Math.PI / 2, 306, 396));
        press.content().transform(Matrix.getTranslateInstance(-306, -396));
        assertThat(read(press.text(150, 300, 12, "The lease was made in May, and the rent", "fell due in June."))
                        .text())
                .isEqualTo("The lease was made in May, and the rent fell due in June.");
    }

    @Test
    void anyNumberedParagraphsComeBackWholeFromPrintOrFromOcr() throws IOException {
        for (int seed = 0; seed < 25; seed++) {
            var random = new Random(seed);
            var press = new Press().page();
            var paragraphs = new ArrayList<String>();
            var scans = new ArrayList<List<Page.Line>>(List.of(new ArrayList<>()));
            float leading = 14 + random.nextInt(12);
            float y = 90;
            for (int number = 1; number <= 15; number++, y += 12) {
                paragraphs.add("[" + number + "] " + sentence(random, 3 + random.nextInt(90)));
                for (String line : wrap(paragraphs.getLast(), 64)) {
                    if (y > 700) {
                        press.text(300, 750, 10, String.valueOf(scans.size())).page();
                        scans.add(new ArrayList<>());
                        y = 90;
                    }
                    press.text(72, y, 12, line);
                    scans.getLast().add(scanned(line, y, random));
                    y += leading;
                }
            }
            press.text(300, 750, 10, String.valueOf(scans.size()));
            assertThat(blocks(read(press))).as("seed %d", seed).isEqualTo(paragraphs);
            Loose fromOcr = Loose.of(Compositor.of(
                    scans.stream().map(lines -> new Page(612, 792, lines, 90)).toList()));
            assertThat(blocks(fromOcr)).as("seed %d", seed).isEqualTo(paragraphs);
        }
    }

    private static Page.Line scanned(String line, float y, Random random) {
        return new Page.Line(Pattern.compile("\\S+")
                .matcher(line)
                .results()
                .map(word -> new Page.Word(
                        word.group(),
                        72 + 7.2f * word.start() + random.nextFloat(),
                        71 + 7.2f * word.end(),
                        y + random.nextFloat(-1, 1),
                        random.nextFloat(10.5f, 13.5f)))
                .toList());
    }

    private static String sentence(Random random, int length) {
        return "Here "
                + random.ints(length, 0, WORDS.length).mapToObj(i -> WORDS[i]).collect(joining(" ")) + ".";
    }

    private static List<String> wrap(String text, int width) {
        return Pattern.compile("\\S.{0," + (width - 1) + "}(?= |$)")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void findsScannedNotesWithoutRaisedMarks() {
        var lines = new ArrayList<Page.Line>();
        List<String> read = List.of(
                "1 The lease was made in May, and the rent fell due.1 None",
                "was paid until the winter, when the lessor changed the",
                "locks and sold the goods that were left on the wharf.",
                "1 Marsh v Tern (1999) 201 CLR 49 at 60.",
                "2Letter of 3 June.");
        for (int i = 0; i < read.size(); i++) {
            float size = i < 3 ? 12 : 10;
            lines.add(new Page.Line(scanned(read.get(i), (i < 3 ? 600 : 630) + 14 * i, new Random(i)).words().stream()
                    .map(word -> new Page.Word(word.text(), word.left(), word.right(), word.baseline(), size))
                    .toList()));
        }
        assertThat(blocks(Loose.of(Compositor.of(List.of(new Page(612, 792, lines, 90))))))
                .containsExactly(
                        "1 The lease was made in May, and the rent fell due.[fn 1] None was paid until the winter, when the lessor changed the locks and sold the goods that were left on the wharf.",
                        "n1: Marsh v Tern (1999) 201 CLR 49 at 60.",
                        "n2: Letter of 3 June.");
    }
}
