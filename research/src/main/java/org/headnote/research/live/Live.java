package org.headnote.research.live;

import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publisher;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Terms;
import org.headnote.indexer.Inbox;
import org.headnote.store.Records;

/** The sources that can be asked, as the operator's settings have them. */
public final class Live {

    private record Option(Asked source, Wanted wanted) {}

    private final List<Asked> sources;
    private final Function<String, Optional<String>> settings;
    private final Fetch fetch;
    private final Calls calls;
    private final Duration patience;
    private final boolean offline;

    /** The publishers are in order of preference. The records and the inbox are opened only when a source is asked. With no inbox, nothing is stored. */
    public Live(
            List<? extends Publisher> publishers,
            Function<String, Optional<String>> settings,
            Supplier<Records> records,
            Optional<Supplier<Inbox>> inbox) {
        this.settings = settings;
        sources = publishers.stream()
                .filter(Asked.class::isInstance)
                .map(Asked.class::cast)
                .sorted(Comparator.comparingInt(Live::dearness))
                .toList();
        fetch = new Fetch(records, inbox);
        var general = new Terms(
                Site.api("live"), name -> name.equals("HEADNOTE_SOURCES") ? Optional.empty() : settings.apply(name));
        offline = general.whyOff().isPresent();
        patience = general.seconds("HEADNOTE_LIVE_SECONDS", Duration.ofSeconds(15));
        calls = new Calls(general.seconds("HEADNOTE_CACHE_SECONDS", Duration.ofMinutes(10)));
    }

    /** Calls under a key or a permission are rationed, and some are paid for. */
    private static int dearness(Asked source) {
        return source.site().budget() > 0 ? 2 : source.site().access() instanceof Site.Access.Open ? 0 : 1;
    }

    /** For a question that starts now. */
    public Instant deadline() {
        return Instant.now().plus(patience);
    }

    /** The sources that are on, and could be asked for any of these. */
    public List<String> able(List<Wanted> wanted) {
        return options(wanted).stream()
                .map(Option::source)
                .filter(source -> terms(source).whyOff().isEmpty())
                .map(Asked::name)
                .distinct()
                .toList();
    }

    /** Looks for several things at once, each as {@link #find} does. */
    public List<Haul> findEach(List<List<Wanted>> things, Instant deadline) {
        try (ExecutorService waits = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<Haul>> hauls = things.stream()
                    .map(ways -> CompletableFuture.supplyAsync(() -> find(ways, deadline), waits))
                    .toList();
            return hauls.stream().map(CompletableFuture::join).toList();
        }
    }

    /** Asks one source after another for a thing, by any of its names, until one has it. */
    public Haul find(List<Wanted> ways, Instant deadline) {
        List<Option> options = options(ways);
        Haul haul = offline ? Haul.NOTHING : inTurn(options, deadline);
        return haul.documents().isEmpty() ? haul.and(links(options)) : haul;
    }

    private Haul inTurn(List<Option> options, Instant deadline) {
        var started = new LinkedHashMap<Option, CompletableFuture<Haul>>();
        var had = new CompletableFuture<Haul>();
        for (Option option : options) {
            if (had.isDone()) {
                break;
            }
            CompletableFuture<Haul> call = start(option, deadline);
            started.put(option, call);
            CompletableFuture<?> judged = call.thenAccept(haul -> {
                if (settles(option.wanted(), haul)) {
                    had.complete(haul);
                }
            });
            // A source that hangs must leave time for the next.
            Instant now = Instant.now();
            await(
                    CompletableFuture.anyOf(had, judged),
                    now.plus(Duration.between(now, deadline).dividedBy(2)));
        }
        await(CompletableFuture.anyOf(had, all(started)), deadline);
        return gathered(started, had.isDone() ? "another source answered sooner" : late());
    }

    /** A source that only lists a decision leaves its text to be sought elsewhere. */
    private static boolean settles(Wanted wanted, Haul haul) {
        return !haul.documents().isEmpty()
                || (wanted instanceof Wanted.Named && !haul.isEmpty())
                || (!haul.doubts().isEmpty() && haul.attempts().stream().noneMatch(Attempt::fellShort));
    }

    /** Asks every source at once, each for the first of these that it covers. */
    public Haul survey(List<Wanted> ways, Instant deadline) {
        List<Option> options = List.copyOf(options(ways).stream()
                .collect(toMap(
                        option -> option.source().name(), option -> option, (first, _) -> first, LinkedHashMap::new))
                .values());
        var started = new LinkedHashMap<Option, CompletableFuture<Haul>>();
        options.forEach(option -> started.put(option, start(option, deadline)));
        await(all(started), deadline);
        Haul haul = gathered(started, late());
        return haul.isEmpty() ? haul.and(links(options)) : haul;
    }

    private List<Option> options(List<Wanted> ways) {
        return sources.stream()
                .flatMap(source -> ways.stream().filter(source::covers).map(wanted -> new Option(source, wanted)))
                .toList();
    }

    private CompletableFuture<Haul> start(Option option, Instant deadline) {
        Asked source = option.source();
        Terms terms = terms(source);
        return terms.whyOff()
                .map(why -> CompletableFuture.completedFuture(
                        Haul.of(new Attempt(source.name(), Attempt.Status.OFF, why, null))))
                .orElseGet(() -> calls.share(
                        source.name(),
                        option.wanted(),
                        deadline,
                        () -> fetch.from(source, terms, option.wanted(), deadline)));
    }

    private Terms terms(Asked source) {
        return new Terms(source.site(), settings);
    }

    private String late() {
        return "it had not answered after %s s"
                .formatted(BigDecimal.valueOf(patience.toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString());
    }

    private static Haul links(List<Option> options) {
        return new Haul(
                List.of(),
                List.of(),
                List.of(),
                options.stream()
                        .flatMap(option -> option.source().link(option.wanted()).stream())
                        .toList(),
                List.of());
    }

    private static Haul gathered(Map<Option, CompletableFuture<Haul>> started, String ifUnfinished) {
        return Haul.of(started.entrySet().stream()
                .map(call -> call.getValue()
                        .getNow(Haul.of(Attempt.failed(call.getKey().source().name(), ifUnfinished))))
                .toList());
    }

    private static CompletableFuture<?> all(Map<Option, CompletableFuture<Haul>> started) {
        return CompletableFuture.allOf(started.values().toArray(CompletableFuture[]::new));
    }

    private static void await(CompletableFuture<?> event, Instant until) {
        event.thenApply(_ -> true)
                .completeOnTimeout(false, Duration.between(Instant.now(), until).toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }
}
