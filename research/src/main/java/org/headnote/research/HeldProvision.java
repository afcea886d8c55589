package org.headnote.research;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Section;
import org.headnote.corpus.Statutebook;
import org.headnote.corpus.Tokens;
import org.headnote.schemas.Division;

/** A section in one version of an enactment, or one node inside it. */
record HeldProvision(Head head, Section section, Section.Node node) {
    static HeldProvision of(Statutebook.Found found) {
        return new HeldProvision(found.head(), found.section(), found.section().root());
    }

    HeldProvision at(Section.Node inner) {
        return new HeldProvision(head, section, inner);
    }

    HeldProvision whole() {
        return at(section.root());
    }

    Provision provision() {
        return new Provision(Versions.statute(head).law().enactment(), section.levels());
    }

    /** Such as "(1)(a)". */
    String subsections() {
        return section.descentTo(node).stream().map(Section.Node::label).collect(joining());
    }

    String citation() {
        return provision().text() + subsections();
    }

    Authority authority() {
        return authority(provision(), head);
    }

    Currency currency() {
        return Currency.of(head, section.descentTo(node).stream().anyMatch(Section.Node::repealed));
    }

    List<String> breadcrumb() {
        Enactment enactment = provision().enactment();
        Stream<String> inner = section.descentTo(node).stream()
                .skip(1)
                .map(step -> (step.label() + " " + requireNonNullElse(step.heading(), "")).strip())
                .filter(crumb -> !crumb.isEmpty());
        return Streams.concat(Stream.of(enactment.name() + enactment.bracket()), section.breadcrumb().stream(), inner)
                .toList();
    }

    /** Its passages, with the words of each node above it that lead in to it or close it. */
    List<Integer> positions() {
        var positions = new TreeSet<>(section.words(node));
        for (Section.Node outer :
                section.descentTo(node).reversed().stream().skip(1).toList()) {
            Set<Integer> own = outer.positions().boxed().collect(toCollection(HashSet::new));
            section.inside(outer).forEach(inner -> inner.positions().forEach(own::remove));
            positions.addAll(own);
        }
        return List.copyOf(positions);
    }

    List<Passage> load(List<Integer> positions, Corpus corpus) {
        return corpus.passages(head, positions);
    }

    /** Everything in it as it is printed, notes too. */
    List<Passage> printed(Corpus corpus) {
        return load(node.positions().boxed().toList(), corpus);
    }

    /** The subsections directly inside it, passing through any that have no number. */
    List<Section.Node> children() {
        var children = new ArrayList<Section.Node>();
        int closed = Integer.MAX_VALUE;
        for (Section.Node inner : section.inside(node)) {
            if (inner.depth() <= closed) {
                closed = inner.label().isEmpty() && inner.role() != Division.Role.NOTE
                        ? Integer.MAX_VALUE
                        : inner.depth();
                if (inner.role() == Division.Role.SUBSECTION && !inner.number().isEmpty()) {
                    children.add(inner);
                }
            }
        }
        return children;
    }

    Optional<HeldProvision> definition(String term) {
        return section.inside(node).stream()
                .filter(inner -> inner.role() == Division.Role.DEFINITION
                        && Tokens.of(inner.number()).equals(Tokens.of(term)))
                .min(Comparator.comparing(inner -> !inner.number().equalsIgnoreCase(term)))
                .map(this::at);
    }

    /** A provision by its own citation, with the source of the document that holds it. */
    static Authority authority(Provision provision, Head head) {
        Authority act = Authority.of(new HeldCase(List.of(head)));
        String text = provision.text();
        return new Authority(
                text,
                text,
                List.of(text),
                text,
                true,
                act.type(),
                act.jurisdiction(),
                null,
                act.date(),
                act.url(),
                act.sources());
    }
}
