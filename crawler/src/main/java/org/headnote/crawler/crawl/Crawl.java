package org.headnote.crawler.crawl;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.crawler.sources.Crawled;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.store.Store;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** One run of one publisher, as a source of originals. Nothing is remembered as done until the sink has it safely. */
public final class Crawl implements Source, Visit {
    private static final String POSITIONS = "position-v1";

    private static final int USUAL_DAYS_BACK = 30;
    private static final int STAMPS_AT_ONCE = 50;
    /** So many failures running mean that the site is at fault, and not its documents. */
    private static final int MOST_FAILURES_RUNNING = 5;

    /** What the operator asked for. With {@code since}, any position is set aside. */
    public record Order(
            Crawled publisher,
            Selection selection,
            @Nullable LocalDate since,
            boolean dryRun) {}

    /** Tells the operator of a download. */
    public interface Herald {
        void announce(String what, long bytes);
    }

    /** Ends a dry run, once the size is known. */
    public static final class Rehearsed extends IOException {}

    private final Order order;
    private final Web web;
    private final Store store;
    private final Lease lease;
    private final Withdrawing withdrawing;
    private final Herald herald;
    private final Path folder;
    private final String key;
    private final Checklist stamps;
    private final Validators validators;
    private final Retries retries;
    private final Set<String> tried = new HashSet<>();
    private @Nullable Sink sink;
    private @Nullable IOException fault;
    private int failuresRunning;

    public Crawl(
            Order order, Web web, Store store, Lease lease, Withdrawing withdrawing, Herald herald, Path downloads) {
        this.order = order;
        this.web = web;
        this.store = store;
        this.lease = lease;
        this.withdrawing = withdrawing;
        this.herald = herald;
        folder = downloads.resolve(order.publisher().name());
        key = order.publisher().name() + "/"
                + Failure.idOf(order.selection().text().toLowerCase(Locale.ROOT));
        validators = new Validators(store.records(), key);
        stamps = new Checklist(store.records());
        retries = new Retries(store.records(), key, () -> sink().flush());
    }

    @Override
    public String input() {
        return Origin.remote(order.publisher().name(), "", 0).input();
    }

    @Override
    public long size() {
        return 0;
    }

    @Override
    public Optional<String> fingerprint() {
        return Optional.empty();
    }

    /** What ended the run early. It is the run's fault, and no document's. */
    public Optional<IOException> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public void read(Sink into) {
        sink = into;
        try {
            List<Listing> earlier = retries.all();
            order.publisher().crawl(this);
            for (Listing listing : order.dryRun() ? List.<Listing>of() : earlier) {
                failuresRunning = 0;
                if (retries.has(listing)) {
                    fetch(listing, true);
                }
            }
            save();
            validators.save();
        } catch (IOException e) {
            fault = e;
        } catch (UncheckedIOException e) {
            fault = e.getCause();
        } catch (Unavailable | Selection.Unknown e) {
            throw e;
        } catch (RuntimeException e) {
            fault = Trouble.changed(Causes.of(e));
        }
        save();
    }

    @Override
    public void offer(Listing listing) throws IOException {
        if (order.dryRun()) {
            announce("its documents", -1);
        }
        // One that failed before waits for the end, where it cannot keep the position from moving.
        if ((withdrawing.isWithdrawn(listing.name()) || !stamps.has(listing.name(), listing.stamp()))
                && !retries.has(listing)
                && tried.add(listing.name() + listing.stamp())) {
            fetch(listing, false);
        }
    }

