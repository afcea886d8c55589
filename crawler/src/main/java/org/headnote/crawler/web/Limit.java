package org.headnote.crawler.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** At most so many in any stretch of time this long. */
public record Limit(long most, Duration window) {
    private static final Pattern WRITTEN = Pattern.compile("([1-9]\\d{0,8})\\s*/\\s*([1-9]\\d{0,4})?\\s*([smhd])");

    static List<Limit> parse(String written) {
        return Splitter.on(',')
                .trimResults()
                .splitToStream(written.toLowerCase(Locale.ROOT))
                .map(one -> {
                    Matcher limit = WRITTEN.matcher(one);
                    if (!limit.matches()) {
                        throw new IllegalArgumentException(
                                "\"%s\" is not a limit: write limits as 10/1m, 75/1h, 300/1d".formatted(one));
                    }
                    String length = requireNonNullElse(limit.group(2), "1") + limit.group(3);
                    return new Limit(
                            Long.parseLong(limit.group(1)),
                            Duration.parse((length.endsWith("d") ? "P" : "PT") + length));
                })
                .toList();
    }

    /** A crawl leaves a fifth of each limit to people who are waiting for an answer. */
    Limit forCrawling() {
        return new Limit(most == 1 ? 1 : most - Math.ceilDiv(most, 5), window);
    }
}
