package org.headnote.mcp.pages.coverage;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.time;
import static j2html.TagCreator.tr;
import static java.util.Objects.requireNonNullElse;

import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.crawl.SourceState;
import org.headnote.crawler.sources.Publishers;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Wording;
import org.headnote.mcp.pages.Html;
import org.headnote.mcp.pages.Page;
import org.headnote.research.Survey;
import org.headnote.schemas.Failure;
import org.headnote.store.Records;
import org.headnote.store.Unavailable;

/** What the corpus holds and lacks. Causes can name files and settings, so only the server's owner is shown them. */
public final class CoveragePage {
    private static final int MOST_FAILURES = 10;
    private static final Duration STALE = Duration.ofDays(2);

    private final Desk desk;
    private final Survey.Answer survey;

    private CoveragePage(Desk desk) {
        this.desk = desk;
        survey = desk.research().survey();
    }

    public static Page of(HttpServletRequest request, Desk desk) {
        return new Page(
                "Coverage",
                new CoveragePage(desk).content(number(request, "period"), number(request, "page")),
                List.of("coverage.css"));
    }

    private static int number(HttpServletRequest request, String name) {
        String written = requireNonNullElse(Html.parameter(request, name), "0");
        if (!written.matches("\\d{1,4}")) {
            throw new IllegalArgumentException(name + " takes a number from 0 to 9999");
        }
        return Integer.parseInt(written);
    }

    private DomContent content(int period, int page) {
        return each(
                h1("Coverage"),
                survey.documents() == 0
                        ? p("The index is empty.")
                        : each(
                                p("The index holds %s. A decision held from two sources counts under each. %s"
                                        .formatted(Wording.count(survey.documents(), "document"), scans())),
                                h2("Courts by years"),
                                new HeatMap(survey).content(period, page)),
                div(
                                section(h2("Most cited, and not held"), lacking()),
                                section(
                                        h2("Holdings by source"),
                                        holdings(),
                                        h2("Freshness"),
                                        freshness(),
                                        h2("Failures"),
                                        failures()))
                        .withClass("halves"));
    }

    private String scans() {
        return survey.documents() == 0
                ? ""
                : "OCR read all or part of %,d of %,d (%.1f%%)."
                        .formatted(survey.scanned(), survey.documents(), 100.0 * survey.scanned() / survey.documents());
    }

    private DomContent lacking() {
        return survey.lacking().isEmpty()
                ? p("None was found among the cases that the held judgments cite most.")
                        .withClass("meta")
                : listing(
                        List.of("Authority", "Citing cases"),
                        survey.lacking().stream()
                                .map(one -> tr(
                                        td(a(one.authority().citation())
                                                .withHref(Html.authorityAddress(
                                                        one.authority().id()))),
                                        td((one.estimated() ? "about %,d" : "%,d").formatted(one.citedBy())))));
    }

    private DomContent holdings() {
        return listing(
                List.of("Source", "Documents"),
                survey.bySource().entrySet().stream()
                        .map(source -> tr(td(source.getKey()), figure(source.getValue()))));
    }

    private DomContent freshness() {
        Records records = desk.records().get();
        List<SourceState> crawled = Publishers.ALL.stream()
                .map(publisher -> SourceState.of(publisher, desk.settings(), records))
                .filter(source -> !source.runs().isEmpty())
                .toList();
        return crawled.isEmpty()
                ? p("No source has been crawled, so nothing here is being kept up to date.")
                        .withClass("meta")
                : each(
                        listing(
                                List.of("Source", "Last success", "Last run", "Failed"),
                                crawled.stream().map(this::freshness)),
                        p("A source that is not listed has never been crawled.").withClass("meta"));
    }

    private DomContent freshness(SourceState source) {
        Logbook.Run run = source.runs().getFirst();
        String success = source.lastSuccess();
        String cause = desk.caller().isOwner() ? Html.joined(" ", run.cause(), source.whyOff()) : "";
        return tr(
                td(source.name()).withTitle(source.title()),
                td(
                        success == null
                                ? strong("never").withClass("bad")
                                : each(
                                        time(success.substring(0, 10)),
                                        Instant.parse(success).plus(STALE).isBefore(Instant.now())
                                                ? strong(" over 48 hours ago").withClass("warn")
                                                : text(""))),
                td(
                        text(
                                source.running()
                                        ? "running"
                                        : run.result() == Logbook.Result.STARTED
                                                ? "cut short"
                                                : Html.words(run.result())),
                        cause.isEmpty() ? text("") : p(cause).withClass("meta")),
                figure(run.failed()));
    }

    private DomContent failures() {
        List<Failure> failures;
        try {
            failures = desk.failures().get();
        } catch (Unavailable e) {
            // A cluster keeps them in Kafka, which the rest of the page does not need.
            return p("The list of failures cannot be read just now.").withClass("note");
        }
        return each(
                p(Wording.count(failures.size(), "document") + " could not be ingested.")
                        .withClass("meta"),
                failures.isEmpty() || !desk.caller().isOwner()
                        ? text("")
                        : listing(
                                List.of("The latest", "Failed on"),
                                failures.stream()
                                        .sorted(Comparator.comparingLong(Failure::failedAt)
                                                .reversed())
                                        .limit(MOST_FAILURES)
                                        .map(failure -> tr(
                                                td(p(failure.origin().text()).withClass("meta"), text(failure.cause())),
                                                td(time(LocalDate.ofInstant(
                                                                Instant.ofEpochMilli(failure.failedAt()),
                                                                ZoneOffset.UTC)
                                                        .toString()))))));
    }

    private static DomContent listing(List<String> headings, Stream<DomContent> rows) {
        return table(thead(tr(each(headings, heading -> th(heading).attr("scope", "col")))), tbody(each(rows)))
                .withClass("listing");
    }

    private static DomContent figure(long count) {
        return td("%,d".formatted(count));
    }
}
