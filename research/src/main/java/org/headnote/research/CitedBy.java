package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;
import org.headnote.crawler.sources.Wanted;
import org.headnote.research.CitationList.Hit;
import org.headnote.research.CitationList.Rung;
import org.headnote.schemas.Coded;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** Which held cases cite an authority, how, and in what words? And which does it cite? */
public final class CitedBy {
    private static final Pattern CURSOR = Pattern.compile("(?s)m(\\d) (\\d{1,8}) (.*)");

    public enum Direction implements Coded {
        CITED_BY,
        CITES
    }

    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation,

            @JsonPropertyDescription("cited_by by default; cites lists the authorities that a held judgment cites")
            @Nullable
            Direction direction,

            @JsonPropertyDescription(
                    "Only cases that pinpoint this paragraph, or this page of a US report, such as \"12\"")
            @Nullable
            String paragraph,

            @JsonPropertyDescription("positive, negative, or a label such as followed") @Nullable
            String treatment,

            @Nullable String jurisdiction,
            @Nullable String court,
            @Nullable String dateFrom,
            @Nullable String dateTo,

            @JsonPropertyDescription("Only citing cases that have all these words") @Nullable
            String query,

            @JsonPropertyDescription(Research.LIMIT) @Nullable
            Integer limit,

            @JsonPropertyDescription("The nextCursor of the page before") @Nullable
            String cursor,

