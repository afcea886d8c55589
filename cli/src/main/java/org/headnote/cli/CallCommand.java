package org.headnote.cli;

import static java.util.stream.Collectors.joining;

import java.util.concurrent.Callable;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Tool;
import org.headnote.mcp.ToolReference;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "call", description = "Calls any tool, and prints its structured result.")
final class CallCommand implements Callable<Integer> {
    @Option(names = "--reference", description = "Describe every tool and its arguments, in Markdown.")
    private boolean reference;

    @Parameters(index = "0", arity = "0..1", paramLabel = "TOOL")
    private String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "JSON", description = "Its arguments, as a JSON object.")
    private String arguments = "{}";

    private final Session session;

    CallCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        if (reference) {
            session.out().print(ToolReference.page());
            session.out().flush();
            return 0;
        }
        Tool<?, ?> tool = Tools.named(name)
                .orElseThrow(() -> new IllegalArgumentException("%s: use %s"
                        .formatted(
                                name.isEmpty() ? "name a tool" : "there is no tool \"" + name + "\"",
                                Tools.ALL.stream().map(Tool::name).collect(joining(", ")))));
        JsonNode parsed;
        try {
            parsed = Json.MAPPER.readTree(arguments);
        } catch (JacksonException e) {
            throw new IllegalArgumentException("the arguments are not valid JSON: " + e.getOriginalMessage(), e);
        }
        return switch (tool.call(session.desk(Caller.AT_THE_MACHINE), parsed)) {
            case Tool.Answered answered -> print(answered.result(), 0);
            case Tool.Refused(String message) -> throw new IllegalArgumentException(message);
            case Tool.Unchecked unchecked -> print(unchecked.result(), Main.COULD_NOT_RUN);
        };
    }

    private int print(ObjectNode result, int exitCode) {
        session.out().println(Json.MAPPER.writeValueAsString(result));
        return exitCode;
    }
}
