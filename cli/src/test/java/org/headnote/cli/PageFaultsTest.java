package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.headnote.mcp.Desk;
import org.headnote.mcp.HttpServer;
import org.headnote.mcp.ToolSet;
import org.headnote.mcp.WebHost;
import org.headnote.mcp.hosting.Admission;
import org.headnote.mcp.hosting.Gate;
import org.headnote.mcp.pages.Pages;
import org.headnote.research.Research;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the pages send to a source, what they say when it fails, and whom they keep out. */
@Timeout(60)
class PageFaultsTest {
    private final Registry source =
            new Registry("registry" + UUID.randomUUID().toString().substring(0, 8), 0, true);

    @TempDir
    private Path folder;

    @AfterEach
    void stop() {
        source.close();
    }

    private HttpResponse<String> get(String path, Map<String, String> settings)
            throws IOException, InterruptedException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        Session session = StandIn.serving(Headnote.in(folder), source.server())
                .with(settings)
                .session();
        try (var gate = new Gate(new Admission(session::setting, loopback, false), session.deployment()::records);
                var client = HttpClient.newHttpClient()) {
            Research research = session.deployment().research(() -> List.of(source), session::setting, Standing.OWNER);
            try (WebHost web = new HttpServer(
                            ToolSet.DEFAULT,
                            caller -> new Desk(
                                    research,
                                    session.deployment()::records,
                                    List::of,
                                    session::setting,
                                    caller,
                                    Desk.Headway.UNWATCHED))
                    .with("/", Pages::new)
                    .start(new InetSocketAddress(loopback, 0), gate, () -> true)) {
                return client.send(
                        HttpRequest.newBuilder(URI.create(web.url() + path)).build(),
                        HttpResponse.BodyHandlers.ofString());
            }
        } finally {
            session.close();
        }
    }

    @Test
    void aSearchStaysHereAndAFailedLookupIsNotCalledNotFound() throws IOException, InterruptedException {
        source.server().on("/case/7", StandIn.Answer.empty(500));
        assertThat(get("/?q=%5B2015%5D+NSWCA+7", Map.of()).body()).contains("Nothing held matches", "as an authority");
        assertThat(source.server().calls("/case/7")).isEmpty();

        HttpResponse<String> page = get("/authority?cite=%5B2015%5D+NSWCA+7", Map.of());
        assertThat(source.server().calls("/case/7")).isNotEmpty();
        assertThat(page.statusCode()).isEqualTo(503);
        assertThat(page.body()).contains("could not check").doesNotContainIgnoringCase("not found");
    }

    @Test
    void pagesNeedATokenWhenToolsDo() throws IOException, InterruptedException {
        assertThat(get(
                                "/?q=ferry",
                                Map.of(
                                        "HEADNOTE_OAUTH_ISSUER",
                                        source.server().url(),
                                        "HEADNOTE_URL",
                                        "https://law.example"))
                        .statusCode())
                .isEqualTo(401);
    }
}
