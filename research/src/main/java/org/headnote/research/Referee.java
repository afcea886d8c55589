package org.headnote.research;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Scope;
import org.headnote.schemas.Cite;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;

/** What the index says of an authority that someone means to cite. No source is asked. */
public final class Referee {
    /** An authority as its writer gives it. A {@code work} is neither a case nor legislation, whatever its title mentions. */
    public record Claim(
            @Nullable String title,
            @Nullable String neutral,
            @Nullable String reported,
            @Nullable String url,
            @Nullable Integer year,
            boolean work) {
        public Claim(
                @Nullable String title,
                @Nullable String neutral,
                @Nullable String reported,
                @Nullable String url,
                @Nullable Integer year) {
            this(title, neutral, reported, url, year, false);
        }

        public String text() {
            String name = requireNonNullElse(title, "");
            return (name + " "
                            + Stream.of(neutral, reported)
                                    .filter(cited -> cited != null && !name.contains(cited))
                                    .collect(joining("; ")))
                    .strip();
        }
    }

    /** {@code authority} is null if the claim contradicts the index, so that nothing real is lent to it. */
    public record Report(
            Verdict verdict,
            @Nullable Authority authority,
            boolean confirmed,
            boolean contradicted,
            List<String> warnings) {}

    /** The SHA-256 of a held text, and the copy that it is of. */
    public record Digest(String hash, String ref, String retrieved) {}

    /** The refs of the held cases that cite it: highest court first, then newest. The total includes any that were not read. */
    public record Citing(List<String> refs, int total, List<String> notes) {}

    private final Corpus corpus;
    private final Resolver resolver;

    Referee(Corpus corpus) {
        this.corpus = corpus;
        resolver = new Resolver(corpus);
    }

    public Report check(Claim claim) {
        Reference typed = typed(claim);
        Resolution resolution = resolve(claim);
        var problems = new ArrayList<>(
                resolution.problems().stream().map(Problem::evidence).toList());
        var notes = new ArrayList<>(resolution.notes());
        Authority authority = resolution.authority();
        boolean confirmed = resolution.verdict() == Verdict.VERIFIED;
        if (resolution instanceof Resolution.Held found
                && found.held().particulars().type() == DocumentType.CASE) {
            Linked linked = resolver.linked(found);
            authority = Authority.of(found.held()).with(linked);
            problems.addAll(contradictions(claim, found.held()));
            if (claim.work()) {
                problems.add("The URL is of the case %s.".formatted(authority.title()));
            } else if (typed == null || !typed.mentions().isEmpty()) {
                confirmed = typed == null
                        || Stream.concat(found.held().keys().stream(), Cite.keys(linked.attested()).stream())
                                .toList()
                                .containsAll(typed.keys());
            } else if (claim.url() != null) {
                Mismatches.of(typed, found.held(), () -> linked).forEach(problem -> problems.add(problem.evidence()));
            } else if (!claim.text().equals(authority.id())) {
                notes.add("It was identified by its name alone, which other cases may share.");
            }
        }
        if (resolution.verdict() != Verdict.VERIFIED) {
            notes.addFirst("Not verified (%s).".formatted(resolution.verdict().code()));
        }
        return new Report(
                resolution.verdict(),
                problems.isEmpty() ? authority : null,
                confirmed && problems.isEmpty(),
                !problems.isEmpty() || resolution.verdict() == Verdict.NOT_FOUND,
                Stream.concat(problems.stream(), notes.stream()).toList());
    }

    private List<String> contradictions(Claim claim, HeldCase held) {
        var problems = new ArrayList<String>();
        if (claim.year() != null && held.year() != 0 && Math.abs(claim.year() - held.year()) > 1) {
            problems.add("That decision is of %d, not %d.".formatted(held.year(), claim.year()));
        }
        if (claim.url() != null
                && resolver.resolve(Reference.of(claim.url())) instanceof Resolution.Held other
                && other.held().heads().stream().noneMatch(held.heads()::contains)) {
            problems.add("The URL is of %s, not %s."
                    .formatted(
                            other.held().particulars().title(),
                            held.particulars().title()));
        }
        return problems;
    }

