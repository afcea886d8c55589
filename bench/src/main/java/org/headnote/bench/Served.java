package org.headnote.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code serve --http} in a process of its own, with a client that any number of threads may use. */
record Served(Process process, URI address, HttpClient http) implements Client, AutoCloseable {
    static Served by(Product product) throws IOException {
        Process process =
                product.command(List.of("serve", "--http", "--port", "0")).start();
        String announcement = process.errorReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Serving"))
                .findFirst()
                .orElseThrow(() -> new IOException("the server did not start"));
        // A full pipe would stall the server.
        Thread.ofPlatform()
                .daemon()
                .start(() -> process.errorReader(UTF_8).lines().forEach(System.err::println));
        return new Served(
                process,
                URI.create(announcement.substring(announcement.indexOf("http"))),
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    }

    @Override
    public String exchange(String request) throws IOException, InterruptedException {
        return http.send(
                        HttpRequest.newBuilder(address)
                                .headers(
                                        "Content-Type",
                                        "application/json",
                                        "Accept",
                                        "application/json, text/event-stream")
                                .timeout(Duration.ofMinutes(1))
                                .POST(HttpRequest.BodyPublishers.ofString(request))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }

    void open(String page) throws IOException, InterruptedException {
        int status = http.send(
                        HttpRequest.newBuilder(address.resolve(page)).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
        if (status >= 500) {
            throw new IOException("%s answered %d".formatted(page, status));
        }
    }

    /** A histogram of the heap is taken after a full collection, and ends with its total. */
    double liveMegabytes() throws IOException {
        Process histogram = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(process.pid()),
                        "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        Matcher total = Pattern.compile("Total +\\d+ +(\\d+)")
                .matcher(new String(histogram.getInputStream().readAllBytes(), UTF_8));
        if (!total.find()) {
            throw new IOException("jcmd could not measure the server's heap");
        }
        return Long.parseLong(total.group(1)) / 1e6;
    }

    @Override
    public void close() {
        http.close();
        process.toHandle().destroy();
        process.onExit().join();
    }
}
