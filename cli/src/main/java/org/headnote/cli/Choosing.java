package org.headnote.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.crawler.crawl.Crawl;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Selection;
import org.headnote.schemas.Dates;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose part of a source. */
final class Choosing {
    private static final Pattern YEARS = Pattern.compile("(\\d{4})|(\\d{4})?[-–](\\d{4})?");

    @Option(
            names = "--court",
            split = ",",
            paramLabel = "COURT",
            description = "Of a source, only these courts, such as HCA.")
    private List<String> courts = List.of();

    @Option(
            names = {"--part", "--title"},
            split = ",",
            paramLabel = "PART",
            description = "Of a source, only these titles of a code, series of reports or other parts.")
    private List<String> parts = List.of();

    @Option(
            names = "--year",
            paramLabel = "YEARS",
            description = "Of a source, only this year or range, such as 2015-2020 or 2015-.")
    private String years = "-";

    @Option(
            names = "--since",
            paramLabel = "DATE",
            description = "Go back to this date, whatever was crawled before. A first crawl goes back 30 days.")
    private @Nullable String since;

    @Option(names = "--dry-run", description = "Say how large a source's download would be, and stop.")
    private boolean dryRun;

    Selection selection() {
        Matcher range = YEARS.matcher(years.strip());
        boolean valid = range.matches();
        IntFunction<@Nullable Integer> year =
                group -> Ints.tryParse(requireNonNullElse(range.group(1), requireNonNullElse(range.group(group), "")));
        if (!valid || requireNonNullElse(year.apply(2), 0) > requireNonNullElse(year.apply(3), 9999)) {
            throw new IllegalArgumentException("--year takes 2020, 2015-2020, 2015- or -1999");
        }
        return new Selection(courts, parts, year.apply(2), year.apply(3));
    }

    boolean isUsed() {
        return dryRun || since != null || !selection().isAll();
    }

    Crawl.Order order(Crawled publisher, Selection selection) {
        if (!selection.courts().isEmpty() && !publisher.hasCourts()) {
            throw new IllegalArgumentException(publisher.name() + " has no courts to choose from");
        }
        return new Crawl.Order(
                publisher,
                selection,
                since == null
                        ? null
                        : LocalDate.parse(
                                String.valueOf(Dates.firstDay(Dates.normalise(since))),
                                DateTimeFormatter.BASIC_ISO_DATE),
                dryRun);
    }

    static Publisher named(String name) {
        return Publishers.named(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no source called %s: `headnote sources` lists them".formatted(name)));
    }

    static Crawled crawled(String name) {
        Publisher publisher = named(name);
        if (publisher instanceof Crawled crawled) {
            return crawled;
        }
        throw new IllegalArgumentException(name + " is only asked live, and is never crawled");
    }
}
