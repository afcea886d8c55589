package org.headnote.readers.legislation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.Manuscript;
import org.headnote.readers.html.Stamps;
import org.headnote.readers.word.WordParagraph;
import org.headnote.schemas.Division;
import org.headnote.schemas.Document;
import org.headnote.schemas.Statute;

/** Reads the Word files of Australia's Federal Register of Legislation, whose styles give their structure. */
public final class FederalRegister {
    private static final String DAY = "(\\d{1,2} [A-Z][a-z]+,? \\d{4})";
    private static final Pattern COMPILED =
            Pattern.compile("(?:Compilation date: ?|This compilation was prepared on )" + DAY);
    private static final Pattern MADE = Pattern.compile("(?:Assented to|Dated:?) " + DAY);
    private static final Pattern OLD_TITLE = Pattern.compile("(?i).{1,200} Act(?: \\(No\\.? ?\\d+\\))? \\d{4}\\.?");
    private static final Pattern ENACTED =
            Pattern.compile("(?i)the Parliament of Australia enacts|be it (?:\\w+ )?enacted by .{0,120}Senate");
    private static final Pattern NUMBERED = Pattern.compile("(\\d[\\w.-]{0,15}?)\\.? (.*)");
    private static final Pattern TERM =
            Pattern.compile("(.{1,100}?)(?:[,:]| (?:means|includes|has|is|in relation to)\\b)");
    private static final List<String> INNER =
            List.of("subsection", "definition", "paragraph", "paragraphsub", "paragraphsubsub");

    private final Manuscript manuscript = new Manuscript();
    private final Outline outline = new Outline();
    /** For each node that is open inside the section, its place in {@link #INNER}. */
    private final List<Integer> inner = new ArrayList<>();

    private final String unit;
    private int sectionDepth;
    private boolean amending;
    private boolean endnotes;

    private FederalRegister(String unit) {
        this.unit = unit;
    }

    /** Empty if the file is not legislation. An old Act has no styles, and its provisions are left to be found in its text. */
    public static Optional<Document> read(List<WordParagraph> all, String name) {
        List<WordParagraph> paragraphs =
                all.stream().filter(paragraph -> !words(paragraph).isEmpty()).toList();
        if (paragraphs.isEmpty()) {
            return Optional.empty();
        }
        String titled = paragraphs.stream()
                .filter(paragraph -> style(paragraph).equals("shortt"))
                .findFirst()
                .map(FederalRegister::words)
                .orElse("");
        boolean styled = paragraphs.stream()
                .map(FederalRegister::style)
                .anyMatch(style -> style.matches("acthead[1-9]") || (!titled.isEmpty() && style.equals("heading5")));
        String title = titled.isEmpty() ? words(paragraphs.getFirst()) : titled;
        if (styled
                ? titled.isEmpty() && !title.matches(".{1,300} \\d{4}")
                : !OLD_TITLE.matcher(title).matches()) {
            return Optional.empty();
        }
        String front = paragraphs.stream()
                .filter(paragraph -> !style(paragraph).startsWith("toc"))
                .takeWhile(paragraph -> !style(paragraph).matches("(?:acthead|heading)5"))
                .limit(2000)
                .map(FederalRegister::words)
                .collect(joining(" "));
        if (!styled && !ENACTED.matcher(front).find()) {
            return Optional.empty();
        }

        var reader = new FederalRegister(Titles.unit(Titles.statute(title, "cth", null, Statute.Force.UNKNOWN)));
        paragraphs.forEach(paragraph -> reader.write(paragraph, styled));
        List<Division> divisions = reader.outline.divisions();
        Optional<String> compiled = day(COMPILED, front);
        String date = compiled.or(() -> front.contains("ompilation") ? Optional.empty() : day(MADE, front))
                .orElse(null);
        // Each volume of a long Act has the same cover.
        String volume = !front.contains("Volume ")
                ? ""
                : divisions.stream()
                        .filter(node -> node.role() == Division.Role.SECTION || node.role() == Division.Role.SCHEDULE)
                        .findFirst()
                        .map(node -> "/" + node.unit() + "-" + node.number())
                        .orElse("/" + name);
        Statute statute = Titles.statute(
                title,
                "cth",
                null,
                compiled.isPresent() && front.contains("in force on") ? Statute.Force.IN_FORCE : Statute.Force.UNKNOWN);
        String url = Pattern.compile("\\b[CF]\\d{4}[A-Z]\\d{5}")
                .matcher(name)
                .results()
                .findFirst()
                .map(id -> "https://www.legislation.gov.au/" + id.group())
                .orElse(null);
        return Optional.of(new Edition("federal-register", title + volume, title, statute, date, url)
                .document(reader.manuscript.text(), reader.manuscript.layout(divisions)));
    }

