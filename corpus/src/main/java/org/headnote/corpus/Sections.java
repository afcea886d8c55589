package org.headnote.corpus;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.citations.Unit;
import org.headnote.schemas.Division;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** Lays an enactment's tree out as index entries. */
final class Sections {
    /** How many times a heading's words count, since a heading says what its section is for. */
    private static final int HEADING_WEIGHT = 3;

    private final EnrichedDocument document;
    private final int[] ends;
    private final List<Section> sections = new ArrayList<>();
    private final Map<Integer, String> pinpoints = new HashMap<>();

    Sections(EnrichedDocument document) {
        this.document = document;
        ends = document.paragraphs().stream().mapToInt(Paragraph::end).toArray();
        Statute statute = document.details().statute();
        if (statute != null && ends.length > 0) {
            Enactment enactment = statute.law().enactment();
            collect(enactment);
            sections.forEach(section -> label(section, enactment));
        }
    }

    private void collect(Enactment enactment) {
        var open = new ArrayList<Division>();
        PeekingIterator<Division> divisions =
                Iterators.peekingIterator(document.divisions().iterator());
        while (divisions.hasNext()) {
            Division division = divisions.next();
            open.removeIf(outer -> outer.depth() >= division.depth());
            open.add(division);
            var nodes = new ArrayList<>(List.of(node(division, open.stream().anyMatch(Division::repealed))));
            boolean closed = division.role() == Division.Role.SECTION || division.role() == Division.Role.NOTE;
            while (closed && divisions.hasNext() && divisions.peek().depth() > division.depth()) {
                Division inner = divisions.next();
                nodes.add(node(inner, inner.repealed()));
            }
            if (level(division, enactment).isPresent()) {
                sections.add(new Section(
                        document.key(),
                        document.version(),
                        sections.size(),
                        open.stream()
                                .flatMap(outer -> level(outer, enactment).stream())
                                .toList(),
                        open.stream()
                                .map(Sections::crumb)
                                .filter(crumb -> !crumb.isEmpty())
                                .toList(),
                        nodes));
            }
        }
    }

    private static Optional<Provision.Level> level(Division division, Enactment enactment) {
        Optional<Unit> named = Unit.named(division.unit());
        Optional<Unit> unit = switch (division.role()) {
            case SECTION -> named.filter(Unit::isOperative).or(() -> Optional.of(Unit.CLAUSE));
            case SCHEDULE -> named.filter(Unit::numbersAfresh).or(() -> Optional.of(Unit.SCHEDULE));
            // A code's title is in the enactment's name already.
            case GROUP ->
                named.filter(group -> !group.isOperative() && !(group == Unit.TITLE && enactment.isCodeTitle()));
            case SUBSECTION, DEFINITION, NOTE -> Optional.empty();
        };
        // An Act's only schedule has no number.
        String number =
                division.number().isEmpty() && division.role() == Division.Role.SCHEDULE ? "1" : division.number();
        return unit.filter(_ -> !number.isEmpty()).map(known -> new Provision.Level(known, number));
    }

    private static String crumb(Division division) {
        String unit = division.unit().isEmpty()
                ? ""
                : Ascii.toUpperCase(division.unit().charAt(0)) + division.unit().substring(1);
        return Stream.of(division.number().isEmpty() ? null : unit + " " + division.number(), division.heading())
                .filter(Objects::nonNull)
                .collect(joining(": "));
    }

    private Section.Node node(Division division, boolean repealed) {
        int first = Links.positionAt(division.start() + 1, ends);
        return new Section.Node(
                division.role(),
                division.number(),
                division.heading(),
                division.depth(),
                first,
                Math.max(first, Links.positionAt(division.end(), ends)),
                repealed);
    }

    /** Parents come first, so each passage ends with the label of the deepest node that holds it. */
    private void label(Section section, Enactment enactment) {
        String place = CharMatcher.anyOf(", ").trimLeadingFrom(new Provision(enactment, section.levels()).place(""));
        var labels = new TreeMap<>(Map.of(-1, place));
        for (Section.Node node : section.nodes()) {
            labels.tailMap(node.depth()).clear();
            String label = labels.lastEntry().getValue() + (node.role() == Division.Role.NOTE ? " note" : node.label());
            labels.put(node.depth(), label);
            node.positions().forEach(position -> pinpoints.put(position, label));
        }
    }

    @Nullable
    String pinpoint(int position) {
        return pinpoints.get(position);
    }

    /** Null if the document has no provisions. */
    @Nullable
    Map<String, Integer> lastSections() {
        if (sections.isEmpty()) {
            return null;
        }
        var last = new TreeMap<String, Integer>();
        sections.stream()
                .filter(section -> section.root().role() == Division.Role.SECTION)
                .collect(groupingBy(
                        section -> Provision.schedule(section.levels()),
                        Collectors.summarizingInt(
                                section -> section.path().getLast().leadingNumber())))
                .forEach((schedule, numbers) -> {
                    if (numbers.getMin() == 1) {
                        last.put(schedule, numbers.getMax());
                    }
                });
        return last;
    }

    List<Filing.Entry> entries(String parent, List<String> tokens) {
        var entries = new ArrayList<Filing.Entry>();
        String title = Tokens.joined(document.particulars().title());
        for (Section section : sections) {
            Section.Node root = section.root();
            Provision.Level own = section.path().getLast();
            var places = new HashSet<>(List.of(Keywords.from(parent), Keywords.provision(own)));
            section.nodes().stream()
                    .filter(node -> node.role() == Division.Role.DEFINITION)
                    .forEach(node -> places.add(Keywords.definition(node.number())));
            var values = new EnumMap<Field, Collection<String>>(Map.of(Field.PLACE, places));
            int next = entries.size() + 1;
            // Only what has no provisions inside it is searched, so that no words are found twice.
            if (next == sections.size()
                    || sections.get(next).root().depth() <= root.depth()
                    || sections.get(next).root().first() > root.last()) {
                places.add(Keywords.near(own.leadingNumber()));
                values.put(
                        Field.SCOPE,
                        Stream.concat(Stream.of(Keywords.PROVISION), Filings.jurisdictions(document.particulars()))
                                .toList());
                values.put(
                        Field.PASSAGE,
                        List.of(title
                                + Tokens.joined(requireNonNullElse(root.heading(), ""))
                                        .repeat(HEADING_WEIGHT - 1)
                                + section.words(root).stream().map(tokens::get).collect(joining())));
            }
            entries.add(new Filing.Entry(parent + "$" + section.place(), values, 0, Payload.of(section)));
        }
        return entries;
    }
}
