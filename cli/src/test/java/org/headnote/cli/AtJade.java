package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.cli.JadeReply.Decision;
import org.headnote.cli.StandIn.Answer;
import org.headnote.crawler.jade.Jade;
import org.headnote.crawler.sources.Asked.Offer;
import org.headnote.crawler.sources.Wanted;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.store.LocalStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A stand-in for jade.io that holds one appeal. */
abstract class AtJade {
    static final String RPC = "/jadeService.do";
    static final Decision HARLOW =
            new Decision("Harlow v Quill", "Harlow's Case", "[2011] HCA 40; 244 CLR 9", 912_625, 2_000_000, 31);
    static final Decision BELOW =
            new Decision("Quill v Harlow", "Harlow v Quill", "[2010] NSWCA 7", 5001, 3_000_000, 0);
    static final Decision MISPRINT = new Decision("Harlow v Quill", "Harlow v Quill", "244 CLR 90", 0, 4_000_000, 1);
    static final Decision LATER = new Decision("Marsh v Tern", "", "[2020] VSC 3", 7001, 5_000_000, 0);

    final Jade jade = new Jade();
    final StandIn site = new StandIn("jade");
    final Map<String, String> replies = new ConcurrentHashMap<>(Map.of(
            "proposeCitables", JadeReply.search(BELOW, MISPRINT, HARLOW),
            "avd2Request", judgment("Harlow v Quill [2011] HCA 40"),
            "search", JadeReply.citing(LATER, HARLOW)));
    final Map<String, String> settings = new HashMap<>(Map.of(
            "HEADNOTE_JADE_URL",
            site.url(),
            "HEADNOTE_PERMITTED",
            "jade",
            "HEADNOTE_JADE_LIMITS",
            "1000/1m",
            "JADE_SESSION_COOKIE",
            "Cookie: cf_clearance=solved; IID=1; __cf_bm=x; alcsessionid=s3cret; _cfuvid=y"));
    LocalStore store;

    static String judgment(String caption) {
        return JadeReply.article(
                "<div><p>HIGH COURT OF AUSTRALIA</p><p>%s</p><p>4 March 2011</p><p>1. The appeal from [2010] NSWCA 7 is about a ferry that was late.</p></div>"
                        .formatted(caption));
    }

    static Answer rpc(String reply) {
        return Answer.of("application/json; charset=utf-8", reply.getBytes(UTF_8));
    }

    static String method(StandIn.Call call) {
        return Splitter.on('|').splitToList(call.body()).get(6);
    }

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        store = LocalStore.open(folder);
        site.on(RPC, call -> rpc(requireNonNull(replies.get(method(call)))))
                .on("/article/.*", Answer.html("<title>BarNet Jade - Find recent Australian legal decisions</title>"))
                .on("/article/912625", Answer.html("<title>Harlow v Quill [2011] HCA 40 - BarNet Jade</title>"));
    }

    @AfterEach
    void close() {
        site.close();
        store.close();
    }

    Web web() {
        return Web.live(
                new Terms(jade.site(), name -> Optional.ofNullable(settings.get(name))),
                store.records(),
                Instant.now().plusSeconds(15));
    }

    Offer ask(Wanted wanted) throws Trouble {
        return jade.ask(wanted, web());
    }

    static Citation cite(String text) {
        return CitationFinder.parse(text, null).getFirst().citations().getFirst();
    }

    static Wanted at(String text) {
        return text.startsWith("http") ? new Wanted.Address(URI.create(text)) : new Wanted.Case(cite(text));
    }
}
