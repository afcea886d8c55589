package org.headnote.mcp.hosting;

import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.headnote.mcp.Caller;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/** Lets everyone in as a stranger, known only by their address. */
record PublicDoor(List<IpAddressMatcher> proxies) implements Door {

    static PublicDoor behind(List<String> proxies) {
        return new PublicDoor(proxies.stream().map(IpAddressMatcher::new).toList());
    }

    @Override
    public Visitor admit(HttpServletRequest request) {
        String address = request.getRemoteAddr().replaceFirst("%.*", "");
        // Each proxy appends the address that it saw. What comes before that is the caller's own claim.
        for (String hop : Splitter.on(',')
                .trimResults()
                .splitToList(String.join(",", Collections.list(request.getHeaders("X-Forwarded-For"))))
                .reversed()) {
            if (!isProxy(address) || hop.contains("%") || !InetAddresses.isInetAddress(hop)) {
                break;
            }
            address = hop;
        }
        byte[] bytes = InetAddresses.forString(address).getAddress();
        // One subscriber holds a whole IPv6 /64.
        return new Visitor(Caller.STRANGER, HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8)), false);
    }

    private boolean isProxy(String address) {
        return proxies.stream().anyMatch(proxy -> proxy.matches(address));
    }
}
