package org.headnote.mcp.hosting;

import jakarta.servlet.http.HttpServletRequest;
import java.util.stream.Stream;
import org.headnote.mcp.Caller;

/** On loopback with no authentication, whoever connects is at the machine. */
record OwnersDoor() implements Door {
    private static final Visitor OWNER = new Visitor(new Caller(Caller.OWNER, true), Caller.OWNER, true);

    @Override
    public Visitor admit(HttpServletRequest request) throws Refusal {
        // A tunnel or a proxy brings the world to loopback.
        if (Stream.of("Forwarded", "X-Forwarded-For", "X-Real-IP").anyMatch(name -> request.getHeader(name) != null)) {
            throw new Refusal(403, "forbidden", "Behind a proxy, this server needs OAuth or --public.");
        }
        return OWNER;
    }
}
