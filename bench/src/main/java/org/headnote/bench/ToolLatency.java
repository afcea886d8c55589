package org.headnote.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Times the tools through each interface, with a client that adds as little as it can. */
record ToolLatency(Product product, Questions questions, Report report) {
    private static final int LAUNCHES = 6;

    /** The slower things are asked a quarter as often. */
    private static final int RARER = 4;

    /** {@code bare} is the same searches as bare queries of the same engine. */
    void measure(Timings bare) throws IOException, InterruptedException {
        report.heading("MCP over stdio, median ms");
        overStdio(bare);
        try (Served server = Served.by(product)) {
            report.heading("MCP over HTTP, median ms");
            usual(server);
            report.heading("Pages, median ms");
            page(server, "/?q=", questions.searches());
            page(server, "/judgment?cite=", questions.held());
            page(server, "/authority?cite=", questions.cited());
            page(server, "/coverage?", Collections.nCopies(questions.held().size(), ""));
        }
        report.heading("From launch, median ms");
        report.latency("to the reply to initialize", Timings.of(Collections.nCopies(2 * LAUNCHES, "serve"), command -> {
            Process server = product.command(List.of(command)).start();
            Client.overStdio(server).initialize();
            server.destroyForcibly();
        }));
        command("search", questions.searches());
        command("read", questions.held());
        command("cited-by", questions.cited());
    }

    private void overStdio(Timings bare) throws IOException, InterruptedException {
        Process server = product.command(List.of("serve")).start();
        try {
            Client client = Client.overStdio(server);
            report.beside("search_cases", usual(client).percentile(50), "a bare BM25 query", bare.percentile(50));
            Path status = Path.of("/proc/" + server.pid() + "/status");
            if (Files.exists(status)) {
                Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("RssAnon:"))
                        .forEach(line -> report.figure(
                                "memory without mapped files, MB",
                                Long.parseLong(line.replaceAll("\\D", "")) / 1024.0));
            }
            extremes(client);
            others(client);
        } finally {
            server.destroy();
        }
    }

    /** Returns the searches' timings. */
    private Timings usual(Client client) throws IOException, InterruptedException {
        client.initialize();
        tool(client, "citation_lookup", "", questions.cited(), ToolLatency::citation);
        tool(client, "citation_read", "", questions.held(), ToolLatency::citation);
        tool(client, "citation_mentions", "", questions.cited(), ToolLatency::topTwenty);
        return tool(client, "search_cases", "", questions.searches(), words -> Map.of("query", words));
    }

    private void extremes(Client client) throws IOException, InterruptedException {
        List<String> mostCited = Collections.nCopies(questions.cited().size(), questions.mostCited());
        report.figure(
                "citers of the most cited",
                client.answer("citation_lookup", citation(questions.mostCited()))
                        .path("citedBy")
                        .asInt(0));
        tool(client, "citation_lookup", ", the most cited", mostCited, ToolLatency::citation);
        tool(client, "citation_mentions", ", the most cited", mostCited, ToolLatency::topTwenty);
        tool(
                client,
                "citation_read",
                ", the longest",
                Collections.nCopies(mostCited.size(), questions.longest()),
                ToolLatency::citation);
    }

    private void others(Client client) throws IOException, InterruptedException {
        tool(client, "find_cases", "", fewer(questions.searches()), words -> Map.of("query", words));
        tool(client, "grep_opinion", "", fewer(questions.held()), id -> Map.of("citation", id, "query", "evidence"));
        tool(client, "format_citation", "", fewer(questions.cited()), ToolLatency::citation);
        tool(client, "corpus_coverage", "", fewer(questions.held()), _ -> Map.of());
        tool(
                client,
                "citation_check",
                ", 20 authorities",
                Lists.partition(questions.cited(), 20).stream()
                        .map(cited -> String.join(". See also ", cited))
                        .toList(),
                draft -> Map.of("text", draft));
    }

    private static List<String> fewer(List<String> inputs) {
        return inputs.subList(0, Math.ceilDiv(inputs.size(), RARER));
    }

    private static Map<String, Object> citation(String citation) {
        return Map.of("citation", citation);
    }

    private static Map<String, Object> topTwenty(String citation) {
        return Map.of("citation", citation, "limit", 20);
    }

    private Timings tool(
            Client client, String name, String of, List<String> inputs, Function<String, Map<String, Object>> arguments)
            throws IOException, InterruptedException {
        Timings timings = Timings.of(inputs, input -> client.succeed(name, arguments.apply(input)));
        report.latency(name + of, timings);
        return timings;
    }

    private void page(Served server, String path, List<String> inputs) throws IOException, InterruptedException {
        report.latency(path, Timings.of(fewer(inputs), input -> server.open(path + URLEncoder.encode(input, UTF_8))));
    }

    private void command(String name, List<String> inputs) throws IOException, InterruptedException {
        report.latency(
                "headnote " + name,
                Timings.of(inputs.stream().limit(LAUNCHES).toList(), input -> product.run(List.of(name, input))));
    }
}
