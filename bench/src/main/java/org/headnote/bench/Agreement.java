package org.headnote.bench;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How far a cluster's answers are one machine's. */
record Agreement(Client machine, Client cluster, Questions questions, Report report) {
    /** Returns whether every lookup and cited-by list is the same. */
    boolean measure() throws IOException, InterruptedException {
        List<String> citations = Stream.concat(questions.cited().stream(), questions.held().stream())
                .distinct()
                .toList();
        int lookups = 0;
        int lists = 0;
        for (String citation : citations) {
            lookups += same("citation_lookup", Map.of("citation", citation));
            lists += same("citation_mentions", Map.of("citation", citation, "limit", 50));
        }
        report.figure("lookups equal, of %d".formatted(citations.size()), lookups);
        report.figure("cited-by lists equal, of %d".formatted(citations.size()), lists);

        double shared = 0;
        for (String words : questions.searches()) {
            Set<String> one = topTen(machine, words);
            Set<String> other = topTen(cluster, words);
            shared += one.equals(other)
                    ? 1
                    : (double) Sets.intersection(one, other).size() / Math.max(one.size(), other.size());
        }
        report.figure(
                "top ten shared in %d searches, %%"
                        .formatted(questions.searches().size()),
                100 * shared / questions.searches().size());
        return lookups == citations.size() && lists == citations.size();
    }

    private int same(String tool, Map<String, Object> arguments) throws IOException, InterruptedException {
        return timeless(machine.answer(tool, arguments)).equals(timeless(cluster.answer(tool, arguments))) ? 1 : 0;
    }

    /** Without what depends on when a document was ingested. */
    private static JsonNode timeless(JsonNode answer) {
        for (String field : List.of("readFrom", "retrieved", "searched")) {
            answer.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
        }
        return answer;
    }

    private static Set<String> topTen(Client client, String words) throws IOException, InterruptedException {
        return client.answer("search_cases", Map.of("query", words))
                .required("results")
                .valueStream()
                .map(result -> result.path("id").asString())
                .collect(toSet());
    }
}
