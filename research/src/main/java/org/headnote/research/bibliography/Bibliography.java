package org.headnote.research.bibliography;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.headnote.citations.format.Styled;
import org.headnote.research.Referee;
import org.headnote.research.Research;
import org.headnote.research.Verdict;
import org.headnote.schemas.Json;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One user's authorities for one project. Each is checked against the index whenever it is shown, so no verdict goes stale. */
public final class Bibliography {
    public record Added(
            @JsonInclude(NON_NULL) String aglc4Full,

            @JsonInclude(NON_NULL) @JsonPropertyDescription("With the pinpoint") @Nullable
            String pinpointed,

            @JsonInclude(NON_NULL) boolean cached,
            @JsonInclude(NON_NULL) Verdict verdict,

            @JsonInclude(NON_NULL) @JsonPropertyDescription("The index shows it to be wrong or not to exist")
            boolean contradicted,

            @JsonInclude(NON_NULL) List<String> warnings,
            @JsonInclude(NON_NULL) String citeKey) {}

    public record Freshness(
            @JsonInclude(NON_NULL) boolean fresh,
            @JsonInclude(NON_NULL) boolean changed,
            @JsonInclude(NON_NULL) String contentHash,
            @JsonInclude(NON_NULL) String lastChecked,
            @JsonInclude(NON_NULL) String note) {}

    public record Imported(
            @JsonInclude(NON_NULL) int imported,

            @JsonInclude(NON_NULL) @JsonPropertyDescription("Keys that another authority had, with their replacements")
            Map<String, String> renamed) {}

    public record Cached(
            String citeKey,
            int totalCount,
            int cached,
            int sourcesDownloaded,
            String citedByFetchedAt,
            List<String> notes) {}

    /** {@code pieces}, joined, are the file. */
    public record Exported(List<String> pieces, List<String> doubted) {}

    private final Research research;
    private final Cards cards;

    public Bibliography(Research research, Records records, String user, String project) {
        this.research = research;
        cards = new Cards(records, user, project);
    }

    public boolean exists() {
        return cards.exists();
    }

    public Added add(CiteRequest request) {
        request.validate();
        return research.consult(referee -> {
            Referee.Report report = referee.check(Drafting.claim(request));
            Entry draft = written(Drafting.entry(request, report), request, referee);
            draft.requireFits();
            String pinpoint = Entry.given(request.pinpoint());
            // A pinpoint that cannot be read is refused before anything is stored.
            Drafting.citation(draft, request.style(), pinpoint, referee);
            Cards.Slot slot = Cards.Slot.of(draft.citeKey(), draft);
            String key = cards.rearrange(slots -> slots.values().stream()
                    .filter(slot::isSameAs)
                    .map(Cards.Slot::key)
                    .findFirst()
                    .orElseGet(() -> {
                        String free = CiteKeys.from(slot.key())
                                .filter(next -> !slots.containsKey(next))
                                .findFirst()
                                .orElseThrow();
                        slots.put(free, slot.named(free));
                        return free;
                    }));
            Entry stored = cards.change(key, held -> {
                Entry merged = held.map(old -> updated(old, draft, report, request, referee))
                        .orElse(draft);
                String now = now();
                return merged.with(fields -> fields.put("citeKey", key)
                        .put("updatedAt", now)
                        .put("addedAt", requireNonNullElse(merged.addedAt(), now))
                        .put(
                                "id",
                                requireNonNullElseGet(
                                        merged.id(), () -> UUID.randomUUID().toString())));
            });
            Cards.Slot fuller = Cards.Slot.of(key, stored);
            cards.rearrange(slots -> Optional.ofNullable(slots.put(key, fuller)));
            var warnings = new ArrayList<>(report.warnings());
            if (request.footnoteNumber() != null && draft.documents().isEmpty()) {
                warnings.add("The footnote number is not kept, since no document was named.");
            }
            return new Added(
                    stored.aglc4Full(),
                    pinpoint == null ? null : Drafting.citation(stored, request.style(), pinpoint, referee),
                    true,
                    report.verdict(),
                    report.contradicted(),
                    warnings,
                    key);
        });
    }

    /** What was given replaces what was stored, but what was only filled in does not, and nor does a wrong name. */
    private static Entry updated(Entry old, Entry draft, Referee.Report report, CiteRequest request, Referee referee) {
        if (referee.check(old.claim()).contradicted()) {
            return written(draft.over(old), request, referee);
        }
        if (report.contradicted()) {
            return old.usedAs(draft);
        }
        JsonNode given = Json.MAPPER.valueToTree(request);
        ObjectNode drafted = Json.MAPPER.valueToTree(draft);
        drafted.retain(drafted.propertyNames().stream()
                .filter(name -> given.hasNonNull(name) && !name.equals("keywords"))
                .toList());
        return written(old.over(draft).with(fields -> fields.setAll(drafted)), request, referee);
    }

    private static Entry written(Entry entry, CiteRequest request, Referee referee) {
        return entry.with(fields -> fields.put("aglc4Full", Drafting.citation(entry, request.style(), null, referee)));
    }