    private @Nullable Reference typed(Claim claim) {
        return claim.work() || claim.text().isEmpty() ? null : Reference.of(claim.text(), corpus);
    }

    /** A citation outranks an address. A name decides only when it stands alone, since many cases share one. */
    private Resolution resolve(Claim claim) {
        Reference typed = typed(claim);
        if (claim.url() != null
                && (typed == null
                        || (typed.mentions().isEmpty() && typed.provisions().isEmpty()))) {
            return resolver.resolve(Reference.of(claim.url()));
        }
        return typed == null
                ? Resolution.NotHeld.unknown("Such a work is identified only by its URL.")
                : resolver.resolve(typed);
    }

    /** Empty if the text is not held, or the claim contradicts it. */
    public Optional<Digest> digest(Claim claim) {
        return Optional.ofNullable(check(claim).authority())
                .flatMap(authority -> authority.sources().stream().findFirst())
                .flatMap(copy -> corpus.withHandle(copy.ref()).stream().findFirst())
                .map(head -> {
                    Hasher hasher = Hashing.sha256().newHasher();
                    corpus.passages(head).forEach(passage -> hasher.putString(passage.text() + "\n", UTF_8));
                    return new Digest(
                            hasher.hash().toString(),
                            head.original(),
                            head.retrieved().toString());
                });
    }

    public Citing citing(Claim claim) {
        var list = new CitationList(Scope.CASES, null, corpus);
        list.citedBy(resolver.linked(resolve(claim)), null, null);
        return new Citing(
                list.hits().values().stream()
                        .map(hit -> hit.citer().head().original())
                        .toList(),
                list.hits().size() + list.unread(),
                corpus.graph().wasAbridged() ? List.of(Provenance.ABRIDGED) : List.of());
    }

    /** Empty once that copy has been removed or withdrawn. */
    public Optional<Authority> held(String ref) {
        return corpus.withHandle(ref).stream().findFirst().map(head -> Authority.of(new HeldCase(List.of(head))));
    }

    public boolean isTakenDown(Claim claim) {
        return Misses.isTakenDown(
                Stream.of(claim.text(), claim.url())
                        .filter(given -> given != null && !given.isBlank() && given.length() <= Reference.LONGEST)
                        .flatMap(given -> Stream.concat(Stream.of(given), Reference.of(given).keys().stream()))
                        .toList(),
                corpus);
    }

    /** Takes the arguments of {@code format_citation}. */
    public Formatting.Answer format(Map<String, ?> arguments) {
        return Formatting.answer(Json.MAPPER.convertValue(arguments, FormatRequest.class), corpus);
    }

    /** The name that a title gives, and its citations. */
    public static Claim parse(String title) {
        Reference read = Reference.of(title);
        List<Cite> cites = read.citations().stream().map(Cite::of).toList();
        return new Claim(
                cites.isEmpty()
                        ? title
                        : Strings.emptyToNull(read.text()
                                .substring(0, read.mentions().getFirst().citationStart())
                                .replaceFirst("[\\s,;:(]{1,9}$", "")),
                cites.stream().filter(Cite::neutral).map(Cite::text).findFirst().orElse(null),
                cites.stream()
                        .filter(cite -> !cite.neutral())
                        .map(Cite::text)
                        .findFirst()
                        .orElse(null),
                null,
                Stream.concat(
                                Stream.concat(
                                        read.citations().stream().map(Citation::year),
                                        read.provisions().stream()
                                                .map(cited -> cited.enactment().year())),
                                Stream.of(read.closingYear()))
                        .filter(year -> year != 0)
                        .findFirst()
                        .orElse(null));
    }

    public static boolean isEnactment(String title) {
        return !Reference.of(title).provisions().isEmpty();
    }

    /** The same for every spelling of a citation. */
    public static String key(String citation) {
        return Lead.parsed(List.of(citation)).stream()
                .map(Citation::key)
                .findFirst()
                .orElseGet(() -> Cite.asWritten(citation).key());
    }
}
