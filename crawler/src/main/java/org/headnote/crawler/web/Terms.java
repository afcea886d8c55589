package org.headnote.crawler.web;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.headnote.schemas.Version;

/** What the operator's settings make of a site. Nothing else can switch one on, or point it elsewhere. */
public record Terms(Site site, Function<String, Optional<String>> settings) {
    /** Why the site may not be called, and how to change that. */
    public Optional<String> whyOff() {
        if (isOffline(settings)) {
            return Optional.of("HEADNOTE_OFFLINE is set");
        }
        if (settings.apply("HEADNOTE_SOURCES").isPresent() && !isNamedIn("HEADNOTE_SOURCES")) {
            return Optional.of("HEADNOTE_SOURCES leaves it out");
        }
        if (site.access() instanceof Site.Access.Permission && !isNamedIn("HEADNOTE_PERMITTED")) {
            return Optional.of("its terms bar automated access; with its permission, add %s to HEADNOTE_PERMITTED"
                    .formatted(site.name()));
        }
        return site.key()
                .filter(key -> settings.apply(key.setting()).isEmpty())
                .map(key -> key.setting() + " is not set");
    }

    public static boolean isOffline(Function<String, Optional<String>> settings) {
        return settings.apply("HEADNOTE_OFFLINE")
                .filter(value -> !value.strip().matches("(?i)false|no|off|0"))
                .isPresent();
    }

    private boolean isNamedIn(String setting) {
        return Splitter.onPattern("[,\\s]+")
                .splitToStream(settings.apply(setting).orElse("").toLowerCase(Locale.ROOT))
                .anyMatch(name -> name.equals(site.name()) || site.lists(name) || site.lists("www." + name));
    }

    /** One of the site's own settings. */
    public Optional<String> setting(String suffix) {
        return settings.apply(site.setting(suffix)).map(String::strip);
    }

    Optional<URI> standIn() {
        return setting("URL").map(url -> {
            URI base = URI.create(CharMatcher.is('/').trimTrailingFrom(url));
            if (base.getHost() == null || !String.valueOf(base.getScheme()).matches("https?")) {
                throw new IllegalArgumentException(site.setting("URL") + " takes an http or https address");
            }
            return base;
        });
    }

    List<Limit> limits() {
        return setting("LIMITS").map(Limit::parse).orElse(site.limits());
    }

    Duration pace() {
        return seconds(site.setting("PACE_SECONDS"), site.pace());
    }

    double budget() {
        return number(site.setting("BUDGET")).orElse(site.budget());
    }

    public Duration seconds(String setting, Duration usual) {
        return number(setting)
                .map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)))
                .orElse(usual);
    }

    private Optional<Double> number(String setting) {
        return settings.apply(setting).map(value -> {
            if (!value.strip().matches("\\d{1,9}(\\.\\d+)?")) {
                throw new IllegalArgumentException("%s takes a number, not \"%s\"".formatted(setting, value));
            }
            return Double.valueOf(value);
        });
    }

    String userAgent() {
        return "Headnote/%s (legal research%s)"
                .formatted(
                        Version.CURRENT,
                        settings.apply("HEADNOTE_CONTACT")
                                .map(contact ->
                                        "; " + CharMatcher.inRange(' ', '~').retainFrom(contact))
                                .orElse(""));
    }
}
