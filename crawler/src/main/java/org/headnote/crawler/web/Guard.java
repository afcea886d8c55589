package org.headnote.crawler.web;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork;
import inet.ipaddr.IPAddressString;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hc.client5.http.DnsResolver;

/** Keeps requests to a site's own hosts, over HTTPS, at public addresses. A connection uses the very addresses that were checked. */
record Guard(DnsResolver resolver) implements DnsResolver {
    /** IANA's special-purpose blocks. Of IPv6, only global unicast is let through. */
    private static final List<IPAddress> RESERVED = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "::/3",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "4000::/2",
                    "8000::/1")
            .map(block -> new IPAddressString(block).getAddress())
            .toList();

    /** Where a request for this address is really sent. */
    static URI route(URI url, Terms terms) throws Trouble {
        Site site = terms.site();
        if (!"https".equalsIgnoreCase(url.getScheme())
                || !site.lists(url.getHost())
                || url.getRawUserInfo() != null
                || (url.getPort() != -1 && url.getPort() != 443)) {
            // A mirror can redirect to its own address, which is not for those who ask to know.
            boolean mirror = terms.standIn()
                    .filter(base -> base.getHost().equalsIgnoreCase(url.getHost()))
                    .isPresent();
            String place = mirror ? "the host in " + site.setting("URL") : url.getScheme() + "://" + url.getHost();
            throw Trouble.failed(
                    "%s is not an HTTPS address of %s, so it was not called".formatted(place, site.name()));
        }
        String rest = (isMain(url, site) ? "" : "/" + url.getHost())
                + url.getRawPath()
                + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
        return terms.standIn().map(base -> URI.create(base + rest)).orElse(url);
    }

    static boolean isMain(URI url, Site site) {
        return site.hosts().getFirst().equalsIgnoreCase(url.getHost());
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = resolver.resolve(host);
        for (InetAddress address : addresses) {
            IPAddress parsed = new IPAddressNetwork.IPAddressGenerator().from(address.getAddress());
            if (RESERVED.stream().anyMatch(block -> block.contains(parsed))) {
                throw new UnknownHostException(host + " has a private address, so it was not called");
            }
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }
}
