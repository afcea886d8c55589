package org.headnote.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Times the tools through each interface, with a client that adds as little as it can. */
record ToolLatency(Product product, Questions questions, Report report) {
    private static final int LAUNCHES = 10;

    void measure(BareLucene bare) throws IOException, InterruptedException {
        report.heading("MCP over stdio, median ms");
        Timings searches = overStdio();
        report.beside(
                "search_cases",
                searches.percentile(50),
                "a bare BM25 query",
                bare.search(questions.searches()).percentile(50));
        report.heading("MCP over HTTP, median ms");
        overHttp();
        report.heading("From launch, median ms");
        report.latency("to the reply to initialize", Timings.of(Collections.nCopies(LAUNCHES, "serve"), command -> {
            Process server = product.command(List.of(command)).start();
            Client.overStdio(server).initialize();
            server.destroyForcibly();
        }));
        report.latency(
                "headnote search",
                Timings.of(
                        questions.searches().stream().limit(LAUNCHES).toList(),
                        words -> product.run(List.of("search", words))));
    }

    private Timings overStdio() throws IOException, InterruptedException {
        Process server = product.command(List.of("serve")).start();
        try {
            Timings searches = tools(Client.overStdio(server));
            Path status = Path.of("/proc/" + server.pid() + "/status");
            if (Files.exists(status)) {
                Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("RssAnon:"))
                        .forEach(line -> report.figure(
                                "memory without mapped files, MB",
                                Long.parseLong(line.replaceAll("\\D", "")) / 1024.0));
            }
            return searches;
        } finally {
            server.destroy();
        }
    }

    private void overHttp() throws IOException, InterruptedException {
        try (Served server = Served.by(product)) {
            tools(server);
        }
    }

    /** Returns the searches' timings. */
    private Timings tools(Client client) throws IOException, InterruptedException {
        client.initialize();
        tool(client, "citation_lookup", questions.cited(), citation -> Map.of("citation", citation));
        tool(client, "citation_read", questions.held(), id -> Map.of("citation", id));
        tool(client, "citation_mentions", questions.cited(), citation -> Map.of("citation", citation, "limit", 20));
        return tool(client, "search_cases", questions.searches(), words -> Map.of("query", words));
    }

    private Timings tool(
            Client client, String name, List<String> inputs, Function<String, Map<String, Object>> arguments)
            throws IOException, InterruptedException {
        Timings timings = Timings.of(inputs, input -> client.succeed(name, arguments.apply(input)));
        report.latency(name, timings);
        return timings;
    }
}
