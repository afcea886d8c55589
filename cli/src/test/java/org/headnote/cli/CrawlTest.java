package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.headnote.crawler.Found;
import org.headnote.crawler.crawl.Crawl;
import org.headnote.crawler.crawl.Logbook;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.indexer.Progress;
import org.headnote.readers.Catalogued;
import org.headnote.schemas.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every crawl does, whatever its source. */
class CrawlTest {
    /** A court that lists its decisions in full, with a position after each. */
    private static final class Registry implements Crawled {
        final NavigableSet<Integer> listed = new TreeSet<>();
        final Map<Integer, Supplier<Throwable>> faults = new HashMap<>();
        final List<Integer> fetched = new ArrayList<>();
        Runnable meanwhile = () -> {};

        @Override
        public Site site() {
            return Site.api("hca", "registry.example.org");
        }

        @Override
        public String title() {
            return "A registry";
        }

        @Override
        public String terms() {
            return "Open.";
        }

        @Override
        public void crawl(Visit visit) throws IOException {
            meanwhile.run();
            for (int number : listed.tailSet(visit.position(Integer.class).orElse(0), false)) {
                visit.offer(Listing.of(
                        this,
                        "" + number,
                        "1",
                        "https://registry.example.org/" + number,
                        Map.of("number", "" + number)));
                if (number % 10 == 0) {
                    visit.advance(number);
                }
            }
            visit.listedInFull(listed.stream().map(number -> "hca:" + number).collect(toSet()));
        }

        @Override
        public Optional<Found> fetch(Listing listing, Web web) throws IOException {
            int number = Integer.parseInt(listing.fact("number"));
            if (faults.containsKey(number)) {
                Throwable fault = faults.remove(number).get();
                Throwables.throwIfInstanceOf(fault, IOException.class);
                Throwables.throwIfUnchecked(fault);
            }
            fetched.add(number);
            return Optional.of(listing.found(
                    Catalogued.judgment(
                            Format.TEXT,
                            "hca",
                            "" + number,
                            "Appellant" + number + " v Registrar",
                            List.of("[2015] HCA " + number),
                            "cth",
                            "HCA",
                            "2015-03-04",
                            listing.url()),
                    ("1 The heron stood on post p" + number + ".").getBytes(UTF_8)));
        }
    }

    @TempDir
    Path folder;

    private final Registry registry = new Registry();

    private Headnote headnote() {
        return Headnote.in(folder);
    }

    private Logbook.Run crawl() {
        Session session = headnote().with(Map.of("HEADNOTE_OFFLINE", "false")).session();
        try {
            return session.crawler(Progress.SILENT)
                    .run(new Crawl.Order(registry, Selection.ALL, null, false), false)
                    .run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            session.close();
        }
    }

    private void list(int decisions) {
        IntStream.rangeClosed(1, decisions).forEach(registry.listed::add);
    }

    @Test
    void aCrawlThatDiesAnywhereResumesWithNothingMissed() {
        list(45);
        new Random(4).ints(4, 1, 46).forEach(number -> registry.faults.put(number, Killed::new));
        while (!registry.faults.isEmpty()) {
            assertThatThrownBy(this::crawl).isInstanceOf(Killed.class);
        }

        assertThat(crawl().result()).isEqualTo(Logbook.Result.SUCCEEDED);
        assertThat(headnote().documents()).isEqualTo(45);
        registry.fetched.clear();
        assertThat(crawl().fetched()).isZero();
        assertThat(registry.fetched).isEmpty();
    }

    /** Nothing catches it, so nothing is saved on the way out. */
    private static final class Killed extends Error {}

    @Test
    void oneBadDocumentIsTriedAgainThoughThePositionHasPassedIt() {
        list(12);
        registry.faults.put(3, () -> Trouble.failed("it answered 404"));

        assertThat(crawl().failed()).isOne();
        assertThat(headnote().succeed("failures").out()).contains("registry.example.org/3", "404");
        assertThat(crawl().fetched()).isOne();
        assertThat(headnote().succeed("failures").out()).contains("No failures");
        assertThat(headnote()
                        .lookup("[2015] HCA 3")
                        .at("/authority/sources/0/attribution")
                        .asString())
                .contains("High Court of Australia");
    }

    @Test
    void aBlockEndsTheRunAndKeepsWhatCameBefore() {
        list(12);
        registry.faults.put(5, () -> Trouble.blocked("a challenge"));

        assertThat(crawl().result()).isEqualTo(Logbook.Result.BLOCKED);
        assertThat(headnote().documents()).isEqualTo(4);
        assertThat(crawl().fetched()).isEqualTo(8);
    }

    @Test
    void runsOfOneSourceNeverOverlap() {
        var second = new ArrayList<Logbook.Run>();
        registry.meanwhile = () -> second.add(crawl());

        crawl();

        assertThat(second).extracting(Logbook.Run::result).containsExactly(Logbook.Result.BUSY);
    }

    @Test
    void aWithdrawalHidesReversiblyAndManyWaitForTheOperator() {
        list(120);
        crawl();
        registry.listed.remove(7);

        assertThat(crawl().withdrawn()).isOne();
        assertThat(headnote().search("p7")).isEmpty();
        assertThat(headnote().documents()).isEqualTo(119);
        assertThat(headnote().lookup("[2015] HCA 7").toString())
                .contains("outside_coverage", "withdrawn by its publisher");

        registry.listed.add(7);
        registry.listed.removeAll(List.of(8, 9));
        assertThat(crawl().result()).isEqualTo(Logbook.Result.NEEDS_CONFIRMATION);
        assertThat(headnote().documents()).isEqualTo(120);

        headnote().succeed("sources", "hca", "--withdraw");
        headnote().succeed("reindex");
        assertThat(headnote().documents()).isEqualTo(118);
        headnote().succeed("sources", "hca", "--restore", "hca:8");
        assertThat(headnote().search("p8 p9")).containsExactly("hca:8");
    }

    @ParameterizedTest
    @CsvSource({"2027-03-01T01:00Z, 2027-03-01T02:00Z", "2027-03-01T02:00Z, 2027-03-02T02:00Z"})
    void theNextNightlyRunIsAlwaysAhead(ZonedDateTime now, ZonedDateTime next) {
        assertThat(CrawlCommand.next(now, LocalTime.of(2, 0))).isEqualTo(next);
    }
}
