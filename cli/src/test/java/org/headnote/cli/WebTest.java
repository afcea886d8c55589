package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.web.Download;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.store.LocalStore;
import org.headnote.store.Records;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The HTTP client's manners, as a stand-in sees them. */
class WebTest {
    private static final Site API = Site.api("sample", "api.example.org", "files.example.org");
    private static final Site WEBSITE = Site.website("sample", "www.example.org");

    @TempDir
    Path folder;

    @AutoClose
    private final StandIn server = new StandIn("sample").on("/a", Answer.json("{}"));

    private final Map<String, String> settings =
            new HashMap<>(Map.of("HEADNOTE_SAMPLE_URL", server.url(), "HEADNOTE_BACKOFF_SECONDS", "0.002"));
    private final List<LocalStore> stores = new CopyOnWriteArrayList<>();

    @AfterEach
    void close() {
        stores.forEach(LocalStore::close);
    }

    /** Each has its own connection to the records, as another process would. */
    private Records records() throws IOException {
        LocalStore store = LocalStore.open(folder);
        stores.add(store);
        return store.records();
    }

    private Terms terms(Site site) {
        return new Terms(site, name -> Optional.ofNullable(settings.get(name)));
    }

    private Web crawling(Site site) throws IOException {
        return Web.crawling(terms(site), records());
    }

    private Web live(Site site, double seconds) throws IOException {
        return Web.live(terms(site), records(), Instant.now().plusMillis((long) (seconds * 1000)));
    }

    private static Trouble trouble(org.assertj.core.api.ThrowableAssert.ThrowingCallable call) {
        return org.assertj.core.api.Assertions.catchThrowableOfType(Trouble.class, call);
    }

    @Test
    void namesItselfAndKeepsItsKeyFromEveryRedirect() throws IOException {
        settings.putAll(Map.of("HEADNOTE_CONTACT", "clerk@example.org\r\nX: y", "SAMPLE_KEY", "secret"));
        server.on("/old", Answer.empty(302).header("Location", "/new"))
                .on("/new", Answer.empty(301).header("Location", "https://files.example.org/b"))
                .on("/files.example.org/b", Answer.json("{}"));

        crawling(API.needing(new Site.Access.Key("SAMPLE_KEY", "Authorization", "Token ")))
                .get("https://api.example.org/old");

        assertThat(server.calls(".*"))
                .extracting(call -> call.header("Authorization"))
                .containsExactly("Token secret", null, null);
        assertThat(server.calls(".*"))
                .allMatch(call -> call.header("User-Agent").matches("Headnote/.*clerk@example.org.*")
                        && call.header("X") == null);
    }

    @ParameterizedTest
    @CsvSource({
        "403, BLOCKED, 1",
        "410, BLOCKED, 1",
        "401, FAILED, 1",
        "404, FAILED, 1",
        "429, RATE_LIMITED, 4",
        "502, FAILED, 4"
    })
    void tellsRefusalsApartAndRetriesOnlyWhatMayPass(int status, Trouble.Kind kind, int tries) {
        server.on("/a", Answer.empty(status));

        Trouble trouble = trouble(() -> crawling(API).get("https://api.example.org/a?q=private"));

        assertThat(trouble.kind()).isEqualTo(kind);
        assertThat(trouble).hasMessageContaining("" + status).hasMessageNotContaining("private");
        assertThat(server.calls("/a")).hasSize(tries);
    }

    @Test
    void aMirrorsAddressIsNotGivenAway() {
        String host = URI.create(server.url()).getHost();
        server.on("/old", Answer.empty(302).header("Location", server.url() + "/a"));
        assertThat(trouble(() -> live(API, 5).get("https://api.example.org/old")))
                .hasMessageContaining("HEADNOTE_SAMPLE_URL")
                .hasMessageNotContaining(host);

        try (var stopped = new StandIn("sample")) {
            settings.put("HEADNOTE_SAMPLE_URL", stopped.url());
        }
        assertThat(trouble(() -> live(API, 5).get("https://api.example.org/a")))
                .hasMessageContaining("HEADNOTE_SAMPLE_URL")
                .hasMessageNotContaining(host);
    }

    @Test
    void aChallengeOrALongRetryAfterStopsEveryProcess() {
        server.on("/a", Answer.challenge().status(200));
        assertThat(trouble(() -> crawling(API).get("https://api.example.org/a")).kind())
                .isEqualTo(Trouble.Kind.BLOCKED);
        assertThat(trouble(() -> live(API, 5).get("https://api.example.org/a")).kind())
                .isEqualTo(Trouble.Kind.BLOCKED);

        settings.put("HEADNOTE_OTHER_URL", server.url());
        Site other = Site.api("other", "api.example.org");
        server.on("/a", Answer.empty(429).header("Retry-After", "3600"));
        trouble(() -> crawling(other).get("https://api.example.org/a"));

        assertThat(trouble(() -> live(other, 5).get("https://api.example.org/a"))
                        .until())
                .isAfter(Instant.now().plusSeconds(3500));
        assertThat(server.calls("/a")).hasSize(2);
    }

