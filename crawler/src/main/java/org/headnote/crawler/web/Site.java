package org.headnote.crawler.web;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A service that Headnote may call, and how it must be treated.
 *
 * @param name the source's name, as commands and settings spell it
 * @param hosts the only hosts that may be called, the main one first; "*.example.org" covers its subdomains
 * @param websites those of them that are made for people, and so have a robots.txt to obey
 * @param limits all of which hold at once
 * @param pace the least time between a crawl's requests
 * @param budget the most that paid calls may cost in a day, in the service's currency; 0 if calls are free
 */
public record Site(
        String name,
        List<String> hosts,
        Set<String> websites,
        Access access,
        List<Limit> limits,
        Duration pace,
        double budget) {
    /** What the operator must supply before the site is called. */
    public sealed interface Access {
        /** The header is sent to the main host, with the setting's value after the prefix. */
        record Key(String setting, String header, String prefix) implements Access {
            /** Cloudflare's cookies say that a browser passed its challenge, which is not ours to claim. */
            String value(String secret) {
                return prefix
                        + (header.equalsIgnoreCase("Cookie")
                                ? Splitter.on(';')
                                        .trimResults()
                                        .omitEmptyStrings()
                                        .splitToStream(secret.strip().replaceFirst("(?i)^cookie:", ""))
                                        .filter(cookie -> !cookie.matches("(?is)(?:cf[_-]|_+cf).*"))
                                        .collect(joining("; "))
                                : secret.strip());
            }
        }

        record Open() implements Access {}

        /** Its terms bar automated access, so it needs naming in HEADNOTE_PERMITTED, and perhaps a login too. */
        record Permission(@Nullable Key login) implements Access {}
    }

    /** An API or a store of bulk files. */
    public static Site api(String name, String... hosts) {
        return new Site(name, List.of(hosts), Set.of(), new Access.Open(), List.of(), Duration.ZERO, 0);
    }

    public static Site website(String name, String... hosts) {
        return api(name).andWebsite(hosts);
    }

    public Site andWebsite(String... more) {
        return new Site(
                name,
                Stream.concat(hosts.stream(), Stream.of(more)).toList(),
                Set.copyOf(Sets.union(websites, Set.of(more))),
                access,
                limits,
                pace,
                budget);
    }

    public Site needing(Access needed) {
        return new Site(name, hosts, websites, needed, limits, pace, budget);
    }

    /** Such as "5/1m, 125/1d". */
    public Site limitedTo(String windows) {
        return new Site(name, hosts, websites, access, Limit.parse(windows), pace, budget);
    }

    public Site pacedAt(Duration gap) {
        return new Site(name, hosts, websites, access, limits, gap, budget);
    }

    public Site spending(double daily) {
        return new Site(name, hosts, websites, access, limits, pace, daily);
    }

    public boolean lists(@Nullable String host) {
        String lower = String.valueOf(host).toLowerCase(Locale.ROOT);
        return hosts.stream()
                .anyMatch(
                        listed -> listed.startsWith("*.") ? lower.endsWith(listed.substring(1)) : lower.equals(listed));
    }

    /** The name of one of this site's settings, such as HEADNOTE_INDIA_CODE_URL. */
    public String setting(String suffix) {
        return "HEADNOTE_" + name.toUpperCase(Locale.ROOT).replace('-', '_') + "_" + suffix;
    }

    Optional<Access.Key> key() {
        return switch (access) {
            case Access.Key key -> Optional.of(key);
            case Access.Permission permission -> Optional.ofNullable(permission.login());
            case Access.Open _ -> Optional.empty();
        };
    }
}
