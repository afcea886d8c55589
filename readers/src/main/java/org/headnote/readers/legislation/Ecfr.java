package org.headnote.readers.legislation;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Division;
import org.headnote.schemas.Statute;

/** The electronic Code of Federal Regulations, from govinfo's bulk files or the API. */
record Ecfr(Tag root) implements Vocabulary {
    private static final Pattern TITLE = Pattern.compile("(?:/title-|^Title )(\\d{1,2})\\b");
    private static final Pattern ON = Pattern.compile("/on/(\\d{4}-\\d\\d-\\d\\d)/");
    private static final Pattern AMENDED = Pattern.compile("[A-Z][a-z]+\\.? \\d{1,2}, \\d{4}");
    private static final Pattern LEAD = Pattern.compile(
            "^(?:§+ ?\\S+(?: ?[-–] ?\\d\\S*)? ?|(?i:title|subtitle|chapter|subchapter|parts?|subparts?) [^ —]+ ?—?)");

    @Override
    public Edition edition() {
        Tag piece = root.find("DIV5");
        if (!piece.exists()) {
            piece = root.find(tag -> tag.name().matches("DIV[6-9]"));
        }
        String path = piece.attribute("hierarchy_metadata");
        // The N of a bulk file's DIV1 is its volume, not its title.
        String title = first(TITLE, path, 1)
                .or(() -> first(TITLE, root.find("DIV1").child("HEAD").text(), 1))
                .orElseThrow(() -> new IllegalArgumentException("the eCFR file does not say which title it is from"));
        String date = first(ON, path, 1)
                .or(() -> first(AMENDED, root.find("AMDDATE").text(), 0))
                .map(Stamps::date)
                .orElse(null);
        String number = Rubric.hyphenated(Rubric.bare(piece.attribute("N")));
        String unit = unit(piece);
        String place = "title-%s/%s-%s".formatted(title, unit, number);
        String heading = heading(piece);
        return new Edition(
                "ecfr",
                place + root.attribute(Pieces.REPEAT),
                "%s C.F.R. %s %s%s"
                        .formatted(
                                title,
                                unit.equals("part") ? "pt." : unit,
                                number,
                                heading.isEmpty() ? "" : ": " + heading),
                new Statute(
                        new CitedAuthority.Law(title + " C.F.R.", 0, "us"),
                        Statute.Kind.REGULATION,
                        Statute.Force.IN_FORCE),
                date,
                number.matches("[\\w.-]+")
                        ? "https://www.ecfr.gov/%s/%s".formatted(date == null ? "current" : "on/" + date, place)
                        : null);
    }

    private static Optional<String> first(Pattern pattern, String text, int group) {
        return pattern.matcher(text).results().findFirst().map(found -> found.group(group));
    }

    @Override
    public Use use(Tag tag, Tag parent) {
        return switch (tag.name()) {
            case "HEADER", "AMDDATE", "CFRTOC", "PRTPAGE" -> Use.SKIP;
            case "AUTH", "SOURCE", "CITA", "SECAUTH", "EDNOTE", "EFFDNOT", "APPRO", "FTNT", "XREF" -> Use.NOTE;
            case "EXTRACT", "EXAMPLE", "NOTE", "TABLE", "GPOTABLE" -> Use.QUOTED;
            case "I", "E", "B", "SU", "FTREF", "AC", "sub", "sup", "em", "strong" -> Use.INLINE;
            case "HED", "PSPACE", "TD", "TH", "ENT", "CHED", "FR", "br" -> Use.SPACED;
            default -> tag.name().length() == 4 && tag.name().startsWith("DIV") ? Use.LEVEL : Use.BLOCK;
        };
    }

    @Override
    public Label label(Tag level, Tag parent, Outline outline) {
        String unit = unit(level);
        String printed = level.child("HEAD").text().replaceFirst("--Volume \\d+$", "");
        String number = switch (unit) {
            case "title" -> first(TITLE, printed, 1).orElse("");
            case "cross-heading" -> "";
            case "appendix" -> Rubric.ofGroup(printed).map(Rubric::number).orElse("");
            default -> Rubric.bare(level.attribute("N"));
        };
        Division.Role role = switch (unit) {
            case "section" -> Division.Role.SECTION;
            case "appendix" -> Division.Role.SCHEDULE;
            default -> Division.Role.GROUP;
        };
        return new Label(
                Rubric.of(role, unit, number, LEAD.matcher(printed).replaceFirst("")),
                printed,
                "HEAD",
                role == Division.Role.SECTION);
    }

    @Override
    public String term(Tag paragraph) {
        return paragraph.name().equals("P")
                        && !paragraph.content().isEmpty()
                        && paragraph.content().getFirst() instanceof Tag lead
                        && lead.name().equals("I")
                        && !lead.text().matches("\\(.*|(?:Example|Note|Provided)\\b.*")
                ? lead.text()
                : "";
    }

    private static String heading(Tag level) {
        return LEAD.matcher(level.child("HEAD").text()).replaceFirst("").strip();
    }

    private static String unit(Tag level) {
        return switch (level.attribute("TYPE")) {
            case "SUBCHAP" -> "subchapter";
            case "SUBJGRP" -> "cross-heading";
            case String type -> type.toLowerCase(Locale.ROOT);
        };
    }
}
