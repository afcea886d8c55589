package org.headnote.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Tool;
import org.headnote.mcp.Tools;
import org.headnote.research.Research;
import org.headnote.schemas.Json;
import tools.jackson.databind.JsonNode;

/** One server's life, with these sources and no others. */
final class Asking implements AutoCloseable {
    private final Session session;
    private final Research research;

    Asking(Headnote headnote, Map<String, String> settings, Registry... sources) {
        session = StandIn.serving(
                        headnote, Stream.of(sources).map(Registry::server).toArray(StandIn[]::new))
                .with(settings)
                .session();
        research = session.deployment().research(() -> List.of(sources), session::setting, Standing.OWNER);
    }
    /** The result, with "error" in it if the call is a tool error. */
    JsonNode call(String tool, Map<String, ?> arguments) {
        return switch (Tools.named(tool)
                .orElseThrow()
                .call(
                        new Desk(
                                research,
                                () -> {
                                    throw new AssertionError("no records");
                                },
                                List::of,
                                _ -> Optional.empty(),
                                Caller.AT_THE_MACHINE,
                                Desk.Headway.UNWATCHED),
                        Json.MAPPER.valueToTree(arguments))) {
            case Tool.Answered answered -> answered.result();
            case Tool.Unchecked unchecked -> unchecked.result();
            case Tool.Refused refused -> throw new AssertionError(refused.message());
        };
    }

    JsonNode lookup(String citation) {
        return call("citation_lookup", Map.of("citation", citation));
    }

    String verdict(String citation) {
        return lookup(citation).path("verdict").asString();
    }

    static List<String> asked(JsonNode answer) {
        return answer.path("asked")
                .valueStream()
                .map(one ->
                        one.path("source").asString() + " " + one.path("status").asString())
                .toList();
    }

    @Override
    public void close() {
        session.close();
    }
}
