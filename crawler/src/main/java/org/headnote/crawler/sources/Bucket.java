package org.headnote.crawler.sources;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.net.UrlEscapers;
import java.util.ArrayList;
import java.util.List;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.jsoup.nodes.Element;

/** A public S3 bucket, over plain HTTPS. */
public record Bucket(String host, Web web) {
    public record Item(String key, long size, String tag) {}

    public String url(String key) {
        return "https://" + host + "/"
                + Splitter.on('/')
                        .splitToStream(key)
                        .map(UrlEscapers.urlPathSegmentEscaper()::escape)
                        .collect(joining("/"))
                        .replace("+", "%2B");
    }

    public List<Item> items(String prefix) throws Trouble {
        return list(prefix, "", "Contents").stream()
                .map(item -> new Item(
                        item.select("Key").text(),
                        Long.parseLong(item.select("Size").text()),
                        item.select("ETag").text()))
                .toList();
    }

    /** The prefixes one level down, each ending in a slash. */
    public List<String> folders(String prefix) throws Trouble {
        return list(prefix, "/", "CommonPrefixes > Prefix").stream()
                .map(Element::text)
                .toList();
    }

    private List<Element> list(String prefix, String delimiter, String wanted) throws Trouble {
        Request first = Request.get(url("")).query("list-type", 2).query("prefix", prefix);
        first = delimiter.isEmpty() ? first : first.query("delimiter", delimiter);
        var found = new ArrayList<Element>();
        for (Request request = first; ; ) {
            Element page = web.send(request).xml().selectFirst("ListBucketResult:has(IsTruncated)");
            if (page == null) {
                throw Trouble.changed(host + " sent no listing");
            }
            found.addAll(page.select(wanted));
            if (!page.select("IsTruncated").text().equals("true")) {
                return found;
            }
            Request next = first.query(
                    "continuation-token", page.select("NextContinuationToken").text());
            if (next.url().equals(request.url())) {
                throw Trouble.changed(host + " repeats a page of its listing");
            }
            request = next;
        }
    }
}
