package org.headnote.readers.legislation;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Division;
import org.headnote.schemas.Statute;

/** Akoma Ntoso, versions 2 and 3. */
final class AkomaNtoso implements Vocabulary {
    private static final Set<String> GROUPS =
            Vocabulary.names("book tome title subtitle part subpart chapter subchapter division subdivision");
    private static final Set<String> SECTIONS = Vocabulary.names("section article rule regulation");
    private static final Set<String> INNER = Vocabulary.names(
            "subsection subrule paragraph subparagraph clause subclause point item indent alinea level list proviso hcontainer");
    private static final Pattern DAY = Pattern.compile("\\d+(?:st|nd|rd|th)");

    private final Tag enactment;
    private final String title;

    AkomaNtoso(Tag root) {
        enactment = root.child("act").exists() ? root.child("act") : root.child("bill");
        if (!enactment.exists()) {
            throw new IllegalArgumentException("the Akoma Ntoso document is neither an act nor a bill");
        }
        title = Stream.of(
                        alias(enactment),
                        enactment.find("shortTitle").text(),
                        enactment.find("docTitle").text(),
                        enactment.child("meta").find("title").text(),
                        enactment.find("FRBRname").attribute("value"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the Akoma Ntoso document has no title"));
    }

    private static String alias(Tag document) {
        return document.child("meta").find("FRBRalias").attribute("value");
    }

    @Override
    public Edition edition() {
        Tag work = enactment.find("FRBRWork");
        Tag expression = enactment.find("FRBRExpression");
        String country = work.child("FRBRcountry")
                .attribute("value")
                .toLowerCase(Locale.ROOT)
                .replaceFirst("-.*", "")
                .replace("gb", "uk");
        // A converter that did not know the work's date made up the version's too.
        String date = expression.child("FRBRdate").attribute("date");
        boolean dated = !work.child("FRBRdate").attribute("date").isEmpty()
                && date.matches("(?:1[2-9]|20)\\d\\d-\\d\\d-\\d\\d");
        String address = expression.child("FRBRuri").attribute("value");
        return new Edition(
                "akoma-ntoso",
                // Converters reuse a work's address, so the title is part of its identity.
                String.join(
                        "/",
                        work.child("FRBRuri").attribute("value"),
                        expression.child("FRBRlanguage").attribute("language"),
                        title),
                title,
                Titles.statute(
                        title,
                        Jurisdiction.named(country).map(Jurisdiction::code).orElse(null),
                        enactment.name().equals("bill") ? Statute.Kind.BILL : null,
                        Statute.Force.UNKNOWN),
                dated ? date : null,
                address.matches("https?://.*") ? address : null);
    }

    @Override
    public Use use(Tag tag, Tag parent) {
        String name = tag.name();
        return switch (name) {
            case "meta", "toc", "del" -> Use.SKIP;
            case "authorialNote" -> Use.FOOTNOTE;
            case "quotedStructure", "embeddedStructure", "table" -> Use.QUOTED;
            // Illustrations are lettered like clauses, and are not the section's clauses.
            case "blockList" ->
                tag.child("listIntroduction").text().matches("(?is)(?:.*\\W)?illustrations?\\W*")
                        ? Use.QUOTED
                        : Use.BLOCK;
            case "td", "th", "num", "br", "eol" -> Use.SPACED;
            case "p" -> parent.name().equals("td") || parent.name().equals("th") ? Use.SPACED : Use.BLOCK;
            case "heading",
                    "subheading",
                    "crossHeading",
                    "tr",
                    "listIntroduction",
                    "listWrapUp",
                    "intro",
                    "wrapUp",
                    "wrap",
                    "block",
                    "li",
                    "formula" -> Use.BLOCK;
            case "component", "attachment" -> Use.LEVEL;
            default ->
                GROUPS.contains(name) || SECTIONS.contains(name) || INNER.contains(name) ? Use.LEVEL : Use.INLINE;
        };
    }

    @Override
    public Label label(Tag level, Tag parent, Outline outline) {
        String name = level.name().equals("hcontainer") ? level.attribute("name") : level.name();
        String printed = level.child("num").text();
        String heading = level.child("heading").text();
        if (name.equals("component") || name.equals("attachment") || name.equals("schedule")) {
            String own = printed.isEmpty() && heading.isEmpty() ? alias(level.child("doc")) : printed;
            Rubric head = Rubric.ofGroup((own + " " + heading).strip())
                    .orElse(Rubric.of(
                            Division.Role.SCHEDULE,
                            "schedule",
                            Rubric.bare(printed),
                            printed.isEmpty() ? own + heading : heading));
            return new Label(head.repealedIf(isGone(level.child("doc").child("mainBody"))), own, "num", false);
        }
        String number = Rubric.bare(printed.replaceFirst("^(?i:" + Pattern.quote(name) + ") ", ""));
        boolean inSection = outline.inside(Division.Role.SECTION);
        Rubric head = null;
        if (name.equals("definition") && level.find("def").exists()) {
            head = Nesting.definition(level.find("def").text());
        } else if (number.isEmpty() || DAY.matcher(number).matches()) {
            // "21st March, 1908" is a date that was marked up as a section.
            return new Label(null, printed, "num", false);
        } else if (inSection) {
            head = Rubric.of(Division.Role.SUBSECTION, name.equals("item") ? "clause" : name, number, heading);
        } else if (GROUPS.contains(name)) {
            head = Rubric.of(Division.Role.GROUP, name, number, heading);
            printed = Character.toUpperCase(name.charAt(0)) + name.substring(1) + " " + number;
        } else if (SECTIONS.contains(name) || (outline.inside(Division.Role.SCHEDULE) && !name.equals("item"))) {
            head = Rubric.of(Division.Role.SECTION, unit(name, outline), number, heading);
        }
        return new Label(head == null ? null : head.repealedIf(isGone(level)), printed, "num", false);
    }

    private String unit(String name, Outline outline) {
        if (outline.inside(Division.Role.SCHEDULE)) {
            return outline.path().stream().anyMatch(above -> above.unit().equals("order"))
                    ? "rule"
                    : SECTIONS.contains(name) ? "clause" : "item";
        }
        return title.matches("(?i)(?:the )?constitution of india.*") ? "article" : name;
    }

    private static boolean isGone(Tag level) {
        List<Tag> body = level.children()
                .filter(child -> !child.name().equals("num") && !child.name().equals("heading"))
                .limit(2)
                .toList();
        return Set.of("removed", "repealed").contains(level.attribute("status"))
                || (body.size() == 1
                        && !body.getFirst().find("blockList").exists()
                        && Rubric.saysRepealed(body.getFirst().text()));
    }
}