    private static Optional<String> day(Pattern pattern, String front) {
        return pattern.matcher(front).results().findFirst().map(found -> Stamps.date(found.group(1)));
    }

    /** Word's "paragraph(sub)" is the EPUB's "paragraphsub". A style's aliases follow a comma. */
    private static String style(WordParagraph paragraph) {
        return CharMatcher.anyOf(" ()-")
                .removeFrom(paragraph.style().split(",", 2)[0])
                .toLowerCase(Locale.ROOT);
    }

    private static String words(WordParagraph paragraph) {
        return Tag.squeeze(paragraph.number() + " " + paragraph.text())
                .replace('\u2011', '-')
                .replace('\u001e', '-');
    }

    private void write(WordParagraph paragraph, boolean styled) {
        String style = style(paragraph);
        String words = words(paragraph);
        if (style.startsWith("toc") || style.equals("header") || style.equals("footer")) {
            return;
        }
        if (styled && !endnotes && !paragraph.inTable()) {
            place(style, words);
        }
        manuscript.write(words);
        manuscript.endBlock();
        for (WordParagraph.Note note : paragraph.notes()) {
            manuscript.write("[fn " + note.label() + "]");
            note.paragraphs().forEach(line -> manuscript.write(" " + words(line)));
            manuscript.endBlock();
        }
        outline.reach(manuscript.blockEnd());
    }

    private void place(String style, String words) {
        int start = manuscript.offset();
        amending |= style.equals("acthead6");
        Rubric head = null;
        if (style.startsWith("enote") || style.equals("notessection")) {
            endnotes = true;
            head = Rubric.NOTE;
        } else if (style.equals(amending ? "itemhead" : "acthead5") || (!amending && style.equals("heading5"))) {
            Matcher numbered = NUMBERED.matcher(words);
            String own = amending ? "item" : outline.inside(Division.Role.SCHEDULE) ? "clause" : unit;
            head = numbered.matches()
                    ? Rubric.of(Division.Role.SECTION, own, numbered.group(1), numbered.group(2))
                    : Rubric.of(Division.Role.GROUP, "cross-heading", "", words);
        } else if (style.matches(amending ? "(?:acthead|heading)[6-9]" : "(?:acthead|heading)[1-46]")) {
            // What an amending schedule inserts has the ordinary styles, and is only text here.
            head = Rubric.ofGroup(words).orElse(Rubric.of(Division.Role.GROUP, "cross-heading", "", words));
        }
        if (head != null) {
            outline.follow(head, start);
            inner.clear();
            sectionDepth = head.role() == Division.Role.SECTION && !amending ? outline.depth() : 0;
        } else if (sectionDepth > 0) {
            placeInSection(style, words, start);
        }
    }

    private void placeInSection(String style, String words, int start) {
        int level = INNER.indexOf(style);
        if (level >= 0) {
            Rubric head = Nesting.head(words, Nesting.Drafting.WESTMINSTER);
            Matcher term = TERM.matcher(words);
            if (style.equals("definition")) {
                head = term.lookingAt() ? Nesting.definition(term.group(1)) : null;
            } else if (head != null && head.role() != Division.Role.SUBSECTION) {
                head = null;
            }
            closeFrom(level);
            if (head != null) {
                outline.open(head, start);
                inner.add(level);
            }
        } else if (style.equals("subsectionhead")) {
            closeFrom(0);
        } else if (style.equals("subsection2") || style.equals("penalty") || style.equals("notetext")) {
            closeFrom(INNER.indexOf("paragraph"));
            if (style.equals("notetext")) {
                outline.open(Rubric.NOTE, start);
            }
        } else if (!style.startsWith("note")) {
            outline.closeTo(sectionDepth + inner.size());
        }
    }

    private void closeFrom(int level) {
        inner.removeIf(open -> open >= level);
        outline.closeTo(sectionDepth + inner.size());
    }
}
