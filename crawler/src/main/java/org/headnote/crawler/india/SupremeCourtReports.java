package org.headnote.crawler.india;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.Country;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Bucket;
import org.headnote.crawler.sources.Pdfs;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.jspecify.annotations.Nullable;

/** The Supreme Court Reports in English. Files are named by volume and page, so one can be found live by its SCR citation. */
final class SupremeCourtReports extends OpenData implements Asked {
    @Override
    public Site site() {
        return Site.api("in-sc", "indian-supreme-court-judgments.s3.amazonaws.com");
    }

    @Override
    public String title() {
        return "Supreme Court of India, from AWS Open Data";
    }

    @Override
    List<Bench> courts() {
        return List.of(Bench.SUPREME_COURT);
    }

    @Override
    Optional<String> court(String folder) {
        return Optional.of(Bench.SUPREME_COURT.court()).filter(_ -> !folder.endsWith("/regional/"));
    }

    @Override
    boolean appends() {
        return true;
    }

    @Override
    String id(String stem, @Nullable PortalRow row) {
        return stem;
    }

    @Override
    public boolean covers(Wanted wanted) {
        return wanted instanceof Wanted.Case(var citation)
                && citation.series().country() == Country.IN
                && citation.series().abbreviation().equals("SCR")
                && citation.year() > 0;
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        if (!(wanted instanceof Wanted.Case(var citation))) {
            throw new IllegalArgumentException(name() + " answers only for a citation");
        }
        Bucket bucket = bucket(web);
        String opening = "%s%d_%d_%d_"
                .formatted(
                        citation.supplement() ? "S_" : "",
                        citation.year(),
                        Math.max(1, citation.volume()),
                        citation.number());
        // A judgment may be filed under the year of its decision, and reported later.
        for (int year : List.of(citation.year(), citation.year() - 1, citation.year() + 1, citation.year() - 2)) {
            var found = new ArrayList<Found>();
            for (Bucket.Item item : bucket.items("metadata/json/year=" + year + "/" + opening)) {
                PortalRow row = PortalRow.read(web.get(bucket.url(item.key())).body())
                        .orElseThrow(() -> Trouble.changed(item.key() + " describes no judgment"));
                if (!Cites.include(row.citations(), citation)) {
                    throw Trouble.changed(item.key() + " has another citation than its name implies");
                }
                String folder = "year=" + year + "/english/";
                String url = url(web, folder, Catalogue.stem(item.key()) + "_EN.pdf");

                found.add(judgment(folder, url, row, Pdfs.in(web.get(url))));
            }
            if (!found.isEmpty()) {
                return new Offer(found, List.of());
            }
        }
        return Offer.NOTHING;
    }
}
