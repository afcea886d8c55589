package org.headnote.cli;

import java.util.concurrent.Callable;
import org.headnote.research.Research;
import org.headnote.schemas.Json;
import picocli.CommandLine.Option;

/** A research command: it asks one question, and prints the answer for a person or as JSON. */
abstract class Question<A> implements Callable<Integer> {
    @Option(names = "--json", description = "Print the tool's structured result.")
    private boolean json;

    final Session session;

    Question(Session session) {
        this.session = session;
    }

    abstract A ask(Research research);

    abstract String describe(A answer);

    int exitCode(A answer) {
        return 0;
    }

    @Override
    public final Integer call() {
        A answer = ask(session.research());
        if (json) {
            session.out().println(Json.MAPPER.writeValueAsString(answer));
        } else {
            session.print(describe(answer));
        }
        return exitCode(answer);
    }
}
