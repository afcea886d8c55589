package org.headnote.readers.html;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Knows the pages that a site sends instead of the document asked for. */
public final class Refusals {
    /** A challenge or an error page says little. A judgment that quotes one says much more. */
    private static final int MOST_WORDING = 2500;

    private static final int LONGEST_CHALLENGE = 500_000;
    private static final int FEWEST_LISTED = 10;

    private static final Pattern CHALLENGE_TITLE = Pattern.compile(
            "(?i)just a moment\\W*|attention required!.*|(?:human|bot) verification|are you a (?:robot|human)\\W*|pardon our interruption\\W*|checking your browser.*|making sure you.re not a bot\\W*");
    /** Not Cloudflare's "challenge-platform" script, which ordinary pages load too. */
    private static final List<String> CHALLENGE_MARKS = List.of(
            "_cf_chl_opt",
            "__cf_chl_tk",
            "challenge-error-text",
            "Enable JavaScript and cookies to continue",
            "Incapsula incident ID",
            "captcha-delivery.com",
            "AwsWafIntegration");

    private static final Pattern ERROR = Pattern.compile(
            "(?i)(?:^|[-|:–] )(?:(?:http |error:? )*[45]\\d\\d(?:$|\\W+(?:error|not|page|file|bad|gone|forbidden|unauthori|too many|internal|service|gateway).*)"
                    + "|(?:(?:page|file|document) )?not found|(?:(?:internal )?server )?error|forbidden|access denied|request rejected|too many requests"
                    + "|service (?:temporarily )?unavailable|bad gateway|(?:sign|log) ?in)[.!]?(?:$| [-|:–])");
    private static final Pattern SEARCH = Pattern.compile("(?i)\\bdocuments? found\\b|(?:^|[-|:–] )search results\\b");

    private Refusals() {}

    /** The cause, if this is a bot challenge. */
    public static Optional<String> challenge(String html) {
        return html.length() > LONGEST_CHALLENGE ? Optional.empty() : challenge(html, Jsoup.parse(html));
    }

    static Optional<String> challenge(String html, Document page) {
        boolean challenge = html.length() <= LONGEST_CHALLENGE
                && (CHALLENGE_TITLE.matcher(page.title()).matches()
                        || CHALLENGE_MARKS.stream().anyMatch(html::contains))
                && page.body().text().length() < MOST_WORDING;
        return challenge
                ? Optional.of(
                        "the site sent a bot challenge instead of the document: open it in a browser and save it from there")
                : Optional.empty();
    }

    /** The cause, if what is left of a page without its furniture is an error, a search or a list of links. */
    static Optional<String> notADocument(String title, Element body) {
        int wording = body.text().length();
        Element heading = body.selectFirst("h1, h2");
        for (String said : List.of(title, heading == null ? "" : heading.text())) {
            if (wording < MOST_WORDING
                    && said.length() < 200
                    && ERROR.matcher(said).find()) {
                return Optional.of("the site sent an error page (\"%s\") instead of the document".formatted(said));
            }
        }
        List<Element> links = body.select("a[href]:not([href^=#])");
        if (SEARCH.matcher(title).find()
                || (links.size() >= FEWEST_LISTED
                        && 2
                                        * links.stream()
                                                .mapToInt(link -> link.text().length())
                                                .sum()
                                > wording)) {
            return Optional.of(listing("this"));
        }
        return wording == 0
                ? Optional.of(
                        "the page has no text: if a script fills it in, save it from a browser as a complete page")
                : Optional.empty();
    }

    static String listing(String which) {
        return which + " page is a search or a listing, not a document: save the page of each document instead";
    }
}
