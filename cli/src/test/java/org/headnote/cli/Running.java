package org.headnote.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A long-running command in this process. */
record Running(Thread thread, String url) implements AutoCloseable {
    static Running start(Headnote headnote, String... arguments) {
        var err = new ByteArrayOutputStream();
        var session =
                new Session(headnote.settings(), InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        Thread thread = Thread.ofPlatform().daemon().start(() -> Main.run(session, arguments));
        await().atMost(Duration.ofMinutes(1)).until(() -> err.toString(UTF_8).contains("\n"));
        Matcher url = Pattern.compile("http://[\\d.:]+").matcher(err.toString(UTF_8));
        assertThat(url.find()).as(err.toString(UTF_8)).isTrue();
        return new Running(thread, url.group());
    }

    static Running worker(Headnote headnote) {
        return start(headnote, "worker", "all");
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        try (var client = HttpClient.newHttpClient()) {
            return client.send(
                    HttpRequest.newBuilder(URI.create(url + path)).build(), HttpResponse.BodyHandlers.ofString());
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        Uninterruptibles.joinUninterruptibly(thread);
    }
}
