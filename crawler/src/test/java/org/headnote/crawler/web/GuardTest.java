package org.headnote.crawler.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here connects: names resolve from a table. */
class GuardTest {
    private static final Terms TERMS =
            new Terms(Site.api("sample", "api.example.org", "*.cdn.example.org"), _ -> Optional.empty());

    private static Guard resolving(String... addresses) {
        var table = new InMemoryDnsResolver();
        table.add(
                "api.example.org",
                Stream.of(addresses).map(InetAddress::ofLiteral).toArray(InetAddress[]::new));
        return new Guard(table);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1",
                "0.0.0.0",
                "10.1.2.3",
                "172.31.0.1",
                "192.168.1.1",
                "169.254.1.1",
                "100.64.0.1",
                "255.255.255.255",
                "::1",
                "::",
                "fd00::1",
                "fe80::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::1"
            })
    void onePrivateAddressAmongPublicOnesIsEnoughToRefuse(String address) {
        assertThatThrownBy(() -> resolving("93.184.216.34", address).resolve("api.example.org"))
                .hasMessageContaining("private address");
    }

    @Test
    void publicAddressesPass() throws UnknownHostException {
        assertThat(resolving("93.184.216.34", "2606:2800::1").resolve("api.example.org"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://api.example.org/",
                "https://api.example.org:8443/",
                "https://api.example.org.example.net/",
                "https://xcdn.example.org/",
                "https://api.example.org@example.net/",
                "https://me@api.example.org/",
                "https://10.0.0.1/",
                "file:///a",
                "/a"
            })
    void onlyHttpsToListedHostsIsRouted(String url) {
        assertThatThrownBy(() -> Guard.route(URI.create(url), TERMS)).isInstanceOf(Trouble.class);
    }

    @Test
    void aListedHostIsRoutedToItself() throws Trouble {
        assertThat(Guard.route(URI.create("https://A.cdn.example.org/x?y"), TERMS))
                .hasToString("https://A.cdn.example.org/x?y");
    }
}
