package org.headnote.readers.legislation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Division;
import org.headnote.schemas.Statute;

/** The United States Code, in the House's United States Legislative Markup. */
record Uslm(Tag root) implements Vocabulary {
    static final Set<String> PIECES = Vocabulary.names("chapter compiledAct courtRules reorganizationPlans");
    static final Set<String> GROUPS = Vocabulary.names(
            "title appendix subtitle chapter subchapter part subpart division subdivision article subarticle");
    private static final Set<String> AFRESH =
            Vocabulary.names("compiledAct courtRules reorganizationPlans reorganizationPlan");
    private static final Set<String> INNER =
            Vocabulary.names("subsection paragraph subparagraph clause subclause item subitem subsubitem level");
    private static final Set<String> GONE = Vocabulary.names("repealed omitted reserved renumbered transferred vacant");

    @Override
    public Edition edition() {
        Tag meta = root.child("meta");
        Matcher number = Pattern.compile("0*(\\d{1,2})([aA]?)")
                .matcher(meta.child("docNumber").text());
        if (!number.matches()) {
            throw new IllegalArgumentException("the US Code file has no title number in its docNumber");
        }
        boolean appendix = !number.group(2).isEmpty();
        String code = number.group(1) + (appendix ? " U.S.C. app." : " U.S.C.");
        Tag piece = root.find(tag -> PIECES.contains(tag.name()));
        boolean chapter = piece.name().equals("chapter");
        if (!piece.exists()) {
            piece = root.find("section");
        }
        String address = piece.attribute("identifier");
        String created = meta.child("created").text();
        String own = Rubric.hyphenated(piece.child("num").attribute("value"));
        return new Edition(
                "uscode",
                (address.isEmpty()
                                ? code + " " + own + " "
                                        + piece.child("heading").text()
                                : address) + root.attribute(Pieces.REPEAT) + "/"
                        + meta.child("docPublicationName").text().replace("Online@", ""),
                code
                        + (chapter ? " ch. " + own : "")
                        + (PIECES.contains(piece.name())
                                ? ": " + piece.child("heading").text()
                                : ""),
                new Statute(new CitedAuthority.Law(code, 0, "us"), Statute.Kind.ACT, Statute.Force.IN_FORCE),
                created.isEmpty() ? null : Dates.normalise(created),
                chapter && !appendix
                        ? "https://uscode.house.gov/view.xhtml?req=granuleid:USC-prelim-title%s-chapter%s&edition=prelim"
                                .formatted(number.group(1), URLEncoder.encode(own, UTF_8))
                        : null);
    }

    @Override
    public Use use(Tag tag, Tag parent) {
        String name = tag.name();
        return switch (name) {
            case "meta", "toc" -> Use.SKIP;
            case "notes", "sourceCredit" -> Use.NOTE;
            case "note" -> tag.attribute("type").equals("footnote") ? Use.FOOTNOTE : Use.NOTE;
            case "ref" -> tag.attribute("class").equals("footnoteRef") ? Use.FOOTNOTE_MARK : Use.INLINE;
            case "quotedContent" ->
                tag.children().anyMatch(child -> use(child, tag) != Use.INLINE) ? Use.QUOTED : Use.INLINE;
            case "table", "layout" -> Use.QUOTED;
            case "heading" -> INNER.contains(parent.name()) ? Use.SPACED : Use.BLOCK;
            case "content", "chapeau", "num", "td", "th", "column", "br" -> Use.SPACED;
            case "p" ->
                parent.name().equals("td")
                                || parent.name().equals("th")
                                || parent.attribute("type").equals("footnote")
                        ? Use.SPACED
                        : Use.BLOCK;
            case "continuation", "proviso", "tr", "row", "header", "tocItem", "subheading", "signature" -> Use.BLOCK;
            case "section", "courtRule" -> Use.LEVEL;
            default -> GROUPS.contains(name) || INNER.contains(name) || AFRESH.contains(name) ? Use.LEVEL : Use.INLINE;
        };
    }

    @Override
    public Label label(Tag level, Tag parent, Outline outline) {
        String name = level.name();
        Tag num = level.child("num");
        String heading = level.child("heading").text();
        Division.Role role = outline.inside(Division.Role.SECTION)
                ? Division.Role.SUBSECTION
                : name.equals("section") || name.equals("courtRule")
                        ? Division.Role.SECTION
                        : AFRESH.contains(name) ? Division.Role.SCHEDULE : Division.Role.GROUP;
        String number = num.attribute("value").isEmpty() ? Rubric.bare(num.text()) : num.attribute("value");
        String unit = name.equals("courtRule") ? "rule" : name.toLowerCase(Locale.ROOT);
        Rubric head = Rubric.of(role, unit, number, heading).repealedIf(GONE.contains(level.attribute("status")));
        boolean definitions = role == Division.Role.SECTION
                && heading.startsWith("Definitions")
                && level.child("content").exists();
        return new Label(head, Rubric.hyphenated(num.text()), "num", definitions);
    }
}
