package org.headnote.mcp.hosting;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.headnote.crawler.web.Limit;

/** Each account's allowance of requests, in this process. */
final class Rations {
    private final List<Limit> limits;
    private final LoadingCache<String, Bucket> buckets;

    Rations(List<Limit> limits) {
        this.limits = limits;
        // A bucket left for the longest window is full again, so nothing is lost with it.
        buckets = CacheBuilder.newBuilder()
                .maximumSize(100_000)
                .expireAfterAccess(limits.stream()
                        .map(Limit::window)
                        .max(Comparator.naturalOrder())
                        .orElse(Duration.ZERO))
                .build(CacheLoader.from(this::full));
    }

    private Bucket full() {
        var bucket = Bucket.builder();
        limits.forEach(limit ->
                bucket.addLimit(band -> band.capacity(limit.most()).refillGreedy(limit.most(), limit.window())));
        return bucket.build();
    }

    /** Takes one request from the allowance, or says how many seconds to wait. */
    OptionalLong take(String account) {
        if (limits.isEmpty()) {
            return OptionalLong.empty();
        }
        ConsumptionProbe probe = buckets.getUnchecked(account).tryConsumeAndReturnRemaining(1);
        return probe.isConsumed()
                ? OptionalLong.empty()
                : OptionalLong.of(Math.ceilDiv(probe.getNanosToWaitForRefill(), 1_000_000_000));
    }
}
