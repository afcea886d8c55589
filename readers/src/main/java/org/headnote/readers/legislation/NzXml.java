package org.headnote.readers.legislation;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.schemas.Division;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** The XML of New Zealand's Parliamentary Counsel Office. */
record NzXml(Tag root) implements Vocabulary {
    static final Set<String> ROOTS = Vocabulary.names("act regulation bill sop");
    private static final Pattern BUILDING_CODE = Pattern.compile("Clause (\\w+)—(.*)");

    @Override
    public Edition edition() {
        String title = root.find(tag -> tag.name().equals("cover") || tag.name().equals("billdetail"))
                .child("title")
                .text();
        if (title.isEmpty()) {
            title = root.child("billref").text();
        }
        if (title.isEmpty()) {
            throw new IllegalArgumentException("the New Zealand XML has no title");
        }
        String kind = root.name();
        boolean bill = kind.equals("bill") || kind.equals("sop");
        // A reprint can be later than its "as at" attribute, when a schedule outlives the rest.
        String date = Stream.of(
                        root.attribute("date.as.at"),
                        root.child("cover").child("reprint-date").text())
                .filter(NzXml::isDate)
                .max(Comparator.naturalOrder())
                .orElse(null);
        Statute.Force force = force(root.attribute("date.terminated"), date);
        String prefix = kind.equals("regulation") ? "sr" : kind;
        String subtype = kind.equals("act") || kind.equals("bill")
                ? root.attribute(kind + ".type")
                : kind.equals("sop") ? "paper" : "public";
        String number = root.attribute(prefix + ".no");
        String work = String.join("/", kind, subtype, root.attribute("year"), number.isEmpty() ? title : number);
        return new Edition(
                "nz-legislation",
                bill ? work + "-" + root.attribute("stage") + root.attribute("split.letter") : work,
                kind.equals("sop") ? "%s: Supplementary Order Paper %s".formatted(title, number) : title,
                Titles.statute(title, "nz", bill ? Statute.Kind.BILL : null, force),
                date,
                kind.equals("act") && !number.isEmpty()
                        ? "https://www.legislation.govt.nz/%s/en/%s/"
                                .formatted(work, requireNonNullElse(date, "latest"))
                        : null);
    }

    /** What is still amended after its repeal was partly saved, as the Building Code was, and the XML does not say which part. */
    private Statute.Force force(String terminated, @Nullable String date) {
        if (!isDate(terminated)) {
            return date == null ? Statute.Force.UNKNOWN : Statute.Force.IN_FORCE;
        }
        return date != null && date.compareTo(terminated) > 0 && !date.equals(root.attribute("date.as.at"))
                ? Statute.Force.UNKNOWN
                : Statute.Force.REPEALED;
    }

    private static boolean isDate(String value) {
        return value.matches("\\d{4}-\\d\\d-\\d\\d");
    }

    @Override
    public Use use(Tag tag, Tag parent) {
        if (tag.attribute("amend.level1").startsWith("struckout")) {
            return Use.SKIP;
        }
        return switch (tag.name()) {
            case "contents",
                    "skeletons",
                    "ird.aids",
                    "term.list",
                    "struckoutwords",
                    "summary",
                    "key",
                    "reprint-date",
                    "assent",
                    "commencement",
                    "end.reprint-note" -> Use.SKIP;
            case "notes", "cf", "explnote", "cover.reprint-note", "end" -> Use.NOTE;
            case "empowering-prov" -> Use.FOOTNOTE;
            case "amend", "legtable", "table", "example", "form", "schedule.amendments", "quote" -> Use.QUOTED;
            case "part", "subpart", "schedule", "prov", "subprov", "label-para", "def-para" -> Use.LEVEL;
            case "entry", "label", "brk" -> Use.SPACED;
            case "text", "para" ->
                parent.name().equals("entry") || parent.name().equals("item")
                        ? Use.SPACED
                        : tag.name().equals("para") ? Use.BLOCK : Use.SPACED;
            case "heading",
                    "crosshead",
                    "title",
                    "row",
                    "item",
                    "history-note",
                    "follow-text",
                    "billtype",
                    "member",
                    "gg",
                    "made.at",
                    "made.present",
                    "admin-office",
                    "enactment",
                    "date",
                    "billref",
                    "motion",
                    "sig.officer",
                    "sig.para",
                    "history-item",
                    "eqn",
                    "promulgation" -> Use.BLOCK;
            default -> Use.INLINE;
        };
    }

    @Override
    public Label label(Tag level, Tag parent, Outline outline) {
        String number = level.child("label").text();
        String heading = level.child("heading").text();
        String name = level.name();
        boolean inSection = outline.inside(Division.Role.SECTION);
        boolean gone = !level.attribute("deletion-status").isEmpty();
        String printed = number;
        Rubric head = null;
        switch (name) {
            case "prov" -> {
                Matcher clause = BUILDING_CODE.matcher(number);
                String unit = outline.inside(Division.Role.SCHEDULE)
                        ? "clause"
                        : switch (root.name()) {
                            case "act" -> "section";
                            case "regulation" ->
                                root.child("cover").child("title").text().contains(" Rules") ? "rule" : "regulation";
                            default -> "clause";
                        };
                head = clause.matches()
                        ? Rubric.of(Division.Role.SECTION, unit, clause.group(1), clause.group(2))
                        : Rubric.of(
                                inSection ? Division.Role.SUBSECTION : Division.Role.SECTION, unit, number, heading);
            }
            case "subprov", "label-para" -> {
                printed = number.matches("\\w+") ? "(" + number + ")" : number;
                if (inSection && !number.isEmpty()) {
                    head = Rubric.of(
                            Division.Role.SUBSECTION,
                            name.equals("subprov") ? "subsection" : "paragraph",
                            Rubric.bare(number),
                            heading);
                }
            }
            case "def-para" -> {
                String term = level.find("def-term").text();
                head = term.isEmpty() ? null : Nesting.definition(term);
            }
            default -> {
                printed = (Character.toUpperCase(name.charAt(0)) + name.substring(1) + " " + number).strip();
                head = Rubric.of(
                        name.equals("schedule") ? Division.Role.SCHEDULE : Division.Role.GROUP, name, number, heading);
            }
        }
        // The XML leaves this word to the stylesheet.
        return new Label(
                head == null ? null : head.repealedIf(gone),
                gone && heading.isEmpty() ? printed + " [Repealed]" : printed,
                "label",
                false);
    }
}
