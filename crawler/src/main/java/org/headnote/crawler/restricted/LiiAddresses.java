package org.headnote.crawler.restricted;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.web.Request;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** Where AustLII or NZLII keeps things. A path is what follows the host and any script, as "au/cases/cth/HCA/1992/23.html". */
record LiiAddresses(Country country, String host, String viewer, String indexer) {
    static final LiiAddresses AUSTLII =
            new LiiAddresses(Country.AU, "www.austlii.edu.au", "cgi-bin/viewdoc/", "cgi-bin/viewtoc/");
    static final LiiAddresses NZLII = new LiiAddresses(Country.NZ, "www.nzlii.org", "", "");

    static final Pattern CASE = Pattern.compile("(?:au/cases/[a-z]+|nz/cases)/(\\w+)/(\\d{4})/(\\d{1,6})\\.html");
    /** Its groups are the enactment's folder, the state, and any page within the folder. */
    static final Pattern LAW = Pattern.compile(
            "((?:au/legis/([a-z]+)|nz/legis)/[a-z]+_(?:act|reg)/(?!toc|\\d{4}/)[\\w-]+/)([\\w.-]+\\.html)?");

    private static final Pattern ADDRESS = Pattern.compile(
            "(?i:https?://(?:[\\w-]+\\.)?(?:austlii\\.edu\\.au|nzlii\\.org))/(?:cgi-bin/(?:view(?:doc|db|toc)|sinodisp)/+)?([^?#]*).*");

    /** The path of a case or of legislation in this country, at any of the hosts. Journals and the like have none. */
    Optional<String> path(String url) {
        Matcher address = ADDRESS.matcher(url);
        return Optional.ofNullable(address.matches() ? address.group(1).replaceAll("//+", "/") : null)
                .map(path -> path.replaceFirst("(/\\d{4}/\\d+)\\.(?:pdf|rtf|txt)$", "$1.html")
                        .replaceFirst("/index\\.html$", "/"))
                .filter(path -> path.startsWith(country.code() + "/")
                        && (CASE.matcher(path).matches() || LAW.matcher(path).matches()));
    }

    /** Only a neutral citation of a known court gives one. */
    Optional<String> path(Citation citation) {
        return citation.court()
                .filter(court -> court.jurisdiction().country() == country)
                .map(court -> "%s/%d/%d.html".formatted(folder(court), citation.year(), citation.number()));
    }

    String folder(Court court) {
        return folder("cases", court.jurisdiction()) + "/" + court.code();
    }

    String folder(String kind, @Nullable Jurisdiction place) {
        return country.code() + "/" + kind
                + (place == null || place.code().equals(country.code()) ? "" : "/" + place.code());
    }

    String page(String path) {
        return "https://" + host + "/" + viewer + path + (path.endsWith("/") ? "index.html" : "");
    }

    String index(String path) {
        return "https://" + host + "/" + indexer + path;
    }

    Request search(String method, String query, String folder) {
        return Request.get("https://" + host + "/cgi-bin/sinosrch.cgi")
                .query("method", method)
                .query("query", query)
                .query("meta", "/" + country.code())
                .query("mask_path", folder);
    }

    /** The rows of a result page or an index that lead to cases or legislation. */
    List<Hit> hits(Document page) {
        return page.select("li > a[href]:first-of-type").stream()
                .filter(link -> link.closest("#ribbon, #page-side, #panels, footer") == null)
                .flatMap(link ->
                        path(link.absUrl("href")).map(path -> Hit.of(link.text(), null, page(path), country)).stream())
                .toList();
    }
}