    /** Records the hash of the entry's text as it is held now, and says whether that differs from the last. */
    public Freshness refresh(String key) {
        Referee.Claim claim = require(key).claim();
        Referee.Digest digest = research.consult(referee -> referee.digest(claim)
                .orElseThrow(() ->
                        new IllegalArgumentException("no text is held for %s, so its freshness is unknown. %s"
                                .formatted(
                                        key,
                                        String.join(" ", referee.check(claim).warnings())))));
        var before = new AtomicReference<Optional<String>>(Optional.empty());
        String now = now();
        cards.change(key, held -> {
            Entry entry = held.orElseThrow(() -> unknown(key));
            before.set(Optional.ofNullable(entry.contentHash())
                    .filter(_ -> entry.other().containsKey(Entry.SOURCE_REF)));
            return entry.with(fields -> fields.put("contentHash", digest.hash())
                    .put(Entry.SOURCE_REF, digest.ref())
                    .put("sourceFetchedAt", now));
        });
        Optional<String> last = requireNonNull(before.get());
        boolean fresh = last.equals(Optional.of(digest.hash()));
        return new Freshness(
                fresh,
                !fresh,
                digest.hash(),
                now,
                (last.isEmpty() ? "This is the first check, with nothing to compare. " : "")
                        + "The hash is of the copy retrieved on %s; its publisher was not asked."
                                .formatted(digest.retrieved()));
    }

    public Cached cacheCitedBy(String key) {
        Referee.Claim claim = require(key).claim();
        return research.consult(referee -> {
            Referee.Report report = referee.check(claim);
            Referee.Citing citing = referee.citing(claim);
            if (report.contradicted() || (report.authority() == null && citing.total() == 0)) {
                throw new IllegalArgumentException("no list was made, since the index cannot identify %s. %s"
                        .formatted(key, String.join(" ", report.warnings())));
            }
            List<String> kept = citing.refs().stream().limit(CitingCases.MOST).toList();
            String now = now();
            cards.change(
                    key,
                    held -> held.orElseThrow(() -> unknown(key)).with(fields -> {
                        fields.put("citedByFetchedAt", now)
                                .put("citedByTotalCount", citing.total())
                                .set(Entry.CITING_REFS, Json.MAPPER.valueToTree(kept));
                        fields.remove("citedBy");
                    }));
            return new Cached(
                    key,
                    citing.total(),
                    kept.size(),
                    0,
                    now,
                    Streams.concat(
                                    report.warnings().stream(),
                                    citing.notes().stream(),
                                    Stream.of("Only held cases are counted; others may cite it too."))
                            .toList());
        });
    }

    public Optional<CitingCases> citedBy(String key) {
        return cards.find(key).map(entry -> research.consult(referee -> CitingCases.of(entry, referee)));
    }

    public void remove(String key) {
        cards.remove(require(key).citeKey());
    }

    /** By key or, failing that, by title, citation or URL. */
    public List<Entry> find(String query) {
        String cited = Referee.key(query);
        return cards.find(query)
                .map(List::of)
                .orElseGet(() -> entries(null).stream()
                        .filter(entry -> Stream.of(entry.aglc4Full(), entry.title(), entry.url())
                                        .anyMatch(query::equalsIgnoreCase)
                                || Stream.of(entry.neutralCitation(), entry.reportedCitation())
                                        .anyMatch(citation -> citation != null
                                                && Referee.key(citation).equals(cited)))
                        .toList());
    }

    /** In the order in which they were added. */
    public List<Entry> entries(@Nullable String document) {
        return cards.load(cards.keys())
                .filter(entry -> document == null || entry.documents().contains(document.strip()))
                .toList();
    }

    public List<CheckedEntry> checked(List<Entry> entries) {
        return research.consult(referee ->
                entries.stream().map(entry -> CheckedEntry.of(entry, referee)).toList());
    }

    public Exported export(List<CheckedEntry> entries, Export form, Styled.Markup markup) {
        return new Exported(
                research.consult(referee -> form.pieces(entries, markup, referee)),
                entries.stream()
                        .filter(checked -> checked.doubt().isPresent())
                        .map(checked -> checked.entry().citeKey())
                        .toList());
    }

    public Imported importFrom(Path file) {
        List<Entry> entries = JurisdFile.read(file);
        return new Imported(entries.size(), JurisdFile.store(entries, cards));
    }

    /** Imports the file if it has changed since this last did. */
    public Optional<Imported> catchUpWith(Path file) {
        var done = new ArrayList<Imported>();
        cards.once(
                file + " " + file.toFile().length() + " " + file.toFile().lastModified(),
                () -> done.add(importFrom(file)));
        return done.stream().findFirst();
    }

    private Entry require(String key) {
        return cards.find(key).orElseThrow(() -> unknown(key));
    }

    private static IllegalArgumentException unknown(String key) {
        return new IllegalArgumentException("No cached citation found for key: " + Ascii.truncate(key, 200, "..."));
    }

    private static String now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
    }
}
