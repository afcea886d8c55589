package org.headnote.cli;

import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints tab completion for bash and zsh. Use: source <(headnote completion)")
final class CompletionCommand implements Runnable {
    @picocli.CommandLine.Spec
    private picocli.CommandLine.Model.CommandSpec spec;

    private final Session session;

    CompletionCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.print(picocli.AutoComplete.bash("headnote", spec.root().commandLine()));
    }
}
