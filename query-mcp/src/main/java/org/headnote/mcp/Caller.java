package org.headnote.mcp;

import org.jspecify.annotations.Nullable;

/**
 * Who is asking.
 *
 * @param user whose bibliography they see; null for a stranger, who has none and may write nothing
 * @param remote whether they came over HTTP, and so may name no path on this machine
 */
public record Caller(@Nullable String user, boolean remote) {
    /** The person whose machine this is. No token's subject can spell it, since those are prefixed by their issuer. */
    public static final String OWNER = "owner";

    public static final Caller AT_THE_MACHINE = new Caller(OWNER, false);

    public static final Caller STRANGER = new Caller(null, true);

    public boolean isOwner() {
        return OWNER.equals(user);
    }
}
