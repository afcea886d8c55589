package org.headnote.mcp.pages;

import static j2html.TagCreator.*;

import j2html.tags.DomContent;
import java.util.stream.Stream;

/** The header and footer around every page. */
final class Frame {
    private Frame() {}

    static String around(Page page, String path, String query) {
        return document(html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                meta().withName("robots").withContent("noindex, nofollow"),
                                title(page.title() + " · Headnote"),
                                link().withRel("icon").withHref(Pages.ASSETS + "icon.svg"),
                                each(Stream.concat(Stream.of("headnote.css", "headnote.js"), page.assets().stream())
                                        .map(Frame::asset))),
                        body(
                                a("Skip to content").withHref("#content").withClass("skip"),
                                header(
                                                a("Headnote").withHref("/").withClass("name"),
                                                form(
                                                                input().withType("search")
                                                                        .withName("q")
                                                                        .withValue(query)
                                                                        .withPlaceholder("Words, name or citation")
                                                                        .attr("aria-label", "Search"),
                                                                button("Search"))
                                                        .withAction("/")
                                                        .attr("role", "search"),
                                                nav(
                                                                tab("Search", "/", path),
                                                                tab("Check a draft", "/check", path),
                                                                tab("Coverage", "/coverage", path))
                                                        .attr("aria-label", "Pages"))
                                        .withClass("masthead"),
                                main(page.content()).withId("content"),
                                footer(
                                        p(
                                                "This is legal research, not legal advice. These are unofficial copies, and citations and treatment are read by machine: check the official report before you rely on them."))))
                .withLang("en"));
    }

    private static DomContent asset(String name) {
        return name.endsWith(".js")
                ? script().withSrc(Pages.ASSETS + name).attr("defer")
                : link().withRel("stylesheet").withHref(Pages.ASSETS + name);
    }

    private static DomContent tab(String name, String address, String path) {
        return a(name).withHref(address).condAttr(address.equals(path), "aria-current", "page");
    }
}
