package org.headnote.store.cluster;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RetryPolicy;
import java.time.Duration;
import java.util.function.Predicate;

/** Rides out a server's restart. One that has never answered is more likely a wrong address, and fails at once. */
final class Patience {
    private volatile boolean reached;
    private final FailsafeExecutor<Object> retrying;

    Patience(Predicate<Throwable> passing) {
        retrying = Failsafe.with(RetryPolicy.builder()
                .handleIf(fault -> reached && passing.test(fault))
                .withBackoff(Duration.ofMillis(200), Duration.ofSeconds(5))
                .withMaxRetries(-1)
                .withMaxDuration(Duration.ofMinutes(3))
                .build());
    }

    <T> T get(dev.failsafe.function.CheckedSupplier<T> call) {
        T result = retrying.get(call);
        reached = true;
        return result;
    }
}
