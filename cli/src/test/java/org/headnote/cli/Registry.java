package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Listing;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Site;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;

/** An invented source, with a loopback server behind it. Its documents are plain records, Acts or PDFs, and its lists are leads. */
record Registry(Site site, boolean isPersonal, StandIn server) implements Asked, AutoCloseable {
    Registry(String name, double budget, boolean personal) {
        this(Site.api(name, name + ".example").spending(budget), personal, new StandIn(name));
    }

    @Override
    public String title() {
        return "Invented judgments";
    }

    @Override
    public String terms() {
        return "None.";
    }

    @Override
    public boolean covers(Wanted wanted) {
        return !(wanted instanceof Wanted.Address(URI url)) || site.lists(url.getHost());
    }

    @Override
    public Optional<String> link(Wanted wanted) {
        return Optional.of("https://" + site.hosts().getFirst() + path(wanted));
    }

    private static String path(Wanted wanted) {
        return switch (wanted) {
            case Wanted.Case(Citation citation) -> "/case/" + citation.number();
            case Wanted.Citing(Citation citation) -> "/citing/" + citation.number();
            case Wanted.Address(URI url) -> url.getPath();
            case Wanted.Law law -> "/" + law.provision().enactment().key();
            case Wanted.Named named -> "/named?q=" + URLEncoder.encode(named.name(), UTF_8);
            case Wanted.Search search -> "/search?q=" + URLEncoder.encode(search.words(), UTF_8);
        };
    }

    @Override
    public Offer ask(Wanted wanted, Web web) throws IOException {
        String url = link(wanted).orElseThrow();
        Reply reply = web.send(Request.get(url).accepting(404));
        if (reply.status() == 404) {
            return Offer.NOTHING;
        }
        String text = new String(reply.body(), UTF_8);
        if (text.startsWith("[")) {
            return new Offer(List.of(), List.of(Json.MAPPER.readValue(text, Asked.Lead[].class)));
        }
        Format format = text.startsWith("{")
                ? Format.PLAIN_RECORD
                : text.startsWith("%PDF") ? Format.PDF : text.startsWith("<akoma") ? Format.LAW_XML : null;
        if (format == null) {
            throw Trouble.changed("no judgment");
        }
        return Offer.of(
                Optional.of(Listing.of(this, path(wanted), "", url, Map.of()).found(format, reply.body())));
    }

    Registry has(int number, String title, String text) {
        server.on(
                "/case/" + number,
                StandIn.Answer.json(Judgments.of(name() + number, title, "[2015] NSWCA " + number, text)));
        return this;
    }

    static Asked.Lead lead(int number, String title) {
        return new Asked.Lead(
                title, List.of("[2015] NSWCA " + number), "NSWCA", "2015", "https://free.example/case/" + number, null);
    }

    int requests() {
        return server.calls(".*").size();
    }

    @Override
    public void close() {
        server.close();
    }
}
