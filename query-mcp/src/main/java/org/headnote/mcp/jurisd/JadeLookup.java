package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.headnote.citations.Citation;
import org.headnote.crawler.jade.Jade;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Tool;
import org.headnote.research.Imprint;
import org.headnote.schemas.Coded;
import org.headnote.store.Unavailable;
import org.jspecify.annotations.Nullable;

/** {@code jade_lookup}. */
public final class JadeLookup {
    public enum By implements Coded {
        ARTICLE_ID,
        CITATION
    }

    public record Request(
            By by, @Nullable Long articleId, @Nullable String citation) {}

    public record Answer(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long id,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String title,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String neutralCitation,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String jurisdiction,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String year,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String url,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean accessible,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String citation,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String jadeUrl,

            String note) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
            "jade_lookup",
            "Look up jade.io",
            "By citation, makes a jade.io link without checking it. By article_id, asks jade.io for the article's name, which needs the operator's permission and login.",
            Request.class,
            Answer.class,
            Tool.Effect.READS_LIVE,
            JadeLookup::answer);

    private JadeLookup() {}

    private static Answer answer(Desk desk, Request asked) {
        if (asked.by() == By.CITATION) {
            String citation = Optional.ofNullable(asked.citation())
                    .flatMap(Imprint::cited)
                    .orElseThrow(() -> new IllegalArgumentException("give a citation, such as \"[2008] NSWSC 323\""))
                    .text();
            return new Answer(
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    citation,
                    Jade.url(citation),
                    "The link is made from the citation, and does not show that the case exists.");
        }
        long id = requireNonNullElse(asked.articleId(), 0L);
        if (id < 1) {
            throw new IllegalArgumentException("give an articleId, from 1");
        }
        Asked.Lead article = article(id, desk).orElse(null);
        if (article == null || desk.research().isTakenDown(article.citations())) {
            return new Answer(
                    id,
                    "",
                    null,
                    null,
                    null,
                    Jade.url(id),
                    false,
                    null,
                    null,
                    article == null
                            ? "jade.io says that the article is unknown or not public."
                            : "That decision has been removed from this index, so nothing is said of it.");
        }
        Optional<Citation> neutral = article.citations().stream()
                .flatMap(text -> Imprint.cited(text).stream())
                .filter(citation -> citation.court().isPresent())
                .findFirst();
        return new Answer(
                id,
                article.title(),
                neutral.map(Citation::text).orElse(null),
                neutral.flatMap(Citation::court)
                        .map(court -> court.jurisdiction().code())
                        .orElse(null),
                neutral.map(citation -> String.valueOf(citation.year())).orElse(null),
                article.url(),
                true,
                null,
                null,
                "As jade.io names it.");
    }

    private static Optional<Asked.Lead> article(long id, Desk desk) {
        var terms = new Terms(new Jade().site(), desk.settings());
        Optional<String> off = desk.caller().user() == null
                ? Optional.of("it takes the operator's login, which is not for the public")
                : terms.whyOff();
        if (off.isPresent()) {
            throw new Unavailable("jade.io was not asked: %s. The article is at %s".formatted(off.get(), Jade.url(id)));
        }
        try {
            return Jade.article(
                    id,
                    Web.live(
                            terms,
                            desk.records().get(),
                            Instant.now().plus(terms.seconds("HEADNOTE_LIVE_SECONDS", Duration.ofSeconds(15)))));
        } catch (Trouble trouble) {
            throw new Unavailable("jade.io did not answer", trouble);
        }
    }
}
