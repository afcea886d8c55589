package org.headnote.crawler.india;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.readers.html.Stamps;
import org.headnote.schemas.Json;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** What the courts' portals list for a judgment. The open data keeps each row of results as the HTML that it was. */
record PortalRow(
        String title,
        List<String> citations,
        List<String> judges,
        @Nullable String fileNumber,
        @Nullable String cnr,
        @Nullable String decided) {
    private static final Pattern NUMBERED = Pattern.compile("(.{1,60}?/\\d{4}) of (.+)");
    private static final Pattern JUDGES = Pattern.compile("(?:Coram|Judge) ?:(.*)");
    private static final Pattern HONORIFIC =
            Pattern.compile("(?i)^(?:(?:the|hon'?ble|honourable|mrs?|ms|dr|shri|sri|smt)[. ]+){0,4}justice[. ]+");
    private static final Pattern DAY_FIRST = Pattern.compile("(\\d\\d)-(\\d\\d)-(\\d{4})");

    /** Empty if the JSON holds no such row. */
    static Optional<PortalRow> read(byte[] json) {
        try {
            return of(Jsoup.parseBodyFragment(
                            Json.MAPPER.readTree(json).path("raw_html").asString(""))
                    .body());
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static Optional<PortalRow> of(Element row) {
        // A dialogue about translations comes first, with buttons of its own; a star marks the author.
        row.select(".modal, sup").remove();
        Element heading = row.selectFirst("button strong, button:has(font), button[onclick*=open_pdf]");
        if (heading == null || !heading.hasText()) {
            return Optional.empty();
        }
        String title = heading.select("strong").isEmpty()
                ? heading.text()
                : heading.select("strong").text();
        Matcher numbered = NUMBERED.matcher(title);
        boolean hasNumber = numbered.matches();
        List<String> judges = row.select("strong").stream()
                .map(line -> JUDGES.matcher(line.text()))
                .filter(Matcher::matches)
                .flatMap(line ->
                        Splitter.on(',').trimResults().omitEmptyStrings().splitToStream(line.group(1)))
                .map(judge -> HONORIFIC.matcher(judge).replaceFirst(""))
                .distinct()
                .toList();
        Matcher day = DAY_FIRST.matcher(requireNonNullElse(field(row, "Decision Date"), ""));
        return Optional.of(new PortalRow(
                hasNumber ? numbered.group(2) : title,
                row.select(".escrText, .ncDisplay").eachText(),
                judges,
                hasNumber ? numbered.group(1) : field(row, "Case No"),
                field(row, "CNR"),
                day.matches() ? Stamps.date(day.replaceFirst("$3-$2-$1")) : null));
    }

    private static @Nullable String field(Element row, String label) {
        return row.select("span:containsOwn(" + label + ") + font").eachText().stream()
                .findFirst()
                .orElse(null);
    }
}
