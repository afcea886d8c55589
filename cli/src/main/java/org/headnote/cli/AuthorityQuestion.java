package org.headnote.cli;

import java.util.List;
import picocli.CommandLine.Parameters;

/** A question about one authority. */
abstract class AuthorityQuestion<A> extends Question<A> {
    @Parameters(
            arity = "1..*",
            paramLabel = "CITATION",
            description = "Any citation, a case name, a source URL or an id.")
    private List<String> words = List.of();

    AuthorityQuestion(Session session) {
        super(session);
    }

    final String citation() {
        return String.join(" ", words);
    }
}