    @Test
    void everyWindowHoldsAcrossCrawlersLiveCallsAndRestarts() throws Exception {
        Site site = API.limitedTo("5/1s, 12/3s");
        var callers = new ArrayList<Callable<Reply>>();
        for (int i = 0; i < 15; i++) {
            Web web = i % 3 == 0 ? live(site, 30) : crawling(site);
            callers.add(() -> web.get("https://api.example.org/a"));
        }
        try (ExecutorService all = Executors.newVirtualThreadPerTaskExecutor()) {
            all.invokeAll(callers).forEach(Futures::getUnchecked);
        }

        List<Long> times =
                server.calls("/a").stream().map(StandIn.Call::nanos).sorted().toList();
        assertThat(times).hasSize(15);
        Map.of(5, 1e9, 12, 3e9)
                .forEach((most, window) -> assertThat(IntStream.range(most, 15))
                        .allMatch(i -> times.get(i) - times.get(i - most) >= window));
    }

    @Test
    void aCrawlLeavesTurnsAndMoneyForLiveCalls() throws IOException {
        Site site = API.limitedTo("5/1h").spending(1);
        Request paid = Request.get("https://api.example.org/a").costing(0.4);
        crawling(site).send(paid);
        crawling(site).send(paid);
        assertThat(trouble(() -> live(site, 5).send(paid))).hasMessageContaining("budget");
        crawling(site).get("https://api.example.org/a");
        crawling(site).get("https://api.example.org/a");

        assertThat(trouble(() -> crawling(site).get("https://api.example.org/a")))
                .hasMessageContaining("5 requests in 1h");
        assertThat(live(site, 5).get("https://api.example.org/a").status()).isEqualTo(200);
        assertThat(trouble(() -> live(site, 5).get("https://api.example.org/a")).kind())
                .isEqualTo(Trouble.Kind.RATE_LIMITED);
    }

    @Test
    void aCrawlObeysRobotsAndItsDelay() throws IOException {
        server.on("/robots.txt", Answer.empty(301).header("Location", "/rules"))
                .on(
                        "/rules",
                        Answer.of(
                                "text/plain", "User-agent: *\nDisallow: /closed\nCrawl-delay: 0.3\n".getBytes(UTF_8)));
        Web web = crawling(WEBSITE);
        web.get("https://www.example.org/a");
        web.get("https://www.example.org/a");

        assertThat(trouble(() -> web.get("https://www.example.org/closed/1"))).hasMessageContaining("robots.txt");
        assertThat(server.calls(".*"))
                .extracting(StandIn.Call::path)
                .containsExactly("/robots.txt", "/rules", "/a", "/a");
        assertThat(server.calls("/a").get(1).nanos() - server.calls("/a").get(0).nanos())
                .isGreaterThan(300_000_000);

        server.on("/robots.txt", Answer.empty(500));
        assertThat(trouble(() -> crawling(WEBSITE).get("https://www.example.org/a")))
                .hasMessageContaining("robots.txt");
    }

    @Test
    void aLiveCallEndsAtItsDeadline() {
        server.on("/a", _ -> {
            Thread.sleep(Duration.ofMinutes(1));
            return Answer.json("{}");
        });

        assertThat(trouble(() -> live(API, 0.5).get("https://api.example.org/a")))
                .hasMessageContaining("did not answer");
    }

    @Test
    void aDownloadPicksUpAfterEachBreakUnlessTheFileChanges() throws IOException {
        var file = new byte[100_000];
        new Random(1).nextBytes(file);
        server.on("/f", Answer.file(file).cutAt(30_000));
        try (Download download = crawling(API).download(Request.get("https://api.example.org/f"), 10)) {
            assertThat(download.readAllBytes()).isEqualTo(Arrays.copyOfRange(file, 10, file.length));
        }

        try (Download download = crawling(API).download(Request.get("https://api.example.org/f"), 0)) {
            server.on("/f", Answer.file(new byte[100_000]));
            assertThat(trouble(download::readAllBytes)).hasMessageContaining("changed");
        }
    }

    @Test
    void aSiteThatIsOffIsNeverCalled() {
        assertThat(trouble(() ->
                        crawling(API.needing(new Site.Access.Permission(null))).get("https://api.example.org/a")))
                .hasMessageContaining("HEADNOTE_PERMITTED");
        settings.put("HEADNOTE_OFFLINE", "TRUE");
        assertThat(trouble(() -> live(API, 5).get("https://api.example.org/a")).kind())
                .isEqualTo(Trouble.Kind.OFF);
        assertThat(server.calls(".*")).isEmpty();
    }

    @Test
    void aRedirectOffTheListIsRefused() {
        server.on("/a", Answer.empty(302).header("Location", server.url() + "/inside"));

        assertThat(trouble(() -> crawling(API).get("https://api.example.org/a")))
                .hasMessageContaining("not an HTTPS address of sample");
        assertThat(server.calls("/inside")).isEmpty();
    }
}
