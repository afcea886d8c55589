package org.headnote.crawler.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.failsafe.function.CheckedSupplier;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hc.client5.http.utils.URIUtils;
import org.headnote.schemas.Causes;
import org.headnote.store.Records;
import org.jspecify.annotations.Nullable;

/** Makes every outside request, for one site: either a crawl, which is patient, or a live call, which has a deadline. */
public final class Web {
    private static final int MOST_REDIRECTS = 5;
    private static final int CRAWL_TRIES = 4;
    /** A crawl that would have to wait longer stops, and goes on at its next run. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(6);

    /** No limit runs for longer than a day, so a longer Retry-After is asked about again. */
    private static final Duration LONGEST_HOLD = Duration.ofHours(25);

    private static final Duration AFTER_A_BLOCK = Duration.ofHours(1);

    private final Terms terms;
    private final Turns turns;
    private final @Nullable Instant deadline;
    private final Robots robots = new Robots();

    private Web(Terms terms, Records records, @Nullable Instant deadline) {
        this.terms = terms;
        this.deadline = deadline;
        turns = new Turns(records, terms.site().name(), InstantSource.system());
    }

    public static Web crawling(Terms terms, Records records) {
        return new Web(terms, records, null);
    }

    public static Web live(Terms terms, Records records, Instant deadline) {
        return new Web(terms, records, deadline);
    }

    public Terms terms() {
        return terms;
    }

    public Reply get(String url) throws Trouble {
        return send(Request.get(url));
    }

    public Reply send(Request request) throws Trouble {
        return retrying(() -> {
            try (Wire wire = follow(request)) {
                return judged(request, wire.whole());
            }
        });
    }

    /** The headers alone, as for a file's size. */
    public Reply head(Request request) throws Trouble {
        return send(request.as("HEAD", null).header("Accept-Encoding", "identity"));
    }

    /** A file of any size from this offset on. It picks up again by itself when the connection breaks. */
    public Download download(Request request, long offset) throws Trouble {
        return new Download(this, request, offset);
    }

    /** A successful exchange, with its body unread. */
    Wire open(Request request) throws Trouble {
        return retrying(() -> {
            Wire wire = follow(request);
            Reply head = wire.head();
            if (head.status() / 100 == 2
                    && head.status() != 202
                    && !head.header("content-type").orElse("").contains("html")) {
                return wire;
            }
            try (wire) {
                judged(request, wire.whole());
                throw Trouble.changed(request.place() + " sent a page instead of the file");
            }
        });
    }

    private <T> T retrying(CheckedSupplier<T> call) throws Trouble {
        Duration backoff = backoff();
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .handleIf(
                        fault -> fault instanceof Trouble trouble && trouble.isPassing() && canWaitFor(trouble.until()))
                .withMaxAttempts(deadline == null ? CRAWL_TRIES : 1)
                .withBackoff(backoff, backoff.multipliedBy(100), 4)
                .build();
        try {
            return Failsafe.with(policy).get(call);
        } catch (FailsafeException e) {
            throw e.getCause() instanceof Trouble trouble ? trouble : Trouble.failed("the call was interrupted");
        }
    }

    private Duration backoff() {
        return Comparators.max(terms.seconds("HEADNOTE_BACKOFF_SECONDS", Duration.ofSeconds(3)), Duration.ofMillis(1));
    }

    private boolean canWaitFor(@Nullable Instant time) {
        return time == null || time.isBefore(deadline == null ? Instant.now().plus(LONGEST_WAIT) : deadline);
    }

