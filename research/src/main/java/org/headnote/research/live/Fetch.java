package org.headnote.research.live;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.headnote.corpus.Filings;
import org.headnote.crawler.Found;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.indexer.Inbox;
import org.headnote.indexer.Pipeline;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Original;
import org.headnote.store.Records;
import org.headnote.store.Unavailable;
import org.slf4j.LoggerFactory;

/** Asks one source for one thing, reads what comes, and leaves it for the pipeline. */
record Fetch(Supplier<Records> records, Optional<Supplier<Inbox>> inbox) {
    Haul from(Asked source, Terms terms, Wanted wanted, Instant deadline) {
        try {
            Asked.Offer offer = source.ask(wanted, Web.live(terms, records.get(), deadline));
            var hauls = new ArrayList<Haul>();
            offer.documents().forEach(found -> hauls.add(read(source, found)));
            if (offer.documents().isEmpty()) {
                hauls.add(Haul.of(new Attempt(
                        source.name(),
                        Attempt.Status.ANSWERED,
                        offer.leads().isEmpty() ? "it has nothing" : null,
                        null)));
            }
            return Haul.of(hauls)
                    .and(new Haul(
                            List.of(),
                            List.of(),
                            offer.leads().stream()
                                    .map(lead -> new Haul.Offered(source.name(), lead))
                                    .toList(),
                            List.of(),
                            List.of()));
        } catch (Trouble trouble) {
            return Haul.of(Attempt.of(source.name(), trouble));
        } catch (FileSystemException e) {
            LoggerFactory.getLogger(Fetch.class).warn("{} could not be asked: {}", source.name(), Causes.of(e));
            return Haul.of(Attempt.failed(source.name(), "a file on this machine could not be used"));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            return Haul.of(Attempt.failed(source.name(), Causes.of(e)));
        }
    }

    private Haul read(Asked source, Found found) {
        long version = version(source, found);
        var scanned = new AtomicBoolean();
        Pipeline.Outcome outcome = Pipeline.process(
                new Original(found.name(), version, found.format(), found.origin(), found.content()), (_, _) -> {
                    // OCR takes longer than anyone waits, and text with pages missing would make true quotations look
                    // false.
                    scanned.set(true);
                    throw new IllegalArgumentException("it is a scan");
                });
        if (scanned.get() && keep(source, found, version)) {
            var attempt = new Attempt(
                    source.name(),
                    Attempt.Status.ANSWERED,
                    "it sent a scan, which is being read: ask again in a few minutes",
                    null);
            return new Haul(
                    List.of(attempt),
                    List.of(),
                    List.of(),
                    List.of(found.origin().file()),
                    List.of(attempt.text()));
        }
        return switch (outcome) {
            case Pipeline.Failed(Failure failure) ->
                Haul.of(Attempt.failed(source.name(), "what it sent could not be read: " + failure.cause()));
            case Pipeline.Enriched read -> {
                var fetched =
                        new Haul.Fetched(source.name(), read.document().particulars(), Filings.of(read.document()));
                String detail = keep(source, found, version) ? null : "its text was not stored";
                yield new Haul(
                        List.of(new Attempt(source.name(), Attempt.Status.ANSWERED, detail, null)),
                        List.of(fetched),
                        List.of(),
                        List.of(),
                        List.of());
            }
        };
    }

    /** What is never stored keeps one version for the day, so that a reader's cursor fits it when it is fetched again. */
    private long version(Asked source, Found found) {
        Instant now = Instant.now();
        return !keeps(source)
                ? ChronoUnit.MICROS.between(Instant.EPOCH, now.truncatedTo(ChronoUnit.DAYS))
                        + Integer.toUnsignedLong(Arrays.hashCode(found.content()))
                : ChronoUnit.MICROS.between(Instant.EPOCH, now);
    }

    private boolean keeps(Asked source) {
        return inbox.isPresent() && !source.isPersonal();
    }

    private boolean keep(Asked source, Found found, long version) {
        if (!keeps(source)) {
            return false;
        }
        try {
            inbox.orElseThrow().get().leave(found, version);
            return true;
        } catch (Unavailable | RejectedExecutionException e) {
            LoggerFactory.getLogger(Fetch.class).warn("What was fetched was not stored: {}", Causes.of(e));
            return false;
        }
    }
}