    private void fetch(Listing listing, boolean again) throws IOException {
        Origin origin = Origin.remote(order.publisher().name(), listing.url(), 0);
        try {
            Optional<Found> found = order.publisher().fetch(listing, web);
            found.ifPresentOrElse(
                    document -> {
                        sink().found(document);
                        withdrawing.present(listing.name());
                    },
                    () -> withheld(listing));
            failuresRunning = 0;
            if (retries.remove(listing.name())) {
                store.failures().remove(List.of(Failure.idOf(origin.text())));
            }
            stamp(listing.name(), listing.stamp());
        } catch (IOException | RuntimeException e) {
            Throwables.throwIfInstanceOf(e, Unavailable.class);
            Trouble.Kind kind = e instanceof Trouble trouble ? trouble.kind() : Trouble.Kind.FAILED;
            if (kind == Trouble.Kind.FAILED || kind == Trouble.Kind.BLOCKED) {
                retries.add(listing);
            }
            if (kind != Trouble.Kind.FAILED && !(again && kind == Trouble.Kind.BLOCKED)) {
                throw e;
            }
            sink().failed(Failure.inSource(origin, Causes.of(e) + "; the next crawl tries it again", new byte[0]));
            if (++failuresRunning == MOST_FAILURES_RUNNING) {
                throw Trouble.failed(
                        "%d documents running failed, the last because %s".formatted(failuresRunning, Causes.of(e)));
            }
        }
    }

    @Override
    public boolean isFinished(String unit, String stamp) {
        return stamps.has(key + "/" + Failure.idOf(unit), stamp);
    }

    @Override
    public void finished(String unit, String stamp) {
        stamp(key + "/" + Failure.idOf(unit), stamp);
        save();
    }

    private void stamp(String name, String stamp) {
        if (stamps.tick(name, stamp) >= STAMPS_AT_ONCE) {
            save();
        }
    }

    private void save() {
        sink().flush();
        lease.check();
        withdrawing.save();
        stamps.save();
    }

    @Override
    public <T> Optional<T> position(Class<T> type) {
        return order.since() == null ? store.records().find(POSITIONS, key, type) : Optional.empty();
    }

    @Override
    public void advance(Object position) {
        save();
        if (!order.dryRun()) {
            store.records().put(POSITIONS, key, Json.MAPPER.writeValueAsString(position));
        }
    }

    /** The first run fixes it, so that a source which fails for weeks still starts where it was meant to. */
    @Override
    public LocalDate since() {
        Integer from = order.selection().fromYear();
        LocalDate usual = from != null
                ? LocalDate.of(from, 1, 1)
                : LocalDate.now(ZoneOffset.UTC).minusDays(USUAL_DAYS_BACK);
        return LocalDate.parse(store.records()
                .update(
                        "since",
                        key,
                        String.class,
                        held -> order.since() != null ? order.since().toString() : held.orElse(usual.toString())));
    }

    @Override
    public Optional<Reply> ifChanged(Request request) throws Trouble {
        return validators.changed(
                request.url(), web.send(order.since() == null ? validators.conditional(request) : request));
    }

    @Override
    public void announce(String what, long bytes) throws Rehearsed {
        herald.announce(what, bytes);
        if (order.dryRun()) {
            throw new Rehearsed();
        }
    }

    @Override
    public void withdrawn(String name) {
        if (!order.dryRun()) {
            withdrawing.withdrawn(List.of(name));
        }
        retries.remove(name);
    }

    @Override
    public void withheld(Listing listing) {
        Set<String> marks = order.publisher().marks(listing);
        if (!marks.isEmpty() && !order.dryRun()) {
            withdrawing.restricted(listing.name(), marks);
        }
        withdrawn(listing.name());
    }

    @Override
    public boolean isWithdrawn(String name) {
        return withdrawing.isWithdrawn(name);
    }

    @Override
    public void listedInFull(Set<String> names) {
        sink().flush();
        if (!order.dryRun()) {
            withdrawing.listedInFull(names);
        }
    }

    @Override
    public Path folder() throws IOException {
        return Files.createDirectories(folder);
    }

    @Override
    public Web web() {
        return web;
    }

    @Override
    public Selection selection() {
        return order.selection();
    }

    @Override
    public Sink sink() {
        return requireNonNull(sink);
    }
}
