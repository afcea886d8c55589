package org.headnote.cli;

import org.headnote.research.Lookup;
import org.headnote.research.Research;
import picocli.CommandLine.Command;

@Command(name = "lookup", description = "Says what a citation is, and whether it is held.")
final class LookupCommand extends AuthorityQuestion<Lookup.Answer> {
    LookupCommand(Session session) {
        super(session);
    }

    @Override
    Lookup.Answer ask(Research research) {
        return research.lookup(new Lookup.Request(citation()));
    }

    @Override
    String describe(Lookup.Answer answer) {
        return Reports.of(answer);
    }
}
