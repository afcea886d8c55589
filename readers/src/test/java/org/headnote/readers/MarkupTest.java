package org.headnote.readers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.headnote.readers.html.Markup;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
    private static Manuscript read(String html) {
        return Markup.read(Jsoup.parse(html).body());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <ol start=4><li><p>One<li>Two<ol type=i><li value=4>Sub</ol><li value=9>Nine<li>Ten</ol> | 4. One / 5. Two / (iv) Sub / 9. Nine / 10. Ten
        <ol type=i start=27><li>One</ol><ol type=a start=28><li>Two</ol>                          | (xxvii) One / (ab) Two
        <table><tr><td>12<td><p>It fell.</table>                                                 | 12 It fell.
        The fence<br><br>fell.<br>It was old.                                                    | The fence fell. / It was old.
        <p>Said[<a name=b href=#n>1</a>]:<blockquote>No.</blockquote><p>End<p>[<a name=n href=#b>1</a>] Note | Said[fn 1]: / No. / Note / End
        <p>A<sup id=b><a href=#n>1</a></sup><p>B<ol><li id=n>Note <a href=#b>up</a></ol>         | A[fn 1] / Note / B
        <p>A<a name=b href=#n>1</a><p>B<a name=c href=#o>2</a><p><a name=n href=#b>1</a> N<p>More<p><a name=o href=#c>2</a> O | A[fn 1] / N / More / B[fn 2] / O
        <p>A<a name=b href=#n>1</a><p>B<a name=c href=#o>2</a><p><a name=n href=#b>1</a> N<br><a name=o href=#c>2</a> O      | A[fn 1] / N / B[fn 2] / O
        <p>Section 6(1)&#xFEFF;(a)                                                               | Section 6(1)(a)
        <p>See <a href=#p2>2</a><p id=p2>Two                                                     | See 2 / Two
        """)
    void writesWhatABrowserShows(String html, String blocks) {
        assertThat(read(html).text().replace("\n\n", " / ")).isEqualTo(blocks);
    }

    @Test
    void everyWordIsWrittenOnceHoweverBrokenTheMarkup() {
        var random = new Random(5);
        List<String> tags = List.of(
                "<p>",
                "</p>",
                "<ol>",
                "</ol>",
                "<li>",
                "<blockquote>",
                "</blockquote>",
                "<pre>",
                "<br>",
                "<table><td>",
                "</table>",
                "<b>",
                "<div id=nX>",
                "</div>",
                "<a name=bX href=#nX>X</a>",
                "<p><a name=nX href=#bX>X</a>",
                "<br><a name=nX href=#bX>X</a>");
        for (int round = 0; round < 1000; round++) {
            List<String> words = IntStream.range(0, 40).mapToObj(i -> "w" + i).toList();
            String html = words.stream()
                    .map(word -> tags.get(random.nextInt(tags.size())).replace("X", "" + random.nextInt(3)) + " " + word
                            + " ")
                    .collect(joining());
            assertThat(Pattern.compile("w\\d+")
                            .matcher(read(html).text())
                            .results()
                            .map(MatchResult::group))
                    .as(html)
                    .containsExactlyInAnyOrderElementsOf(words);
        }
    }

    @Test
    @Timeout(10)
    void readsTensOfThousandsOfNotesInOneBlock() {
        var marks = new StringBuilder();
        var notes = new StringBuilder("<p>");
        for (int i = 0; i < 30_000; i++) {
            marks.append("<p>A<a name=b%d href=#n%<d>%d</a>".formatted(i, 1 + i % 999));
            notes.append("<a name=n%d href=#b%<d>%d</a> Note<br>".formatted(i, 1 + i % 999));
        }
        assertThat(read(marks.toString() + notes).layout().blocks())
                .filteredOn(block -> block.footnote() != null)
                .hasSize(30_000);
    }
}