    private Wire follow(Request first) throws Trouble {
        Request request = first;
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            Wire wire = exchange(request, hop == 0);
            Reply head = wire.head();
            Optional<String> location = head.header("location");
            if (head.status() / 100 != 3
                    || location.isEmpty()
                    || request.accepted().contains(head.status())) {
                return wire;
            }
            wire.close();
            try {
                request = request.at(
                        URIUtils.resolve(request.url(), location.get().replace(" ", "%20")));
            } catch (IllegalArgumentException e) {
                throw Trouble.failed(request.place() + " redirects to no address");
            }
            // What was posted is as private as a key.
            if (request.body() != null) {
                throw Trouble.failed(first.place() + " redirects a call that it used to answer");
            }
        }
        throw Trouble.failed("%s redirects more than %d times".formatted(first.place(), MOST_REDIRECTS));
    }

    private Wire exchange(Request request, boolean credentials) throws Trouble {
        Optional<String> off = terms.whyOff();
        if (off.isPresent()) {
            throw Trouble.off(off.get());
        }
        Guard.route(request.url(), terms);
        if (deadline != null && deadline.isBefore(Instant.now())) {
            throw Trouble.failed(request.place() + " was not asked, as the time allowed had run out");
        }
        List<Turns.Gauge> gauges =
                gauges(request, deadline == null ? robots.admit(request.url(), this) : Duration.ZERO);
        long taken = await(gauges);
        try {
            return new Wire(
                    request,
                    terms,
                    credentials,
                    deadline == null
                            ? terms.seconds("HEADNOTE_TIMEOUT_SECONDS", Duration.ofMinutes(5))
                            : Duration.between(Instant.now(), deadline));
        } finally {
            turns.settle(gauges, taken);
        }
    }

    private List<Turns.Gauge> gauges(Request request, Duration crawlDelay) {
        var gauges = new ArrayList<Turns.Gauge>();
        UnaryOperator<Limit> share = deadline == null ? Limit::forCrawling : UnaryOperator.identity();
        for (Limit limit : terms.limits()) {
            gauges.add(new Turns.Gauge(
                    limit.window().toString(),
                    share.apply(limit),
                    1,
                    "its limit of %,d requests in %s is reached"
                            .formatted(
                                    limit.most(),
                                    limit.window().toString().substring(2).toLowerCase(Locale.ROOT))));
        }
        if (request.cost() > 0) {
            gauges.add(new Turns.Gauge(
                    "budget",
                    share.apply(new Limit(Math.round(100 * terms.budget()), Duration.ofDays(1))),
                    Math.round(100 * request.cost()),
                    "its daily budget (%s) is spent".formatted(terms.site().setting("BUDGET"))));
        }
        Duration pace = Comparators.max(terms.pace(), crawlDelay);
        if (deadline == null && pace.isPositive()) {
            gauges.add(new Turns.Gauge(
                    "pace " + request.url().getHost(), new Limit(1, pace), 1, "it asks crawlers to go slowly"));
        }
        return gauges;
    }

    private long await(List<Turns.Gauge> gauges) throws Trouble {
        while (true) {
            try {
                return turns.take(gauges);
            } catch (Trouble trouble) {
                Instant until = trouble.until();
                if (until == null || !canWaitFor(until)) {
                    throw trouble;
                }
                try {
                    Thread.sleep(Duration.between(Instant.now(), until).plusMillis(1));
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw Trouble.failed("the call was interrupted");
                }
            }
        }
    }

    private Reply judged(Request request, Reply reply) throws Trouble {
        boolean challenge = Verdicts.isChallenge(reply);
        Trouble trouble = challenge
                ? Trouble.blocked(reply.url().getHost() + " sent a bot challenge")
                : Verdicts.of(request, reply).orElse(null);
        if (trouble == null) {
            return reply;
        }
        if (trouble.kind() == Trouble.Kind.RATE_LIMITED) {
            trouble = Trouble.rateLimited(
                    Causes.of(trouble),
                    requireNonNullElse(
                            trouble.until(), Instant.now().plus(backoff().multipliedBy(5))));
            turns.hold(
                    Comparators.min(
                            requireNonNull(trouble.until()), Instant.now().plus(LONGEST_HOLD)),
                    trouble);
        } else if (challenge
                || (trouble.kind() == Trouble.Kind.BLOCKED
                        && terms.site().access() instanceof Site.Access.Permission)) {
            turns.hold(Instant.now().plus(AFTER_A_BLOCK), trouble);
        }
        throw trouble;
    }
}
