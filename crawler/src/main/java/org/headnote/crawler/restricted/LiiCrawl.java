package org.headnote.crawler.restricted;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.Statute;

/** Walks each court's index for each year, and any collections of legislation that are named as parts. */
record LiiCrawl(LiiAddresses addresses, LiiPages pages, Visit visit) {
    /** A year's decisions go on arriving for this long after it ends. */
    private static final int MONTHS_LATE = 6;

    void run() throws IOException {
        Selection selection = visit.selection();
        Country country = addresses.country();
        List<Court> all = Court.in(country).stream()
                .sorted(Comparator.comparing(Court::rank).reversed().thenComparing(Court::code))
                .toList();
        List<String> places = all.stream()
                .map(court -> court.jurisdiction().code())
                .distinct()
                .sorted()
                .toList();
        for (String court : selection.courts()) {
            if (Court.named(court, country).isEmpty()) {
                throw new Selection.Unknown("%s has no court \"%s\": give the code of its neutral citations"
                        .formatted(pages.publisher().name(), court));
            }
        }
        for (String part : selection.parts()) {
            if (!places.contains(part.toLowerCase(Locale.ROOT).replaceFirst("-(?:acts|regulations)$", ""))) {
                throw new Selection.Unknown(
                        "%s has no part \"%s\": use one of %s for its cases, or add -acts or -regulations"
                                .formatted(pages.publisher().name(), part, String.join(", ", places)));
            }
        }
        // Transcripts are not decisions, so they come only when named.
        cases(all.stream()
                .filter(court -> selection.courts().isEmpty()
                        ? selection.hasPart(court.jurisdiction().code())
                                && !court.code().equals("HCATrans")
                        : selection.hasCourt(court.code(), country))
                .toList());
        for (String part : selection.parts()) {
            List<String> halves = Splitter.on('-').splitToList(part.toLowerCase(Locale.ROOT));
            if (halves.size() == 2) {
                legislation(addresses.folder("legis", Jurisdiction.of(halves.getFirst()))
                        + (halves.getLast().equals("acts") ? "/consol_act/" : "/consol_reg/"));
            }
        }
    }

    private void cases(List<Court> courts) throws IOException {
        LocalDate since = visit.since();
        LocalDate today = LocalDate.now(ZoneId.of("Pacific/Auckland"));
        var indexed = new HashSet<Boolean>();
        for (Court court : courts) {
            for (int year = since.getYear(); year <= today.getYear(); year++) {
                String folder = addresses.folder(court) + "/" + year + "/";
                if (!visit.selection().hasYear(year)) {
                    continue;
                }
                boolean exists = visit.isFinished(folder, since.toString())
                        || index(
                                folder,
                                folder,
                                hit -> hit.isSince(since) || (hit.date() == null && hit.year() == 0),
                                Hit::words);
                indexed.add(exists);
                if (exists && year < today.minusMonths(MONTHS_LATE).getYear()) {
                    visit.finished(folder, since.toString());
                }
            }
        }
        if (indexed.equals(Set.of(false))) {
            throw Trouble.failed("the site has no index for any of those courts and years");
        }
    }

    /** Nothing says when a consolidation has changed, so each is fetched again every quarter. */
    private void legislation(String folder) throws IOException {
        String quarter = LocalDate.now(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("yyyy-Q", Locale.ROOT));
        boolean any = false;
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            String page = folder + "toc-" + letter + ".html";
            if (visit.isFinished(page, quarter) || index(page, folder, this::isOfChosenYear, _ -> quarter)) {
                visit.finished(page, quarter);
                any = true;
            }
        }
        if (!any) {
            throw Trouble.changed(folder + " has no index");
        }
    }

    private boolean isOfChosenYear(Hit hit) {
        return visit.selection()
                .hasYear(Titles.statute(hit.words(), null, null, Statute.Force.UNKNOWN)
                        .law()
                        .year());
    }

    /** Offers the chosen rows of an index, and says whether the site has that index. */
    private boolean index(String page, String folder, Predicate<Hit> chosen, Function<Hit, String> stamp)
            throws IOException {
        Reply reply = visit.web().send(Request.get(addresses.index(page)).accepting(404));
        if (LiiPages.isMissing(reply)) {
            return false;
        }
        List<Hit> hits = addresses.hits(reply.html()).stream()
                .filter(hit -> hit.url().contains("/" + folder))
                .toList();
        if (hits.isEmpty()) {
            throw Trouble.changed("the index %s lists nothing".formatted(page));
        }
        for (Hit hit : hits) {
            if (chosen.test(hit)) {
                visit.offer(pages.listing(addresses.path(hit.url()).orElseThrow(), stamp.apply(hit)));
            }
        }
        return true;
    }
}
