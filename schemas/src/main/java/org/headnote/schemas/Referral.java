package org.headnote.schemas;

import org.jspecify.annotations.Nullable;

/** Travels in place of a message too large for a topic, and says enough to report that message's loss. */
public record Referral(long version, Origin origin, Failure.@Nullable Stamp original) {
    public static Referral to(Origin origin, Failure.Stamp original) {
        return new Referral(original.version(), origin, original);
    }
}
