package org.headnote.crawler.web;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The robots.txt of each of a site's websites, read once in a crawl. */
final class Robots {
    private final Map<String, BaseRobotRules> byHost = new HashMap<>();
    /** A robots.txt may redirect, and no rule applies to where it leads. */
    private boolean reading;

    /** Refuses an address that is closed to crawlers, and otherwise returns the host's Crawl-delay. */
    Duration admit(URI url, Web web) throws Trouble {
        Site site = web.terms().site();
        if (!site.websites().contains(url.getHost()) || reading) {
            return Duration.ZERO;
        }
        BaseRobotRules rules = byHost.get(url.getHost());
        if (rules == null) {
            // A server's fault throws, since until it answers nothing may be fetched. Having no rules is leave to go
            // on.
            Reply reply;
            reading = true;
            try {
                reply = web.send(Request.get("https://" + url.getHost() + "/robots.txt")
                        .accepting(400, 401, 403, 404, 405, 410));
            } finally {
                reading = false;
            }
            var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
            rules = reply.status() == 200
                    ? parser.parseContent(
                            reply.url().toString(),
                            reply.body(),
                            reply.header("content-type").orElse("text/plain"),
                            List.of("headnote"))
                    : parser.failedFetch(reply.status());
            byHost.put(url.getHost(), rules);
        }
        // The owner's permission is for the very pages that its robots.txt closes to others.
        if (!rules.isAllowed(url.toString()) && !(site.access() instanceof Site.Access.Permission)) {
            throw Trouble.blocked(
                    "the robots.txt of %s closes %s to crawlers".formatted(url.getHost(), url.getRawPath()));
        }
        return Duration.ofMillis(Math.max(0, rules.getCrawlDelay()));
    }
}
