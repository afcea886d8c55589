package org.headnote.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints tab completion for bash and zsh. Use: source <(headnote completion)")
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    private final Session session;

    CompletionCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(AutoComplete.bash("headnote", spec.root().commandLine()));
    }
}
