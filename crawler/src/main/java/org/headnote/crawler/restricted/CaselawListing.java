package org.headnote.crawler.restricted;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.readers.nswcaselaw.CaselawPage;
import tools.jackson.databind.JsonNode;

/** Walks NSW Caselaw's list of decisions, which is newest first and does not say when one was posted or corrected. */
record CaselawListing(NswCaselaw publisher, Visit visit) {
    private static final int DAYS_OVERLAP = 60;
    /** Most corrections are made soon after delivery, so a decision is fetched once more at this age. */
    private static final int DAYS_TO_SETTLE = 28;

    private static final int OLDER_PAGES_A_RUN = 20;
    private static final Set<String> SMALLER_COURTS =
            Set.of("NSWCATEN", "NSWCC", "NSWCHC", "NSWDDT", "NSWDRGC", "NSWIC", "NSWMT");

    /** The day of the last whole run, and the older page at which to go on looking for late arrivals and restrictions. */
    record Position(String day, int sweep) {}

    private record Row(Hit hit, boolean withheld) {}

    void walk() throws IOException {
        check(visit.selection());
        LocalDate today = LocalDate.now(ZoneId.of("Australia/Sydney"));
        LocalDate since = visit.since();
        Optional<Position> held = visit.position(Position.class);
        LocalDate floor = Comparators.max(
                since,
                held.map(last -> LocalDate.parse(last.day()).minusDays(DAYS_OVERLAP))
                        .orElse(since));
        int page = 0;
        List<Row> rows = List.of();
        do {
            List<Row> next = page(page++, since, today);
            if (next.equals(rows)) {
                throw Trouble.changed("the list of decisions is empty, or repeats a page");
            }
            rows = next;
            // A whole page must be older, since single dates can be wrong.
        } while (rows.stream().anyMatch(row -> row.hit().isSince(floor))
                || (!rows.isEmpty() && rows.stream().allMatch(row -> row.hit().date() == null)));
        if (held.isPresent()) {
            page = Math.max(page, held.get().sweep());
            for (int i = 0; i < OLDER_PAGES_A_RUN && !rows.isEmpty(); i++) {
                rows = page(page++, since, today);
            }
        }
        visit.advance(new Position(today.toString(), rows.isEmpty() ? 0 : page));
    }

    private static void check(Selection selection) {
        if (!selection.parts().isEmpty()) {
            throw new Selection.Unknown("nsw-caselaw has no parts: choose by --court or --year");
        }
        for (String court : selection.courts()) {
            if (!SMALLER_COURTS.contains(court.toUpperCase(Locale.ROOT))
                    && Court.named(court, Country.AU)
                            .filter(known -> known.jurisdiction().code().equals("nsw"))
                            .isEmpty()) {
                throw new Selection.Unknown(
                        "nsw-caselaw has no court \"%s\": use a code such as NSWCA or NSWSC".formatted(court));
            }
        }
    }

    private List<Row> page(int number, LocalDate since, LocalDate today) throws IOException {
        JsonNode decisions = visit.web()
                .send(Request.get(NswCaselaw.BASE + "/browse/list").query("page", number))
                .json()
                .path("searchableDecisions");
        if (!decisions.isArray()) {
            throw Trouble.changed("the list has no decisions in it");
        }
        var rows = new ArrayList<Row>();
        for (JsonNode decision : decisions) {
            String id = decision.path("id").asString("");
            if (!id.matches(NswCaselaw.ID) || !decision.has("mnc")) {
                throw Trouble.changed("a listed decision has no id or citation");
            }
            String neutral = decision.path("mnc").asString("");
            String words = (decision.path("title").asString("") + " " + neutral).strip();
            Hit hit = Hit.of(
                    words,
                    Strings.emptyToNull(decision.path("decisionDateText").asString("")),
                    NswCaselaw.BASE + "/decision/" + id,
                    Country.AU);
            var row = new Row(hit, decision.path("restricted").asBoolean(false) || CaselawPage.isWithheld(words));
            rows.add(row);
            Listing listing = publisher.listing(
                    id,
                    words + " " + hit.date() + (hit.isSince(today.minusDays(DAYS_TO_SETTLE)) ? " new" : ""),
                    // Without its own citation, a row may still have another case's in its title.
                    neutral.isBlank() ? List.of() : hit.citations());
            if (row.withheld()) {
                visit.withheld(listing);
            } else if (visit.isWithdrawn(listing.name())
                    || (hit.isSince(since)
                            && visit.selection().hasYear(hit.year())
                            && visit.selection().hasCourt(hit.court(), Country.AU))) {
                visit.offer(listing);
            }
        }
        return rows;
    }
}
