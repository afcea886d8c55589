package org.headnote.mcp.hosting;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.headnote.mcp.Caller;

/** Says who a request is from. */
sealed interface Door permits OwnersDoor, PublicDoor, OAuthDoor {
    /**
     * Someone who has been let in.
     *
     * @param account whose rate limit the request counts against
     * @param monitor whether they may see the metrics
     */
    record Visitor(Caller caller, String account, boolean monitor) {}

    Visitor admit(HttpServletRequest request) throws Refusal;

    /** What anyone may read in order to learn how to get in, by path. */
    default Map<String, String> notices() {
        return Map.of();
    }
}
