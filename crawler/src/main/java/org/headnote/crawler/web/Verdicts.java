package org.headnote.crawler.web;

import java.time.Instant;
import java.util.Optional;
import org.apache.hc.client5.http.utils.DateUtils;
import org.headnote.readers.html.Refusals;
import org.jspecify.annotations.Nullable;

/** What a reply means for the caller's chances. */
final class Verdicts {
    private Verdicts() {}

    static boolean isChallenge(Reply reply) {
        return reply.header("cf-mitigated")
                        .filter("challenge"::equalsIgnoreCase)
                        .isPresent()
                || reply.header("x-amzn-waf-action").isPresent()
                || (reply.header("content-type").orElse("html").contains("html")
                        && reply.body().length < 1 << 19
                        && Refusals.challenge(reply.text()).isPresent());
    }

    static Optional<Trouble> of(Request request, Reply reply) {
        int status = reply.status();
        String said = "%s answered %d".formatted(request.place(), status);
        return request.quirk()
                .apply(reply)
                .or(() -> Optional.ofNullable(
                        status / 100 == 2 || request.accepted().contains(status)
                                ? null
                                : switch (status) {
                                    case 401 -> Trouble.failed(said + ": the key or login was refused");
                                    // AustLII's 410 turns robots away; it does not say that a document is gone.
                                    case 403, 410, 451 -> Trouble.blocked(said + ", refusing this client or its key");
                                    case 429 -> Trouble.rateLimited(said, retryAfter(reply));
                                    default ->
                                        status == 503 && retryAfter(reply) != null
                                                ? Trouble.rateLimited(said, retryAfter(reply))
                                                : status >= 500 || status == 408
                                                        ? Trouble.passing(said)
                                                        : Trouble.failed(said);
                                }));
    }

    private static @Nullable Instant retryAfter(Reply reply) {
        return reply.header("retry-after")
                .map(after -> after.matches("\\d{1,9}")
                        ? Instant.now().plusSeconds(Long.parseLong(after))
                        : DateUtils.parseStandardDate(after))
                .orElse(null);
    }
}
