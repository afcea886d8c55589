package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JadeToolsTest extends AtJade {
    @Test
    void answersTheToolsAndStoresNothing(@TempDir Path folder) {
        Headnote headnote = StandIn.serving(Headnote.in(folder), site).with(settings);
        Map<String, String> harlow = Map.of("citation", "[2011] HCA 40");
        assertThat(headnote.call("citation_read", harlow).path("text").asString())
                .contains("a ferry that was late");
        assertThat(headnote.call("citation_mentions", Map.of("citation", "[2011] HCA 40", "live", true))
                        .toString())
                .contains("Marsh v Tern");
        assertThat(headnote.documents()).isZero();
        site.on(RPC, rpc(""));
        assertThat(headnote.run("call", "citation_lookup", Json.MAPPER.writeValueAsString(harlow))
                        .out())
                .contains("unchecked", "HEADNOTE_JADE_SEARCH_TEMPLATE");
    }

    @Test
    void namesAnArticleOrSaysThatItCouldNotAsk(@TempDir Path folder) {
        Headnote headnote = StandIn.serving(Headnote.in(folder), site).with(settings);
        assertThat(headnote.call("jade_lookup", Map.of("by", "article_id", "articleId", 912_625))
                        .toString())
                .contains("Harlow v Quill", "[2011] HCA 40", "\"accessible\":true");
        assertThat(headnote.call("jade_lookup", Map.of("by", "article_id", "articleId", 9))
                        .path("accessible")
                        .toString())
                .isEqualTo("false");
        assertThat(Headnote.in(folder)
                        .run("call", "jade_lookup", "{\"by\": \"article_id\", \"articleId\": 9}")
                        .out())
                .contains("unchecked");
    }
}