            @JsonPropertyDescription("Also asks outside sources for citing cases, which come as leads") @Nullable
            Boolean live) {}

    /** The excerpt is from the citing judgment, whichever way the list goes. */
    public record Citing(
            @JsonUnwrapped Authority document,
            @JsonUnwrapped Excerpt excerpt,
            Treatment treatment,

            @JsonPropertyDescription("The sentence that shows the treatment; null for a plain citation") @Nullable
            Evidence evidence,

            @JsonPropertyDescription("The pinpoint that this passage gives in the cited authority") @Nullable
            String citedAt,

            @JsonPropertyDescription("True if it gives the name, but none of the authority's known citations")
            boolean byName,

            @JsonPropertyDescription("Present if it cites only this predecessor or successor of the section") @Nullable
            String counterpart) {}

    public record Answer(
            Gaps coverage,
            @JsonUnwrapped Identification identification,
            int total,

            @JsonPropertyDescription("One for each case: highest court first, then newest")
            List<Citing> results,

            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(coverage, identification, total, results, nextCursor, fuller);
        }

        @Override
        public List<Authority> shown() {
            return Stream.concat(
                            Sourced.About.super.shown().stream(),
                            results.stream().map(Citing::document))
                    .toList();
        }
    }

    private final Request request;
    private final Corpus corpus;
    private final Resolver resolver;
    private final Scope scope;

    private CitedBy(Request request, Corpus corpus) {
        this.request = request;
        this.corpus = corpus;
        resolver = new Resolver(corpus);
        scope = Scopes.of(
                corpus,
                DocumentType.CASE,
                request.jurisdiction(),
                request.court(),
                request.dateFrom(),
                request.dateTo());
    }

    static Answer answer(Request request, Corpus corpus) {
        return new CitedBy(request, corpus).answer();
    }

    /** Citing cases as a source would be asked for them. Sources know nothing of the filters. */
    static List<Wanted> wanted(Request request, Answer answer) {
        Authority authority = answer.identification().authority();
        List<Citation> citations = authority == null
                ? Reference.of(request.citation()).citations().stream().limit(1).toList()
                : Lead.parsed(authority.citations());
        return request.direction() == Direction.CITES || answer.identification().verdict() == Verdict.AMBIGUOUS
                ? List.of()
                : citations.stream().<Wanted>map(Wanted.Citing::new).toList();
    }

    private Answer answer() {
        int limit = Research.limit(request.limit());
        Predicate<Treatment> wanted = treatments(request.treatment());
        Reference reference = Reference.of(request.citation(), corpus);
        String paragraph =
                request.paragraph() == null ? reference.subsections() : paragraph(requireNonNull(request.paragraph()));
        boolean whole = paragraph == null
                && request.query() == null
                && scope.equals(Scope.CASES)
                && Arrays.stream(Treatment.values()).allMatch(wanted);
        boolean outward = request.direction() == Direction.CITES;
        if (!outward && (!whole || request.cursor() != null)) {
            corpus.graph().readDeeply();
        }
        Resolution resolution = resolver.resolve(reference);
        Linked linked = resolver.linked(resolution);

        var notes = new ArrayList<>(resolution.notes());
        var list = new CitationList(scope, request.query(), corpus);
        if (!outward) {
            list.citedBy(linked, paragraph, null);
            if (reference.provisions().size() == 1) {
                Statutes.counterparts(reference.provisions().getFirst(), reference.subsections(), resolution)
                        .forEach(other -> notes.add(list.citedBy(other)));
                List<Provision.Level> levels = reference.provisions().getFirst().levels();
                if (!levels.isEmpty() && !levels.getLast().unit().isOperative()) {
                    notes.add("A case that cites only a provision within it is not counted: ask for that provision.");
                }
            }
        } else if (resolution instanceof Resolution.Held found) {
            list.cites(found.held(), paragraph);
        }
        NavigableMap<Rung, Hit> hits = list.hits();
        hits.values().removeIf(hit -> !wanted.test(hit.treatment()));

        NavigableMap<Rung, Hit> rest = hits;
        if (request.cursor() != null) {
            MatchResult state = Cursors.decode(requireNonNull(request.cursor()), CURSOR);
            rest = hits.tailMap(
                    new Rung(Integer.parseInt(state.group(1)), Integer.parseInt(state.group(2)), state.group(3)),
                    false);
        }
        Rung last = Iterables.getLast(Iterables.limit(rest.keySet(), limit), null);
        String next = last == null || rest.higherKey(last) == null
                ? null
                : Cursors.encode("m" + last.rank() + " " + last.day() + " " + last.key());

        notes.add(hits.isEmpty() ? whyNone(linked, outward) : Evidence.MACHINE_READ);
        // The link names the authority by what the index knows, never by what the caller typed.
        String byHand = linked.citations().isEmpty()
                ? ""
                : '"' + linked.citations().getFirst().text() + '"';
        return new Answer(
                Gaps.of(scope, byHand, corpus),
                Identification.of(resolution, linked),
                hits.size() + (whole ? list.unread() : 0),
                results(rest.values().stream().limit(limit).toList()),
                next,
                Provenance.of(corpus, notes));
    }

    private String whyNone(Linked linked, boolean outward) {
        if (linked.held() == null && (outward || linked.citations().isEmpty())) {
            return "No list was made, since there is no one %s to look for."
                    .formatted(outward ? "held text" : "citation");
        }
        if (outward) {
            return "It cites nothing that fits.";
        }
        String way = linked.citing().isEmpty() ? "" : " in the way asked for";
        return corpus.graph().wasAbridged()
                ? "No case that was read cites it%s. Held cases that were not read may.".formatted(way)
                : "No held case cites it%s. Cases that are not held may.".formatted(way);
    }

    private List<Citing> results(List<Hit> page) {
        Passages passages = Passages.at(
                page.stream()
                        .map(hit ->
                                new Corpus.Place(hit.citer().head(), hit.at().position(), 0))
                        .toList(),
                corpus);
        var cases = new HashMap<String, HeldCase>();
        HeldCase.whole(page.stream().map(hit -> hit.citer().head()).toList(), corpus)
                .forEach(held -> held.heads().forEach(head -> cases.put(head.original(), held)));
        Iterator<Evidence> evidence = Evidence.of(
                        page.stream().flatMap(hit -> hit.finding().stream()).toList(), corpus)
                .iterator();
        return page.stream()
                .map(hit -> new Citing(
                        hit.document()
                                .apply(requireNonNull(
                                        cases.get(hit.citer().head().original()))),
                        passages.around(hit.citer().head(), hit.at()),
                        hit.treatment(),
                        hit.finding().isPresent() ? evidence.next() : null,
                        hit.at().pinpoint(),
                        hit.byName(),
                        hit.counterpart()))
                .toList();
    }

    private static Predicate<Treatment> treatments(@Nullable String written) {
        String name =
                written == null ? "" : written.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
        return switch (name) {
            case "" -> _ -> true;
            case "positive" -> Treatment::isPositive;
            case "negative" -> Treatment::isNegative;
            default ->
                Arrays.stream(Treatment.values())
                        .filter(treatment -> treatment.code().equals(name))
                        .findFirst()
                        .orElseThrow(
                                () -> new IllegalArgumentException("treatment takes positive, negative, or one of: "
                                        + Arrays.stream(Treatment.values())
                                                .map(Treatment::code)
                                                .collect(joining(", "))))::equals;
        };
    }

    private static String paragraph(String written) {
        List<Integer> numbers = Read.numbers(written);
        if (numbers.size() > 1) {
            throw new IllegalArgumentException("paragraph takes one number, such as \"12\"");
        }
        return numbers.getFirst().toString();
    }
}
