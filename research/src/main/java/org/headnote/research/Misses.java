package org.headnote.research;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Splitter;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.Counterparts;
import org.headnote.citations.Enactment;
import org.headnote.citations.Provision;
import org.headnote.corpus.Corpus;
import org.headnote.crawler.sources.Wanted;
import org.headnote.research.live.Haul;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;

/** Decides what goes out unasked when the index lacks something: a citation, an address or a case's name, and never other words. */
final class Misses {
    private static final int MOST_CITATIONS = 3;
    private static final int MOST_WORDS = 16;
    /** The words that a case's name has without a capital. */
    private static final Pattern SMALL = Pattern.compile(
            "(?:v|vs|versus|v/s|re|in|the|matter|of|and|for|on|ex|parte|rel|et|al|liq|anor|ors|de|la|van|von|der|t/as?|&)[.,;]?\\)?");

    private Misses() {}

    /** The ways to ask for what a caller gave; none if it is held, or is nothing that may go out. */
    static List<Wanted> of(String given, Corpus corpus) {
        Reference reference = Reference.of(given, corpus);
        if (!(new Resolver(corpus).resolve(reference) instanceof Resolution.NotHeld missing)) {
            return List.of();
        }
        if (!reference.provisions().isEmpty()) {
            return law(reference.provisions().getFirst(), null);
        }
        Optional<URI> address = address(given.strip());
        if (isTakenDown(
                Stream.concat(Stream.of(given.strip()), reference.keys().stream())
                        .toList(),
                corpus)) {
            return List.of();
        }
        List<Wanted> cited = cited(reference, missing);
        String name = reference.name();
        if (address.isPresent()) {
            return Stream.concat(Stream.of(new Wanted.Address(address.get())), cited.stream())
                    .toList();
        }
        return cited.isEmpty() && name != null && isCaseName(name) ? List.of(new Wanted.Named(name, null)) : cited;
    }

    /** Whether any of these citation keys or addresses is of a removed or withdrawn decision, which must not come back by another door. */
    static boolean isTakenDown(List<String> keys, Corpus corpus) {
        return keys.stream().anyMatch(corpus::isRemoved) || corpus.isWithdrawn(keys);
    }

    /** Parallel citations are taken from judgments alone: on the caller's word, a real one would vouch for an invented one. */
    static List<Wanted> cited(Reference reference, Resolution.NotHeld missing) {
        return Stream.concat(
                        reference.citations().stream().limit(1),
                        missing.authority() == null
                                ? Stream.empty()
                                : missing.linked().attested().stream().flatMap(cite -> cite.citation().stream()))
                .collect(toMap(Citation::key, citation -> citation, (first, _) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .limit(MOST_CITATIONS)
                .<Wanted>map(Wanted.Case::new)
                .toList();
    }

    static List<Wanted> law(Provision provision, @Nullable String date) {
        return List.of(new Wanted.Law(
                Counterparts.names(provision).getFirst(),
                date == null ? null : day(Dates.lastDay(Dates.normalise(date)))));
    }

    /** In running text, a title with no year may be a client's own document: "the Harlow Share Scheme Rules". */
    static List<Wanted> lawInText(Provision provision, @Nullable String date) {
        Enactment enactment = Counterparts.names(provision).getFirst().enactment();
        return enactment.year() != 0 || enactment.isCodeTitle() ? law(provision, date) : List.of();
    }

    /** From YYYYMMDD, in which any month may end on the 31st. */
    static LocalDate day(int day) {
        YearMonth month = YearMonth.of(day / 10_000, day / 100 % 100);
        return month.atDay(Math.min(day % 100, month.lengthOfMonth()));
    }

    /** "Harlow v Quill" is one; "can we rely on Harlow v Quill" and "fraud v mistake" are not. */
    static boolean isCaseName(String text) {
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(text.replace("(", ""));
        return CaseName.isFormal(text)
                && words.size() <= MOST_WORDS
                && words.stream()
                        .anyMatch(word ->
                                !SMALL.matcher(word.toLowerCase(Locale.ROOT)).matches())
                && words.stream()
                        .allMatch(word -> !Character.isLowerCase(word.codePointAt(0))
                                || SMALL.matcher(word).matches());
    }

    private static Optional<URI> address(String text) {
        try {
            return Reference.isUrl(text)
                    ? Optional.of(new URI(text)).filter(url -> url.getHost() != null)
                    : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** The one decision, among those that a source lists for a name, that has the name. */
    static List<Wanted> soleLead(Wanted.Named named, Haul haul, Corpus corpus) {
        CaseName name = CaseName.of(named.name());
        List<Lead> fitting = Lead.of(haul, List.of(), corpus).stream()
                .filter(lead -> name.abbreviates(CaseName.of(lead.title())))
                .toList();
        return fitting.size() != 1 || fitting.getFirst().held()
                ? List.of()
                : Stream.<Wanted>concat(
                                Lead.parsed(fitting.getFirst().citations()).stream()
                                        .limit(1)
                                        .map(Wanted.Case::new),
                                Optional.ofNullable(fitting.getFirst().url())
                                        .flatMap(Misses::address)
                                        .map(Wanted.Address::new)
                                        .stream())
                        .toList();
    }
}
