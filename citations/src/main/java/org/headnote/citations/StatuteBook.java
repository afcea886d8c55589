package org.headnote.citations;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The enactments that one text names, by which its short names for them are understood. */
final class StatuteBook {
    private static final int MOST_COMPARED = 60;
    private static final List<String> KINDS = List.of("Rules", "Regulations", "Act", "Code", "Ordinance");

    private record Codified(Enactment code, Map<String, String> sections) {}

    private static final Map<String, Codified> CODIFIED = Table.rows("codified.tsv").stream()
            .collect(toMap(
                    row -> Enactment.slug(row.get(0)),
                    row -> new Codified(
                            new Enactment(row.get(1) + " U.S.C.", 0, Jurisdiction.of("us")),
                            row.list(2).stream()
                                    .map(pair -> List.of(pair.split("=")))
                                    .collect(toMap(List::getFirst, List::getLast)))));

    private final @Nullable Country home;
    private final Map<String, Set<Enactment>> byKey = new HashMap<>();
    private final Set<Enactment> titled = new LinkedHashSet<>();
    private final Map<String, Enactment> defined = new HashMap<>();
    private final Map<Enactment, Enactment> fuller = new HashMap<>();
    private final Map<String, Enactment> latest = new HashMap<>();

    /** Learns every title first, since a text may give an Act's year only after it has used the title. */
    StatuteBook(List<EnactmentReader.Name> names, @Nullable Country home) {
        this.home = home;
        for (EnactmentReader.Name name : names) {
            Enactment enactment = name.enactment();
            if (isTitle(name) && enactment.detail() > 0 && titled.size() < MOST_COMPARED) {
                byKey.computeIfAbsent(enactment.key(), _ -> new LinkedHashSet<>())
                        .add(enactment);
                titled.add(enactment);
            }
        }
    }

    private static boolean isTitle(EnactmentReader.Name name) {
        return name.form() != EnactmentReader.Form.GENERIC
                && name.form() != EnactmentReader.Form.DESCRIBED
                && name.form() != EnactmentReader.Form.LAST_NAMED;
    }

    /** What a name means at this point in the text. Call it for each name in order. */
    @Nullable
    Enactment meaning(EnactmentReader.Name name, @Nullable Unit unit) {
        Enactment written = name.enactment();
        Enactment meant = name.form() == EnactmentReader.Form.LAST_NAMED
                ? latest.get(kind(written))
                : defined.get(label(written.title(), written.year()));
        if (meant != null && written.detail() > 0 && isTitle(name)) {
            meant = null;
        }
        if (meant == null && name.form() != EnactmentReader.Form.DESCRIBED) {
            meant = isTitle(name) ? fuller.computeIfAbsent(written, this::fullest) : generic(written, unit);
        }
        if (meant != null) {
            latest.put(kind(meant), meant);
            String shortName = name.shortName();
            if (shortName != null) {
                String year = shortName.replaceAll("\\D", "");
                defined.put(
                        label(
                                shortName.replaceAll("\\d{4}|\\bof\\s+(?=\\d)", ""),
                                year.length() == 4 ? Integer.parseInt(year) : 0),
                        meant);
            }
        }
        return meant;
    }

    private static String label(String title, int year) {
        return Table.slug(title) + year;
    }

    private static String kind(Enactment enactment) {
        for (String kind : KINDS) {
            if (enactment.title().contains(kind)) {
                return kind;
            }
        }
        return "";
    }

    /** "Migration Act" is the Migration Act 1958 (Cth) if the text names no other; so is "the TP Act" the Trade Practices Act. */
    private Enactment fullest(Enactment written) {
        List<Enactment> fitting = mostDetailed(
                byKey.getOrDefault(written.key(), Set.of()).stream().filter(written::couldBe));
        if (fitting.isEmpty() && written.year() == 0 && written.country() != Country.US) {
            List<String> words = Words.of(written.title());
            fitting = mostDetailed(titled.stream().filter(full -> shortens(words, Words.of(full.title()))));
        }
        return fitting.size() == 1 ? fitting.getFirst() : written;
    }

    private static List<Enactment> mostDetailed(Stream<Enactment> enactments) {
        List<Enactment> all = enactments.toList();
        return all.stream()
                .filter(one -> all.stream().noneMatch(other -> other.detail() > one.detail() && other.couldBe(one)))
                .toList();
    }

    private static boolean shortens(List<String> words, List<String> full) {
        if (words.size() < 2 || !words.getLast().equals(full.getLast())) {
            return false;
        }
        List<String> stem = words.subList(0, words.size() - 1);
        String initials = full.subList(0, full.size() - 1).stream()
                .filter(word -> !Set.of("of", "and", "the", "for").contains(word))
                .map(word -> word.substring(0, 1))
                .collect(joining());
        // An amending Act starts with the name of the Act that it amends, and is not that Act.
        return String.join("", stem).equals(initials)
                || (full.size() > words.size()
                        && full.subList(0, stem.size()).equals(stem)
                        && !full.contains("amendment")
                        && Set.of("of", "and").contains(full.get(stem.size())));
    }

    private @Nullable Enactment generic(Enactment written, @Nullable Unit unit) {
        if (written.title().equals("Constitution")) {
            return constitution(unit);
        }
        List<Enactment> fitting = mostDetailed(titled.stream()
                .filter(full ->
                        kind(full).equals(kind(written)) && (written.year() == 0 || written.year() == full.year())));
        if (fitting.size() == 1) {
            return fitting.getFirst();
        }
        return fitting.isEmpty() && written.year() == 0 ? latest.get(kind(written)) : null;
    }

    /** A company has a constitution too, but with clauses. With no country, the unit tells whose is meant. */
    @Nullable
    Enactment constitution(@Nullable Unit unit) {
        Country country = home != null ? home : unit == Unit.ARTICLE ? Country.IN : Country.AU;
        return switch (country) {
            case AU ->
                unit == Unit.SECTION || unit == Unit.CHAPTER
                        ? new Enactment("Australian Constitution", 0, Jurisdiction.of("au"))
                        : null;
            case IN -> new Enactment("Constitution of India", 0, Jurisdiction.of("in"));
            // Only a state's is cited by section alone.
            case US -> unit == Unit.SECTION ? null : new Enactment("U.S. Const.", 0, Jurisdiction.of("us"));
            case NZ, UK, OTHER -> null;
        };
    }

    /** The one enactment of the kind that has this unit, if the text names no other. */
    @Nullable
    Enactment sole(Unit unit) {
        String kind = unit == Unit.SECTION ? "Act" : unit == Unit.REGULATION ? "Regulations" : "Rules";
        Enactment last = latest.get(kind);
        return last != null
                        && home != Country.US
                        && unit != Unit.ARTICLE
                        && titled.stream().allMatch(other -> !kind(other).equals(kind) || other.couldBe(last))
                        && (unit != Unit.SECTION || !latest.containsKey("Code"))
                ? last
                : null;
    }

    /** Section 2 of the Sherman Act is 15 U.S.C. § 2. */
    static Provision codified(Provision provision) {
        Country country = provision.enactment().country();
        Codified act =
                (country == null || country == Country.US) && provision.levels().size() == 1
                        ? CODIFIED.get(Enactment.slug(provision.enactment().title()))
                        : null;
        String section = act == null
                ? null
                : act.sections().get(provision.levels().getFirst().number());
        return act == null || section == null
                ? provision
                : new Provision(act.code(), List.of(new Provision.Level(Unit.SECTION, section)));
    }
}
