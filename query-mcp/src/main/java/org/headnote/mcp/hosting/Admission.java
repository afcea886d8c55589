package org.headnote.mcp.hosting;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.crawler.web.Limit;
import org.headnote.crawler.web.Site;
import org.headnote.mcp.Settings;

/** What the operator's settings say of who may come in. Settings that are unsafe or at odds are refused before anything listens. */
public final class Admission {
    private static final String ISSUER = "HEADNOTE_OAUTH_ISSUER";
    private static final String URL = "HEADNOTE_URL";
    private static final int USUALLY_AT_ONCE = 16;

    final Door door;
    final Neighbours neighbours;
    final List<Limit> limits;
    final int atOnce;

    public Admission(Function<String, Optional<String>> settings, InetAddress listening, boolean open) {
        Optional<URI> url = settings.apply(URL).map(Admission::site);
        Set<String> hosts = Stream.concat(
                        url.map(URI::getHost).stream(),
                        list(settings, "HEADNOTE_ALLOWED_HOSTS").orElse(List.of()).stream())
                .map(host -> host.toLowerCase(Locale.ROOT).replaceFirst(":\\d+$", ""))
                .collect(toSet());
        neighbours = new Neighbours(
                hosts,
                Stream.concat(
                                url.stream(),
                                list(settings, "MCP_ALLOWED_ORIGINS")
                                        .orElse(List.of("https://claude.ai", "https://claude.com"))
                                        .stream()
                                        .map(origin -> origin("MCP_ALLOWED_ORIGINS", origin)))
                        .map(URI::toString)
                        .collect(toSet()));
        door = door(settings, url, open);
        if (door instanceof OwnersDoor
                && !(listening.isLoopbackAddress() && hosts.stream().allMatch(Neighbours::isLoopback))) {
            throw new IllegalArgumentException(
                    "serving beyond loopback needs OAuth (set %s and %s) or --public, which is read-only"
                            .formatted(ISSUER, URL));
        }
        Optional<String> usual = switch (door) {
            case OwnersDoor _ -> Optional.empty();
            case PublicDoor _ -> Optional.of("120/1m");
            case OAuthDoor _ -> Optional.of("300/1m");
        };
        limits = settings.apply("HEADNOTE_RATE_LIMIT")
                .or(() -> usual)
                .map(written -> Site.api("callers").limitedTo(written).limits())
                .orElse(List.of());
        atOnce = Settings.number(
                settings,
                "HEADNOTE_CONCURRENT_LIMIT",
                door instanceof OwnersDoor ? Integer.MAX_VALUE : USUALLY_AT_ONCE);
    }

    private static Door door(Function<String, Optional<String>> settings, Optional<URI> url, boolean open) {
        Optional<String> issuer = settings.apply(ISSUER).map(String::strip);
        String mode = settings.apply("AUTH_MODE")
                .map(value -> value.strip().toLowerCase(Locale.ROOT))
                .orElse(issuer.isPresent() ? "oauth" : "none");
        if (!Set.of("none", "public", "oauth").contains(mode)) {
            throw new IllegalArgumentException("AUTH_MODE is none, public or oauth, not \"%s\"".formatted(mode));
        }
        if (!mode.equals("oauth") && issuer.isEmpty()) {
            return open || mode.equals("public")
                    ? PublicDoor.behind(list(settings, "HEADNOTE_PROXIES").orElse(List.of()))
                    : new OwnersDoor();
        }
        if (open || !mode.equals("oauth")) {
            throw new IllegalArgumentException(
                    "OAuth does not go with %s: choose one".formatted(open ? "--public" : "AUTH_MODE=" + mode));
        }
        if (issuer.isEmpty() || url.isEmpty()) {
            throw new IllegalArgumentException(
                    "OAuth needs %s, and %s, the address at which clients reach this server".formatted(ISSUER, URL));
        }
        return new OAuthDoor(
                secure(URL, url.get().toString()).toString(),
                secure(ISSUER, issuer.get()).toString(),
                settings);
    }

    private static URI site(String written) {
        return origin(URL, written.strip().replaceFirst("/mcp/?$", ""));
    }

    /** As a browser writes it. */
    private static URI origin(String setting, String written) {
        String origin = CharMatcher.is('/').trimTrailingFrom(written).toLowerCase(Locale.ROOT);
        if (!origin.matches("[a-z][a-z\\d+.-]*://(?:[a-z\\d][a-z\\d.-]*|\\[[a-f\\d:]+])(?::\\d{1,5})?")
                || URI.create(origin).getHost() == null) {
            throw new IllegalArgumentException("%s takes a scheme and a host, such as https://law.example, not \"%s\""
                    .formatted(setting, written));
        }
        return URI.create(origin.replaceFirst("^(https:.*):443$", "$1"));
    }

    /** Tokens and keys must not cross a network in the clear. */
    static URI secure(String setting, String written) {
        URI address = URI.create(written);
        String host = address.getHost();
        if (host == null
                || !("https".equals(address.getScheme())
                        || ("http".equals(address.getScheme()) && Neighbours.isLoopback(host)))) {
            throw new IllegalArgumentException("%s must be an https address, not \"%s\"".formatted(setting, written));
        }
        return address;
    }

    static Optional<List<String>> list(Function<String, Optional<String>> settings, String name) {
        return settings.apply(name)
                .map(Splitter.onPattern("[,\\s]+").omitEmptyStrings()::splitToList)
                .filter(values -> !values.isEmpty());
    }

    /** Whether every caller is a stranger. */
    public boolean isPublic() {
        return door instanceof PublicDoor;
    }
}
