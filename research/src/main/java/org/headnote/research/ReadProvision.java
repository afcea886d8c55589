package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.corpus.Section;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.Division;
import org.jspecify.annotations.Nullable;

/** One provision, with the words that lead in to it and close it. */
public final class ReadProvision {
    private static final int CHARACTERS = 11_000;
    private static final int PASSAGES_AT_ONCE = 64;

    public record Request(
            @JsonPropertyDescription("Such as 17 U.S.C. § 107(4), or an enactment's title or id")
            String citation,

            @JsonPropertyDescription("Such as sch 2 s 18, if citation names none") @Nullable
            String provision,

            @JsonPropertyDescription("A defined term, to read its definition alone") @Nullable
            String term,

            @JsonPropertyDescription(Research.AS_AT) @Nullable
            String date,

            @Nullable String cursor) {}

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("Exactly what the text is") @Nullable
            String pinpoint,

            @JsonPropertyDescription("Empty unless the provision is held. A line of dots stands for other subsections")
            String text,

            List<String> breadcrumb,
            @Nullable Currency version,

            @JsonPropertyDescription("The dates of all versions held")
            List<String> versions,

            @JsonPropertyDescription("How many held cases cite it")
            int citedBy,

            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(
                    identification, pinpoint, text, breadcrumb, version, versions, citedBy, nextCursor, fuller);
        }
    }

    /** What a request names, in its citation alone or with its provision. */
    private record Place(Provision provision, String subsections) {
        static Place of(Request request, Corpus corpus) {
            Reference reference = Reference.of(request.citation(), corpus);
            Provision named = named(reference, corpus);
            if (request.provision() == null) {
                return new Place(named, requireNonNullElse(reference.subsections(), ""));
            }
            Reference within = Reference.within(named.enactment(), requireNonNull(request.provision()));
            return new Place(within.provisions().getFirst(), requireNonNullElse(within.subsections(), ""));
        }
    }

    private ReadProvision() {}

    public static boolean isProvision(String citation) {
        return Reference.of(citation).provisions().stream()
                .anyMatch(cited -> !cited.levels().isEmpty());
    }

    static Answer answer(Request request, Corpus corpus) {
        Place asked = Place.of(request, corpus);
        Resolution resolution = Statutes.resolve(asked.provision(), asked.subsections(), request.date(), corpus);
        String term = request.term();
        if (term != null) {
            resolution = definition(term, resolution, request.date(), corpus);
        } else if (resolution instanceof Resolution.Held) {
            throw new IllegalArgumentException(
                    "that names a whole enactment: add a provision such as \"s 6(1)\" or a term, or use citation_read");
        }
        Linked linked = new Resolver(corpus).linked(resolution);
        var notes = new ArrayList<>(resolution.notes());
        if (!(resolution instanceof Resolution.Enacted found) || found.hasWrongPinpoint()) {
            return new Answer(
                    Identification.of(resolution),
                    null,
                    "",
                    List.of(),
                    null,
                    List.of(),
                    citing(linked, asked.subsections()),
                    null,
                    Provenance.of(corpus, notes));
        }
        HeldProvision held = found.provision();
        int from = request.cursor() == null
                ? 0
                : ReadCursor.decode(requireNonNull(request.cursor()))
                        .in(held.head())
                        .position();
        List<Integer> positions =
                held.positions().stream().filter(position -> position >= from).toList();
        var text = new StringJoiner("\n");
        int next = write(held, positions, text, corpus);
        if (held.section().inside(held.node()).stream().anyMatch(node -> node.role() == Division.Role.NOTE)) {
            notes.add("Notes are left out; citation_read gives the section with them.");
        }
        return new Answer(
                Identification.of(resolution),
                held.citation(),
                text.toString(),
                held.breadcrumb(),
                held.currency(),
                found.versions().dates(held.head()),
                citing(linked, held.subsections().replaceFirst(" “.*", "")),
                next < 0 ? null : ReadCursor.from(held.head(), next).encoded(),
                Provenance.of(corpus, notes));
    }

    /** What to ask the sources for; nothing if the provision is held. */
    static List<Wanted> missing(Request request, Corpus corpus) {
        Provision asked = Place.of(request, corpus).provision();
        return Statutes.resolve(asked, null, request.date(), corpus) instanceof Resolution.NotHeld
                ? Misses.law(asked, request.date())
                : List.of();
    }

    private static Provision named(Reference reference, Corpus corpus) {
        if (reference.provisions().size() > 1) {
            throw new IllegalArgumentException("that names several provisions: ask about one at a time");
        }
        return corpus.withHandle(reference.text()).stream()
                .filter(head -> head.details().statute() != null)
                .map(head -> new Provision(Versions.statute(head).law().enactment(), List.of()))
                .findFirst()
                .or(() -> reference.provisions().stream().findFirst())
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "no legislation was recognised in that: write it as \"Privacy Act 1988 (Cth) s 6(1)\", or give an id from search_legislation and a provision"));
    }

    private static Resolution definition(String term, Resolution within, @Nullable String date, Corpus corpus) {
        List<HeldProvision> places;
        if (within instanceof Resolution.Enacted found && !found.hasWrongPinpoint()) {
            places = List.of(found.provision());
        } else if (within instanceof Resolution.Held found) {
            places = corpus.statutes().defining(found.held().heads(), term).stream()
                    .map(HeldProvision::of)
                    .toList();
        } else {
            return within;
        }
        List<HeldProvision> definitions = places.stream()
                .flatMap(place -> place.definition(term).stream())
                .toList();
        if (definitions.isEmpty()) {
            return Resolution.NotHeld.unknown(
                    "No definition of that term is marked there. It may be defined in running text, or elsewhere: grep_opinion searches the text.");
        }
        List<String> others = definitions.stream()
                .skip(1)
                .limit(5)
                .map(other ->
                        "It is also defined in %s.".formatted(other.whole().citation()))
                .toList();
        HeldProvision held = definitions.getFirst();
        Resolution section =
                within instanceof Resolution.Enacted ? within : Statutes.resolve(held.provision(), null, date, corpus);
        return section instanceof Resolution.Enacted found
                ? new Resolution.Enacted(held, found.versions(), held.currency().problems(), found.notes())
                        .noting(others)
                : section;
    }

    /** Returns the position at which the text was cut, or -1. */
    private static int write(HeldProvision held, List<Integer> positions, StringJoiner text, Corpus corpus) {
        Set<Integer> words = Set.copyOf(held.section().words(held.section().root()));
        int last = -1;
        for (List<Integer> some : Lists.partition(positions, PASSAGES_AT_ONCE)) {
            for (Passage passage : held.load(some, corpus)) {
                if (last >= 0 && text.length() + passage.text().length() > CHARACTERS) {
                    return passage.position();
                }
                if (last >= 0 && IntStream.range(last + 1, passage.position()).anyMatch(words::contains)) {
                    text.add("…");
                }
                text.add(passage.text());
                last = passage.position();
            }
        }
        return -1;
    }

    private static int citing(Linked linked, String subsections) {
        return subsections.isEmpty()
                ? linked.citedBy()
                : (int) linked.citing().stream()
                        .filter(citing -> citing.citers().stream()
                                .flatMap(citer -> citer.link().places().stream())
                                .anyMatch(at -> at.pinpoints(subsections)))
                        .count();
    }

    /** The whole section as it is printed, for a caller who reads a provision as any other document. */
    static Read.Answer asDocument(Resolution.Enacted found, Read.Request request, Corpus corpus) {
        if (request.paragraphs() != null || request.pages() != null) {
            throw new IllegalArgumentException(
                    "a provision has no paragraphs or pages: give read_subsection its subsection");
        }
        Head head = found.provision().head();
        Section.Node root = found.provision().section().root();
        Read.Answer read = Read.answer(
                new Read.Request(
                        head.original(),
                        null,
                        null,
                        requireNonNullElse(
                                request.cursor(),
                                new ReadCursor(ReadCursor.edition(head), root.first(), root.last()).encoded())),
                corpus);
        return new Read.Answer(
                Identification.of(found),
                read.text(),
                read.pinpoint(),
                0,
                null,
                read.nextCursor(),
                read.continueCursor(),
                List.of(),
                Provenance.of(
                        corpus,
                        Stream.concat(found.notes().stream(), read.provenance().notes().stream())
                                .distinct()
                                .toList()));
    }
}
